import { currencyLine } from "../../src/reports/presentation/wording";
import type { Report } from "../../src/reports/report";
import { columnWidths } from "../../src/sheets/report-widths";
import { groupThousands } from "../../src/values/text";
import { element } from "../dom";
import type { Table } from "./drill";
import { gridOf, type Extent } from "./grid";
import { ROWS_PER_PAGE, rowsInWords } from "./pager";
import { provenance, type Source } from "./source";

/** Some 250 pages. A browser takes too long to lay out more. */
const MOST_PRINTED_ROWS = 10_000;

/** In characters: a whole upright page, and the amounts beside the labels of a page on its side. */
const WIDEST_UPRIGHT = 110;
const WIDEST_AMOUNTS = 190;

/** The first rows and the last, which has the totals, stand for all of a long report. */
function widthsOf(report: Report, digits: number): number[] {
  const rows = [...report.rows.slice(0, ROWS_PER_PAGE), ...report.rows.slice(-1)];
  return columnWidths({ ...report, rows }, digits);
}

/** Whether it takes smaller type, and paper on its side. */
export function isWide(report: Report, digits: number): boolean {
  return widthsOf(report, digits).reduce((total, width) => total + width, 0) > WIDEST_UPRIGHT;
}

/** The columns that each printed table has. Amounts that don't fit in one go on in the next, beside the labels. */
export function bandsOf(report: Report, digits: number): number[][] {
  const widths = widthsOf(report, digits);
  const bands = [[0]];
  let used = 0;
  for (let column = 1; column < widths.length; column++) {
    const holds = report.columns[column]?.holds;
    const width = holds === "money" || holds === "quotient" ? (widths[column] ?? 0) : 0;
    if (used + width > WIDEST_AMOUNTS) {
      bands.push([0]);
      used = 0;
    }
    bands.at(-1)?.push(column);
    used += width;
  }
  return bands;
}

interface PrintedRows extends Omit<Extent, "columns"> {
  readonly warning?: string;
}

/** The whole report or, if it is too long, the page on the screen. */
export function printedRows({ rows: { length } }: Report, shownFrom: number): PrintedRows {
  if (length <= MOST_PRINTED_ROWS) return { firstRow: 0, rows: length };
  const warning = `Not the whole report. ${rowsInWords(shownFrom, length)} are printed, since a print holds at most ${groupThousands(MOST_PRINTED_ROWS)}. To print it whole, choose a shorter period or fewer accounts.`;
  return { firstRow: shownFrom, rows: ROWS_PER_PAGE, warning };
}

/** A table's foot is repeated on every sheet of paper, so that each says what it is. */
export function paperForm(source: Source, table: Table, shownFrom: number): HTMLElement[] {
  const { report } = table;
  const { name, currency, digits } = source.tip.books.company;
  const { warning, ...rows } = printedRows(report, shownFrom);
  return bandsOf(report, digits).map((columns) => {
    const foot = element(
      "td",
      warning ? element("strong", warning) : "",
      element("div", [name, report.title, report.subtitle, currencyLine(report, currency)].join(" · ")),
      element("div", provenance(source)),
    );
    foot.colSpan = columns.length;
    const grid = gridOf(table, { ...rows, columns }, { digits });
    grid.append(element("tfoot", element("tr", foot)));
    return grid;
  });
}
