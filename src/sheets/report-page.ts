import type { PrintSetup } from "./layout";

/** What a letter page holds within its margins, at full size, as LibreOffice prints it. */
const PAGE = { portrait: { characters: 91, rows: 45 }, landscape: { characters: 123, rows: 33 } };
/** What each column takes besides its width, in characters. */
const COLUMN_EDGE = 0.71;
/**
 * A sheet prints one page wide, so its width decides the size of its type. Each is given the width at which 11 points
 * print as 8½, if its columns allow.
 */
const SHRINKING = 8.5 / 11;
/** The share of a page by which a sheet may run over and still be shrunk onto it. */
const MOST_OVERRUN = 0.15;
/** The rows that nothing should be left with on a last page: the totals and the stamp. */
const FEWEST_ON_A_PAGE = 8;

export function printedWidth(widths: readonly number[]): number {
  return widths.reduce((total, width) => total + width + COLUMN_EDGE, 0);
}

/** The width at which a sheet prints in the usual size of type. */
export function usualWidth(landscape: boolean): number {
  return PAGE[landscape ? "landscape" : "portrait"].characters / SHRINKING;
}

/** How many pages to shrink a sheet onto, when it would leave little but its stamp on one more. */
function pagesWithoutStray(
  width: number,
  rows: number,
  { landscape, titleRows }: PrintSetup,
): number | undefined {
  const page = PAGE[landscape ? "landscape" : "portrait"];
  const rowsOnPage = Math.floor(page.rows * Math.max(1, width / page.characters)) - titleRows;
  // The nearest whole number of pages, since a sheet that only just fits here may not on other paper.
  const pages = Math.max(1, Math.round((rows - titleRows) / rowsOnPage));
  const overrun = rows - titleRows - pages * rowsOnPage;
  // One that its width has shrunk already has no size to spare.
  const share = width > usualWidth(landscape) + 1 ? 0 : MOST_OVERRUN;
  const mostOverrun = Math.max(FEWEST_ON_A_PAGE, (rowsOnPage + titleRows) * share);
  return overrun > -FEWEST_ON_A_PAGE * pages && overrun <= mostOverrun ? pages : undefined;
}

/** `rows` counts a row of wrapped text once for each of its lines. */
export function pageSetup(
  widths: readonly number[],
  rows: number,
  wanted: Omit<PrintSetup, "landscape">,
): PrintSetup {
  const width = printedWidth(widths);
  const setup = { ...wanted, landscape: width > (usualWidth(false) + usualWidth(true)) / 2 };
  return { ...setup, pagesTall: pagesWithoutStray(width, rows, setup) };
}
