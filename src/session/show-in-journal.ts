import { WorkbookError, type Place, type Workbook } from "../excel/workbook";
import type { Problem } from "../journal/problem";
import { columnOf } from "../journal/row";
import { latestEntryIndex, latestRowArea } from "../sheets/journal-sheet";
import { columnIndex } from "../values/cell";
import type { JournalSheets } from "./journal/journal-sheets";

/** Selects the cell at fault, or else the row. */
export async function selectProblem(workbook: Workbook, { sheet, row, cell }: Problem): Promise<void> {
  const found = (await workbook.sheets()).find(({ name }) => name === sheet);
  if (!found) throw new WorkbookError(`This workbook has no sheet called “${sheet}”.`);
  const letters = /^[A-Z]+/.exec(cell ?? "")?.[0];
  const across = letters
    ? { column: columnIndex(letters), columns: 1 }
    : { column: 0, columns: Math.max(found.columns, 1) };
  await workbook.show(found.id, { row: row - 1, rows: 1, ...across });
}

export function placeOfLatest(sheets: JournalSheets): Place | undefined {
  const sheetId = sheets.sheetIds.journal;
  const latest = sheets.placedRows()[latestEntryIndex(sheets.rows())];
  return sheetId && latest ? { sheetId, area: latestRowArea(latest.at - 1) } : undefined;
}

/** Selects the entry's rows on the Journal sheet: all of them, unless sorting has parted them. */
export async function selectEntry(workbook: Workbook, sheets: JournalSheets, number: number): Promise<void> {
  const { journal } = sheets.sheetIds;
  const places = sheets.placesOf(number);
  const [first] = places;
  if (!journal || !first) return;
  const rows = places.every((place, line) => place === first + line) ? places.length : 1;
  await workbook.show(journal, { row: first - 1, column: 0, rows, columns: columnOf("memo") + 1 });
}
