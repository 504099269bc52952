/** Why a row's quotation marks leave its cells in doubt. */
export interface QuoteFault {
  readonly row: number;
  readonly kind: "unclosed" | "shifted";
}

export interface SplitText {
  readonly rows: string[][];
  /** The first, where there are several. */
  readonly fault?: QuoteFault;
}

const QUOTE = '"';
/** Quotes after a space, and the `="0012"` by which exports keep Excel from dropping zeros. */
const LATE_QUOTES = / *=?"([^"\n]*)" */y;
const TEXT_FORMULA = /^="([^"]*)"$/;
/** QuickBooks Online writes an amount as `=45.00`. */
const NUMBER_FORMULA = /^=-?\d+(\.\d+)?$/;
const DATE = /^\W*\d{1,4}[-/. ](\d\d?|\p{L}{3})[-/. ]\d{1,4}\W*$/u;

/** By its shape alone, which is quick enough to try on every cell of each way to split a file. */
export function isShapedAsDate(cell: string | undefined): boolean {
  return cell !== undefined && cell.length < 20 && DATE.test(cell);
}

/**
 * Ends each cell where Excel does: a quotation mark counts only at the start of a cell, and after the
 * mark that closes it the cell runs on to the next separator. CSV libraries refuse such cells, or
 * read on into the rows below.
 */
class Splitter {
  private readonly rows: string[][] = [];
  private cells: string[] = [];
  private at = 0;
  private fault: QuoteFault | undefined;
  private readonly rowsWithStrays = new Set<number>();

  constructor(
    private readonly text: string,
    private readonly separator: string,
  ) {}

  split(): SplitText {
    const { text, rows } = this;
    for (; this.at <= text.length; this.at++) {
      this.cells.push(text[this.at] === QUOTE ? this.quotedCell() : this.plainCell());
      if (text[this.at] === this.separator) continue;
      rows.push(this.cells);
      this.cells = [];
    }
    return { rows, fault: this.fault ?? this.shiftedRow() };
  }

  private endOfCell(from: number): number {
    const { text, separator } = this;
    let end = from;
    while (end < text.length && text[end] !== separator && text[end] !== "\n") end++;
    return end;
  }

  private plainCell(): string {
    const { text, at: start } = this;
    if (text[start] === " " || text[start] === "=") {
      LATE_QUOTES.lastIndex = start;
      const inside = LATE_QUOTES.exec(text)?.[1];
      this.at = LATE_QUOTES.lastIndex;
      if (inside !== undefined && this.endOfCell(this.at) === this.at) return inside;
    }
    this.at = this.endOfCell(start);
    const cell = text.slice(start, this.at);
    return text[start] === "=" && NUMBER_FORMULA.test(cell) ? cell.slice(1) : cell;
  }

  private quotedCell(): string {
    const { text, at: start } = this;
    let close = text.indexOf(QUOTE, start + 1);
    while (close >= 0 && text[close + 1] === QUOTE) close = text.indexOf(QUOTE, close + 2);
    this.at = close < 0 ? text.length : this.endOfCell(close + 1);
    const inside = text.slice(start + 1, close);
    const hasStray = text.slice(close + 1, this.at).trim() !== "";
    // The mark that seems to close such a cell is really the one that opens a later cell.
    const runsIntoNext = hasStray && (inside.includes("\n") || inside.endsWith(this.separator));
    if (close < 0 || runsIntoNext || this.swallowsRow(inside, start + 1)) {
      this.fault ??= { row: this.rows.length, kind: "unclosed" };
    }
    if (hasStray) {
      this.rowsWithStrays.add(this.rows.length);
      const typed = text.slice(start, this.at).trimEnd();
      return typed.endsWith(QUOTE) ? typed.slice(1, -1) : typed;
    }
    const value = inside.replaceAll('""', QUOTE);
    return TEXT_FORMULA.exec(value)?.[1] ?? value;
  }

  /** Two lone marks, such as ditto marks, make valid CSV of the rows between them. */
  private swallowsRow(inside: string, start: number): boolean {
    const lineBreak = inside.indexOf("\n");
    if (lineBreak < 0) return false;
    const lineStart = start + lineBreak + 1;
    const lineEnd = this.text.indexOf("\n", lineStart);
    const next = this.text.slice(lineStart, lineEnd < 0 ? undefined : lineEnd).split(this.separator);
    return (
      next.length === this.rows.at(-1)?.length &&
      next.some((cell, column) => isShapedAsDate(cell) && isShapedAsDate(this.cells[column]))
    );
  }

  /** A separator after a stray mark starts a cell too many, and moves the amounts to other columns. */
  private shiftedRow(): QuoteFault | undefined {
    const { rows, rowsWithStrays } = this;
    const widest = rows.reduce(
      (most, cells, row) => (rowsWithStrays.has(row) ? most : Math.max(most, cells.length)),
      0,
    );
    const row = [...rowsWithStrays].find((each) => (rows[each]?.length ?? 0) > widest);
    return row === undefined || widest <= 1 ? undefined : { row, kind: "shifted" };
  }
}

/** The text's lines must end in "\n", and the separator must be one character. */
export function splitText(text: string, separator: string): SplitText {
  return new Splitter(text, separator).split();
}
