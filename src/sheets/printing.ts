import type { SheetLayout } from "./layout";

/** What a letter page holds at full size. */
const PAGE = { portrait: { characters: 90, rows: 45 }, landscape: { characters: 122, rows: 33 } };
const MOST_OVERRUN = 1.35;

/** Shrinks a sheet that would leave a few rows, most often its totals, on a page of their own. */
export function withoutStrayPage(sheet: SheetLayout): SheetLayout {
  if (!sheet.print) return sheet;
  const page = sheet.print.landscape ? PAGE.landscape : PAGE.portrait;
  const width = sheet.columns.reduce((total, column) => total + column.width, 0);
  const rowsOnPage = page.rows * Math.max(1, width / page.characters);
  return { ...sheet, print: { ...sheet.print, isOnePage: sheet.rows.length <= rowsOnPage * MOST_OVERRUN } };
}
