import { type Call, settlesWithin } from "../calls";
import { deleteSheet, onNewSheet } from "../sheets";
import { type Check, type Finding, check, expecting } from "./check";

const EVENT_MS = 5000;

/** The first wanted event after `act`, or undefined when none comes in time. */
async function listen<Args>(
  call: Call,
  handlers: OfficeExtension.EventHandlers<Args>,
  act: () => unknown,
  isWanted: (event: Args) => boolean,
): Promise<Args | undefined> {
  // The handler stays, idle, because removing it may unregister the event for the add-in's own handler too.
  const wanted = new Promise<Args>((resolve) => {
    handlers.add(async (event) => {
      if (isWanted(event)) resolve(event);
    });
  });
  await call.sync();
  await act();
  await call.sync();
  return (await settlesWithin(wanted, EVENT_MS)) ? wanted : undefined;
}

function eventArrived(event: unknown): Finding {
  return {
    holds: event !== undefined,
    seen: event ? "Excel told the add-in." : "Excel said nothing in 5 seconds.",
  };
}

export const EVENT_CHECKS: readonly Check[] = [
  check(
    "Excel reports an edit with its sheet and cells, and says when the add-in itself made it.",
    async ({ call, sheet, sheetId }) => {
      const edit = (): unknown => (sheet.getRange("D7:E7").values = [[1, 2]]);
      const event = await listen(
        call,
        call.workbook.worksheets.onChanged,
        edit,
        ({ worksheetId, address }) => worksheetId === sheetId && address.endsWith("D7:E7"),
      );
      if (!event) return eventArrived(event);
      return expecting(
        [event.changeType, event.source, event.triggerSource],
        ["RangeEdited", "Local", "ThisLocalAddin"],
      );
    },
  ),
  check("Excel reports that rows were deleted.", async ({ call, sheet, sheetId }) => {
    const event = await listen(
      call,
      call.workbook.worksheets.onChanged,
      () => sheet.getRange("2:3").delete("Up"),
      ({ worksheetId, changeType }) => worksheetId === sheetId && changeType === "RowDeleted",
    );
    return eventArrived(event);
  }),
  check("Excel reports that rows were sorted.", async ({ call, sheet, sheetId }) => {
    const range = sheet.getRange("A1:A3");
    range.values = [[3], [1], [2]];
    const sort = (): void => range.sort.apply([{ key: 0, ascending: true }]);
    const { onRowSorted } = call.workbook.worksheets;
    return eventArrived(await listen(call, onRowSorted, sort, ({ worksheetId }) => worksheetId === sheetId));
  }),
  check("Excel reports that cells were formatted.", async ({ call, sheet, sheetId }) => {
    const format = (): unknown => (sheet.getRange("A1").numberFormat = [["0.000"]]);
    const { onFormatChanged } = call.workbook.worksheets;
    return eventArrived(
      await listen(call, onFormatChanged, format, ({ worksheetId }) => worksheetId === sheetId),
    );
  }),
  check("Excel reports that a sheet's protection changed.", async ({ call, sheet, sheetId }) => {
    const event = await listen(
      call,
      call.workbook.worksheets.onProtectionChanged,
      () => sheet.protection.protect(),
      ({ worksheetId, isProtected }) => worksheetId === sheetId && isProtected,
    );
    return eventArrived(event);
  }),
  check("Excel reports that a sheet was deleted.", ({ call }) =>
    onNewSheet(call, "Witness Books check", async (sheetId) => {
      const remove = (): Promise<void> => deleteSheet(call, sheetId);
      const { onDeleted } = call.workbook.worksheets;
      return eventArrived(
        await listen(call, onDeleted, remove, ({ worksheetId }) => worksheetId === sheetId),
      );
    }),
  ),
];
