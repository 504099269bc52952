import type { Books } from "../../books/books";
import type { Workbook } from "../../excel/workbook";
import { findDraftsGrid, OWN_HEADINGS } from "../../sheets/drafts-sheet";
import { readSheet } from "../blocks";
import { findOwnSheets } from "../own-sheets";
import { writeDimensionHeadings } from "../typed-tags";

/** Gives the dimensions a column each under their present names, if the workbook has the sheet. */
export async function addDraftColumns(
  workbook: Workbook,
  books: Books,
  names: Iterable<string> = books.dimensions.keys(),
): Promise<void> {
  const { drafts: sheet } = await findOwnSheets(workbook);
  const grid = sheet && findDraftsGrid(await readSheet(workbook, sheet, sheet.columns));
  if (!grid) return;
  const typed = { sheetId: sheet.id, grid, ownHeadings: OWN_HEADINGS, width: sheet.columns };
  await writeDimensionHeadings(workbook, books, typed, names);
}
