import { findStamp, hasTitleBlock } from "../sheets/stamp-lines";
import type { Call } from "./calls";
import { BOUNDS, areaOf } from "./ranges";
import { readPlaces } from "./read";
import { CORNER, type Place, type SheetInfo } from "./workbook";

type Unread = Omit<SheetInfo, "corner">;

const NOTHING = { row: 0, column: 0, rows: 0, columns: 0 };
/** So many of a sheet's last rows hold its stamp, unless the notes under that are long. */
const FOOT_ROWS = 40;

function firstColumnFrom({ id, rows }: Unread, row: number): Place {
  return { sheetId: id, area: { row, column: 0, rows: Math.max(rows - row, 1), columns: 1 } };
}

/** Reads each sheet's corner and foot, all in one request. */
async function withEnds(call: Call, sheets: readonly Unread[]): Promise<SheetInfo[]> {
  const corners = sheets.map(({ id }) => ({ sheetId: id, area: { row: 0, column: 0, ...CORNER } }));
  const feet = sheets.map((sheet) => firstColumnFrom(sheet, Math.max(sheet.rows - FOOT_ROWS, 0)));
  const cells = await readPlaces(call, [...corners, ...feet]);
  return sheets.map((sheet, index) => {
    const [corner = [], foot = []] = [cells[index], cells[sheets.length + index]];
    return { ...sheet, corner, stamp: findStamp(corner) ?? findStamp(foot, feet[index]?.area.row) };
  });
}

/** Looks all the way down a sheet that is headed as a statement, and doesn't end with its own stamp. */
async function withBuriedStamps(call: Call, sheets: readonly SheetInfo[]): Promise<SheetInfo[]> {
  const doubtful = sheets.filter(
    ({ corner, rows, stamp }) => rows > FOOT_ROWS && hasTitleBlock(corner) && !stamp?.isInPlace,
  );
  const columns = await readPlaces(
    call,
    doubtful.map((sheet) => firstColumnFrom(sheet, 0)),
  );
  return sheets.map((sheet) => {
    const column = columns[doubtful.indexOf(sheet)];
    return column ? { ...sheet, stamp: findStamp(column) } : sheet;
  });
}

export async function surveySheets(call: Call): Promise<SheetInfo[]> {
  const worksheets = call.workbook.worksheets.load(["items/id", "items/name", "items/visibility"]);
  await call.sync();

  const asked = worksheets.items.map((sheet) => ({
    sheet,
    protection: sheet.protection.load("protected"),
    used: sheet.getUsedRangeOrNullObject(true).load(BOUNDS),
  }));
  await call.sync();

  const sheets = asked.map(({ sheet, protection, used }): Unread => {
    const { row, column, rows, columns } = used.isNullObject ? NOTHING : areaOf(used);
    return {
      id: sheet.id,
      name: sheet.name,
      isProtected: protection.protected,
      isHidden: sheet.visibility !== Excel.SheetVisibility.visible,
      rows: row + rows,
      columns: column + columns,
    };
  });
  return withBuriedStamps(call, await withEnds(call, sheets));
}
