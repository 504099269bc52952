import { columnName, type Cell, type Value } from "../../../values/cell";
import { sameIgnoringCase, shorten } from "../../../values/text";
import { readDay } from "../../../values/typed-day";
import type { Place } from "../../source";
import { looksLikeAmount, looksLikeDate } from "../../table/guess/contents";
import { HEADER_SEARCH_ROWS, textOf, type Rows } from "../../table/layout";
import { oneLine } from "../fields";
import { meaningsAmong, plainHeading } from "./headings";

const ENOUGH_HEADINGS = 3;

/** Venmo writes "(None)" for nothing. */
export function bareValue(value: Value): Value {
  return typeof value === "string" ? value.trim().replace(/^\(None\)$/, "") : value;
}

/** Without the day that a broker adds after "as of", or the time in a stamp such as 20260102120000[0:GMT]. */
export function bareDate(value: Value): Value {
  return typeof value === "string"
    ? value.replace(/ as of .*|^(\d{8})\d{6}(\.\d+)?(\[.*\])?$/i, "$1")
    : value;
}

export function isFilled(row: readonly Cell[] | undefined): boolean {
  return row?.some((cell) => cell !== "") ?? false;
}

/** Stricter than `looksLikeDate`: a bank gives each line's year. */
export function looksLikeBankDate(value: Value): boolean {
  const bare = bareDate(value);
  return looksLikeDate(bare) && readDay(bare, { dateSystem: 1900 }).kind !== "yearless";
}

/** An amount that no reference or count would be taken for, since it has a fraction, a sign or a currency. */
export function looksLikeMoney(value: Value): boolean {
  return (
    looksLikeAmount(value) && /[1-9]/.test(String(value)) && /[.,]\d\d?\b|^[-+(]|\p{Sc}/u.test(String(value))
  );
}

export function looksLikeLine(cells: readonly Value[]): boolean {
  const date = cells.findIndex(looksLikeBankDate);
  return date >= 0 && cells.some((cell, at) => at !== date && looksLikeAmount(cell));
}

export function columnOf(headings: readonly string[], heading: string | undefined): number {
  return heading ? headings.findIndex((each) => sameIgnoringCase(each, heading)) : -1;
}

/** -1 for a table with no headings. Headings in unknown words are the row above the first line. */
function headerRowOf(rows: Rows): number {
  const top = rows.slice(0, HEADER_SEARCH_ROWS);
  const texts = top.map((cells) => cells.map((cell) => shorten(textOf(cell), 100)).filter(Boolean));
  const isWords = (at: number): boolean =>
    !top[at]?.some((cell) => looksLikeBankDate(cell) || looksLikeMoney(cell));
  const scores = texts.map((row, at) => (isWords(at) ? Math.min(meaningsAmong(row), ENOUGH_HEADINGS) : 0));
  const known = scores.indexOf(Math.max(2, ...scores));
  if (known >= 0) return known;
  const widths = texts.map((row, at) => (looksLikeLine(top[at] ?? []) ? row.length : 0));
  const first = widths.findIndex((width) => width * 2 > Math.max(...widths));
  return texts.slice(0, Math.max(first, 0)).findLastIndex((row, at) => row.length > 2 && isWords(at));
}

/** A row of a bank's table, whose cells are found by their headings. */
export class GridRow {
  constructor(
    private readonly grid: Grid,
    readonly index: number,
    readonly cells: readonly Value[],
  ) {}

  get place(): Place {
    return { sheet: this.grid.name, row: this.index };
  }

  value(heading: string | undefined): Value {
    return this.cells[this.grid.columnOf(heading)] ?? "";
  }

  text(heading: string | undefined): string {
    return oneLine(textOf(this.value(heading)));
  }

  texts(): string[] {
    return this.cells.map((cell) => oneLine(textOf(cell))).filter(Boolean);
  }
}

/** A sheet of a bank's file, without its empty rows, and without the headings that each printed page repeats. */
export class Grid {
  readonly headerRow: number;
  /** As the file has them, blank and repeated ones too. */
  readonly written: readonly string[];
  /** A name for every column, by which a layout finds it again. */
  readonly headings: readonly string[];
  readonly above: readonly GridRow[];
  readonly body: readonly GridRow[];
  private readonly columns = new Map<string | undefined, number>();

  constructor(
    readonly name: string,
    rows: Rows,
  ) {
    this.headerRow = headerRowOf(rows);
    const filled = rows.flatMap((cells, index) => (isFilled(cells) ? new GridRow(this, index, cells) : []));
    this.written = (rows[this.headerRow] ?? []).map((cell) => shorten(oneLine(textOf(cell)), 100));
    const header = rows[this.headerRow]?.join();
    this.above = filled.filter(({ index }) => index < this.headerRow);
    this.body = filled.filter(({ index, cells }) => index > this.headerRow && cells.join() !== header);
    const width = this.written.length || Math.max(0, ...this.sample.map(({ cells }) => cells.length));
    this.headings = Array.from({ length: width }, (_, column) => {
      const heading = this.written[column] ?? "";
      return heading === "" || columnOf(this.written, heading) < column
        ? `Column ${columnName(column)}`
        : heading;
    });
  }

  /** Enough rows to tell what a column holds. */
  get sample(): readonly GridRow[] {
    return this.body.slice(0, HEADER_SEARCH_ROWS);
  }

  columnOf(heading: string | undefined): number {
    const column = this.columns.get(heading) ?? columnOf(this.headings, heading);
    this.columns.set(heading, column);
    return column;
  }

  /** The first of the headings that the table has, in its own spelling. */
  find(...wanted: string[]): string | undefined {
    const plain = this.headings.map(plainHeading);
    return wanted.map((heading) => this.headings[plain.indexOf(plainHeading(heading))]).find(Boolean);
  }
}

/** What the rows hold under a heading, blanks aside. */
export function filledValues(rows: readonly GridRow[], heading: string | undefined): Value[] {
  return rows.map((row) => row.value(heading)).filter((value) => value !== "");
}
