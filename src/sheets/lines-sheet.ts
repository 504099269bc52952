import type { Books } from "../books/books";
import { filterInWords, filterText, readFilter } from "../books/dimensions/filter";
import type { Scope } from "../books/ledger/queries";
import type { Checkpoint } from "../journal/checkpoint";
import type { Tip } from "../journal/tip";
import { layoutOf } from "../reports/layouts";
import {
  dimensionColumns,
  heldPeriod,
  lineRowMaker,
  linesColumns,
  postedLines,
} from "../reports/lines/lines";
import { plainCells, type Spelling } from "../reports/plain";
import { quotientNumber } from "../reports/quotient";
import type { EarlierLayout, ReportColumn } from "../reports/report";
import { cellArea } from "../values/area";
import type { Formula, OutputCell } from "../values/cell";
import { longDay } from "../values/day";
import { toNumber } from "../values/money";
import type { Work } from "../values/progress";
import type { ColumnLayout, SheetLayout, TableLayout } from "./layout";
import { LINES_MARK, LINES_ROWS, linesStampText, type LinesRequest } from "./lines-heading";
import { DATE_FORMAT, HEADER, moneyFormat, QUIET, TITLE } from "./look";
import { STALE_WARNING_STYLE, staleWarningCell, type OwnTabs } from "./stale-warning";

const LINES_NAME = "Lines";
export const EARLIER_LINES_LAYOUTS: readonly EarlierLayout[] = [];

/** Stands in place of the warning while a refresh is under way, and so stays there if that is cut short. */
export const PARTLY_REFRESHED = "Only partly refreshed, so don't rely on it. Refresh it again in the pane.";

const LINES_A_STEP = 2_000;
/** In characters, with room for the header's filter button. */
const WIDTHS = new Map([
  ["Date", 11],
  ["Month", 10],
  ["Fiscal year", 13],
  ["Entry", 9],
  ["Ref", 11],
  ["Account", 11],
  ["Name", 28],
  ["Type", 10],
  ["Section", 20],
  ["Parent", 24],
  ["Memo", 40],
  ["Party", 24],
]);
const USUAL_WIDTH = 17;

export interface LinesLayout extends SheetLayout {
  readonly table: TableLayout;
  /** How many rows follow the headers. A table of no lines has one empty row besides, since Excel allows none less. */
  readonly lines: number;
}

function columnLayout({ header, holds }: ReportColumn, digits: number): ColumnLayout {
  const width = WIDTHS.get(header) ?? USUAL_WIDTH;
  if (holds === "date") return { width, style: { numberFormat: DATE_FORMAT, align: "left" } };
  if (holds === "money") return { width, style: { numberFormat: moneyFormat(digits) } };
  return holds === "count" ? { width, style: { align: "left" } } : { width };
}

function aboutLines({ company }: Books, { from, to, filter }: Scope): string {
  const dates = [from && `from ${longDay(from)}`, to && `through ${longDay(to)}`].filter(Boolean).join(" ");
  const only = filter ? `, only for ${filterInWords(filter)}` : "";
  return `${LINES_MARK} Lines ${dates || "of all dates"}${only}. In ${company.currency}, and the signed amount is debit less credit.`;
}

/** A native formula, which warns as soon as anything has been recorded since, even where the add-in isn't loaded. */
export function linesWarning(checkpoint: Checkpoint, tabs: OwnTabs): Formula {
  return staleWarningCell({ request: { name: "lines" }, checkpoint }, tabs);
}

/** A row for each posted line, as an Excel Table under a heading. Throws Refused. */
export function* linesSheet({ books, checkpoint }: Tip, asked: LinesRequest): Work<LinesLayout> {
  const conditions = readFilter(books, asked.where ?? "");
  const filter = conditions.length > 0 ? conditions : undefined;
  const scope = { ...heldPeriod(books, { from: asked.from, to: asked.to }), filter };
  const { digits, name } = books.company;
  const columns = linesColumns(books);
  const stamp = linesStampText({
    request: { ...asked, where: filter && filterText(filter) },
    dimensions: dimensionColumns(books).map(({ header }) => header),
    checkpoint,
    layout: layoutOf(books, EARLIER_LINES_LAYOUTS),
  });
  const rows: OutputCell[][] = [
    [`${name}: posted lines`],
    [aboutLines(books, scope)],
    [stamp],
    [""],
    columns.map(({ header }) => header),
  ];

  const spelling: Spelling<OutputCell> = {
    text: (text) => text,
    count: (count) => count,
    day: (day) => ({ day }),
    money: (amount) => toNumber(amount, digits),
    quotient: quotientNumber,
  };
  const [postings, rowOf] = [postedLines(books, scope), lineRowMaker(books)];
  for (const [done, posted] of postings.entries()) {
    if (done % LINES_A_STEP === 0) yield { label: "Listing the lines", done, total: postings.length };
    rows.push(plainCells(rowOf(posted), spelling));
  }

  const headers = { row: LINES_ROWS.headers, column: 0, rows: 1, columns: columns.length };
  return {
    name: LINES_NAME,
    columns: columns.map((column) => columnLayout(column, digits)),
    rows,
    styles: [
      { area: cellArea(LINES_ROWS.title, 0), style: TITLE },
      { area: cellArea(LINES_ROWS.about, 0), style: QUIET },
      { area: cellArea(LINES_ROWS.stamp, 0), style: { ...QUIET, size: 8 } },
      { area: cellArea(LINES_ROWS.warning, 0), style: STALE_WARNING_STYLE },
      { area: headers, style: HEADER },
    ],
    frozenRows: LINES_ROWS.headers + 1,
    table: { name: LINES_NAME, area: { ...headers, rows: 1 + Math.max(postings.length, 1) } },
    lines: postings.length,
  };
}
