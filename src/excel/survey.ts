import type { Call } from "./calls";
import { BOUNDS, areaOf } from "./ranges";
import { readPlaces } from "./read";
import { CORNER, type SheetInfo } from "./workbook";

export async function surveySheets(call: Call): Promise<SheetInfo[]> {
  const worksheets = call.workbook.worksheets.load(["items/id", "items/name", "items/visibility"]);
  await call.sync();

  const asked = worksheets.items.map((sheet) => ({
    sheet,
    protection: sheet.protection.load("protected"),
    used: sheet.getUsedRangeOrNullObject(true).load(BOUNDS),
  }));
  await call.sync();

  const area = { row: 0, column: 0, ...CORNER };
  const corners = await readPlaces(
    call,
    worksheets.items.map(({ id }) => ({ sheetId: id, area })),
  );
  return asked.map(({ sheet, protection, used }, index): SheetInfo => {
    const { row, column, rows, columns } = used.isNullObject
      ? { ...area, rows: 0, columns: 0 }
      : areaOf(used);
    return {
      id: sheet.id,
      name: sheet.name,
      isProtected: protection.protected,
      isHidden: sheet.visibility !== Excel.SheetVisibility.visible,
      rows: row + rows,
      columns: column + columns,
      corner: corners[index] ?? [],
    };
  });
}
