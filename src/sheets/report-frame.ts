import type { Books } from "../books/books";
import { frameOf } from "../reports/layouts";
import type { OutputCell } from "../values/cell";
import type { SheetLayout, Style, StyledArea } from "./layout";
import { COLORS, QUIET } from "./look";

/** Gives a stamp's two lines, for a sheet that ends on that row, as Excel numbers it. */
export type Stamper = (lastRow: number) => readonly string[];

/** What stands at the top of a sheet, a line each. */
export interface Heading {
  readonly title: string;
  readonly period: string;
  readonly currency: string;
  /** Such as "Unaudited". */
  readonly legend?: string;
}

type Cells = Pick<SheetLayout, "rows" | "styles">;

const NAMED: Style = { bold: true, color: COLORS.ink };
const HEADING_STYLES: readonly Style[] = [NAMED, NAMED, {}, QUIET, QUIET];
const SMALL_PRINT: Style = { ...QUIET, size: 8 };
/** The company, the title, the period and the currency, under which frame 1 has its stamp. */
export const TITLE_ROWS = 4;
/** The same in both frames, so that running a sheet again in the new one leaves its figures where they were. */
export const HEADING_HEIGHT = 6;
/** An empty row, and the stamp. */
export const FOOT_HEIGHT = 3;

const lineAt = (row: number, style: Style): StyledArea => ({
  area: { row, column: 0, rows: 1, columns: 1 },
  style,
});

/** The body between a heading and the stamp. Its styles count rows from the top of the sheet. */
export function framed(
  books: Books,
  { title, period, currency, legend }: Heading,
  body: Cells,
  stamper: Stamper,
): Cells {
  const titles = [books.company.name, title, period, currency].map((line): OutputCell[] => [line]);
  const end = HEADING_HEIGHT + body.rows.length;
  const styles = [...HEADING_STYLES.map((style, row) => lineAt(row, style)), ...body.styles];
  const stampOn = (lastRow: number): OutputCell[][] => stamper(lastRow).map((line) => [line]);
  if (frameOf(books) === 1) return { rows: [...titles, ...stampOn(end), ...body.rows], styles };
  return {
    rows: [...titles, legend ? [legend] : [], [], ...body.rows, [], ...stampOn(end + FOOT_HEIGHT)],
    styles: [...styles, { area: { row: end + 1, column: 0, rows: 2, columns: 1 }, style: SMALL_PRINT }],
  };
}
