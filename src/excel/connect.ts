import { calculateAutomatically } from "./calculation";
import { Calls, type Timeouts } from "./calls";
import { commentedCells } from "./comments";
import { DateSystemFinder } from "./date-system";
import { drawNew, drawOver, queueColumnStyles, queueDropDown } from "./draw";
import { countDrawings, removeDrawings } from "./drawings";
import { watchChanges, watchSelection, watchStyles } from "./events";
import { readFile } from "./file";
import { officeReady } from "./office";
import { canOpenCopy, openCopy } from "./outside";
import { changeSheets } from "./protection";
import { readPlaces } from "./read";
import { insertRows, selectedPlace, showSheet } from "./sheets";
import { surveySheets } from "./survey";
import type { Workbook } from "./workbook";
import { writeBlocks } from "./write";

/** Connect once: calls are kept in order only within a connection. */
export async function connectWorkbook(timeouts?: Timeouts): Promise<Workbook> {
  await officeReady();
  const calls = new Calls(timeouts);
  const dates = new DateSystemFinder(calls);
  return {
    modes: () => calls.modes,
    refreshModes: () => calls.run((call) => dates.glance(call)),
    onModes(listener) {
      calls.modesListeners.push(listener);
    },
    async requireWritable() {
      if (calls.modes.isReadOnly) await calls.change(() => Promise.resolve());
    },
    calculateAutomatically: () => calculateAutomatically(calls),
    sheets: () => calls.run(surveySheets),
    dateSystem: (sheets) => calls.run((call) => dates.find(call, sheets)),
    assumeDateSystem(dateSystem) {
      dates.assumed = dateSystem;
    },
    onDateSystem(listener) {
      calls.dateSystemListeners.push(listener);
    },
    survey: () =>
      calls.run(async (call) => {
        const sheets = await surveySheets(call);
        return { ...(await dates.find(call, sheets)), sheets };
      }),
    read: (places, onProgress) => calls.run((call) => readPlaces(call, places, onProgress)),
    readLooks: (place) => calls.run(async (call) => (await import("./read-looks")).readLooks(call, place)),
    write: (blocks, onProgress, onlyIf) =>
      calls.change((call) => writeBlocks(call, blocks, onProgress, onlyIf)),
    draw: (layout, replacing, onProgress) =>
      calls.change((call) =>
        replacing === undefined
          ? drawNew(call, layout, onProgress)
          : drawOver(call, replacing, layout, onProgress),
      ),
    tables: (sheetId) => calls.run(async (call) => (await import("./tables")).tablesOn(call, sheetId)),
    refillTable: (refill, onProgress) =>
      calls.change(async (call) => (await import("./tables")).refillTable(call, refill, onProgress)),
    commentedCells: (sheetId) => calls.run((call) => commentedCells(call, sheetId)),
    countDrawings: (sheetId) => calls.run((call) => countDrawings(call, sheetId)),
    removeDrawings: (sheetId) => calls.change((call) => removeDrawings(call, sheetId)),
    // Outside the queue of calls, so that a copy that never comes holds up no posting.
    file: (onProgress) => readFile(calls, onProgress),
    insertRows: (sheetId, row, count) => calls.change((call) => insertRows(call, sheetId, row, count)),
    styleColumns: (sheetId, layout, heading) =>
      calls.change((call) =>
        changeSheets(call, [sheetId], () => queueColumnStyles(call, sheetId, layout, heading)),
      ),
    setDropDown: (sheetId, dropDown) =>
      calls.change((call) => changeSheets(call, [sheetId], () => queueDropDown(call, sheetId, dropDown))),
    show: (sheetId, area) => calls.run((call) => showSheet(call, sheetId, area)),
    selection: () => calls.run(selectedPlace),
    onChange: (listener) => watchChanges(calls, listener),
    onRestyle: (listener) => watchStyles(calls, listener),
    onSelection: (listener) => watchSelection(calls, listener),
    onWaiting(listener) {
      calls.waitingListeners.push(listener);
    },
    check: async (onProgress) => (await import("./checks/run")).checkExcel(calls, onProgress),
    loadWithDocument: () =>
      calls.queue(() => calls.wait(Office.addin.setStartupBehavior(Office.StartupBehavior.load))),
    canOpenCopy,
    openCopy: (file) => openCopy(calls, file),
  };
}
