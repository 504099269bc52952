import type { Workbook } from "../excel/workbook";
import type { Problem } from "../journal/problem";
import { columnOf, COLUMNS } from "../journal/row";
import type { JournalSheets } from "./journal/journal-sheets";

export async function selectProblem(workbook: Workbook, { sheet, row }: Problem): Promise<void> {
  const found = (await workbook.survey()).sheets.find(({ name }) => name === sheet);
  if (found) await workbook.show(found.id, { row: row - 1, column: 0, rows: 1, columns: COLUMNS.length });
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
