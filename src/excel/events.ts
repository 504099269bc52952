import { columnIndex, SHEET_COLUMNS, SHEET_ROWS, type Area } from "../values/cell";
import type { Calls } from "./calls";
import type { Change } from "./workbook";

interface SheetEvent {
  readonly worksheetId: string;
  readonly source: string;
}

/** The area of "B2", "B2:D9", "2:9" or "B:D". Undefined for several blocks. */
function parseArea(address: string): Area | undefined {
  const match = /^(?:[^,]*!)?([A-Z]*)(\d*)(?::([A-Z]*)(\d*))?$/.exec(address.replaceAll("$", ""));
  const [, left, top, right = left, bottom = top] = match ?? [];
  if (!left && !top) return undefined;
  const row = top ? Number(top) - 1 : 0;
  const column = left ? columnIndex(left) : 0;
  const rows = (bottom ? Number(bottom) : SHEET_ROWS) - row;
  return { row, column, rows, columns: (right ? columnIndex(right) + 1 : SHEET_COLUMNS) - column };
}

function changeOf(kind: Change["kind"], { worksheetId, source }: SheetEvent): Change {
  return { sheetId: worksheetId, kind, isRemote: source === Excel.EventSource.remote };
}

function editOf(event: Excel.WorksheetChangedEventArgs): Change {
  if (event.changeType === Excel.DataChangeType.unknown) return changeOf("edited", event);
  if (event.changeType !== Excel.DataChangeType.rangeEdited) return changeOf("moved", event);
  return { ...changeOf("edited", event), area: parseArea(event.address) };
}

export function watchChanges(calls: Calls, listener: (change: Change) => void): Promise<void> {
  return calls.run(({ workbook: { worksheets }, own, sync }) => {
    own.forgetProtection();
    worksheets.onChanged.add(async (event) => {
      if (event.triggerSource !== Excel.EventTriggerSource.thisLocalAddin) listener(editOf(event));
    });
    worksheets.onRowSorted.add(async (event) => listener(changeOf("sorted", event)));
    worksheets.onProtectionChanged.add(async (event) => {
      const change = changeOf("protection", event);
      if (change.isRemote || !own.claimProtection(event.worksheetId, event.isProtected)) listener(change);
    });
    worksheets.onDeleted.add(async (event) => {
      if (!own.deletedSheets.has(event.worksheetId)) listener(changeOf("sheetDeleted", event));
    });
    worksheets.onAdded.add(async (event) => {
      // The event can arrive before the answer that gives our own new sheet's id.
      await calls.idle();
      if (!own.addedSheets.has(event.worksheetId)) listener(changeOf("sheetAdded", event));
    });
    return sync();
  });
}

/** Office.js sends these two registrations as writes, so in a read-only workbook they wait until it can be edited. */
export function watchStyles(calls: Calls, listener: (sheetId: string) => void): Promise<void> {
  let isListening = false;
  const listen = (isLate: boolean): Promise<void> =>
    calls.run(async ({ workbook: { worksheets }, sync }) => {
      worksheets.load("items/id");
      await sync();
      if (isListening || calls.modes.isReadOnly) return;
      worksheets.onFormatChanged.add(async ({ worksheetId }) => listener(worksheetId));
      worksheets.onRowHiddenChanged.add(async ({ worksheetId }) => listener(worksheetId));
      await sync();
      isListening = true;
      // Any of them may have been restyled meanwhile.
      if (isLate) for (const { id } of worksheets.items) listener(id);
    });
  calls.modesListeners.push(({ isReadOnly }) => {
    // Should Excel still refuse, the next change of mode tries again.
    if (!isListening && !isReadOnly) listen(true).catch(() => undefined);
  });
  return listen(false);
}

/**
 * It listens to the workbook, because Office.js sends the sheets' own `onSelectionChanged` as a write. Going to
 * another sheet changes what is selected, but may raise only `onActivated`.
 */
export function watchSelection(calls: Calls, listener: () => void): Promise<void> {
  return calls.run(({ workbook, sync }) => {
    workbook.onSelectionChanged.add(async () => listener());
    workbook.worksheets.onActivated.add(async () => listener());
    return sync();
  });
}
