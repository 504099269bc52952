import { plainCells, type Spelling } from "../reports/plain";
import { shownMoney } from "../reports/presentation/wording";
import { formatQuotient } from "../reports/quotient";
import { holdsFigures, labelRunsOn, type Report, type ReportColumn } from "../reports/report";
import { printedWidth, usualWidth } from "./report-page";
import { widthOfText } from "./text-room";

/** Widths are in characters. The narrowest sheet still holds the checkpoint's line. */
const NARROWEST_SHEET = 86;
const NARROWEST: Record<ReportColumn["holds"], number> = {
  text: 6,
  count: 8,
  date: 12,
  money: 12,
  quotient: 9,
};
const WIDEST_LABEL = 70;
const WIDEST_TEXT = 48;
/** Room for bold type, and between columns. */
const PADDING = 3;
/** Text isn't wrapped into less than this to save a page from turning or shrinking. */
const NARROWEST_WRAPPED = 30;
/** A column of figures gets no wider than this from what the page has to spare. */
const WIDEST_FIGURES = 18;

/** One step of Excel's indent is too slight to show a hierarchy. Two are about three characters. */
export const INDENT = { steps: 2, text: "   " };

const totalOf = (widths: readonly number[]): number => widths.reduce((total, width) => total + width, 0);

/** The longest cell of each column, in characters. */
function longestCells(report: Report, digits: number, lengthOf: (text: string) => number): number[] {
  const money = shownMoney(report, digits);
  const lengths: Spelling<number> = {
    text: lengthOf,
    count: (count) => String(count).length,
    day: () => 0,
    money: (amount) => money(amount).length + 1,
    quotient: (quotient) => formatQuotient(quotient).length + 1,
    indent: INDENT.text,
  };
  const longest = report.columns.map(() => 0);
  for (const row of report.rows) {
    plainCells(row, lengths).forEach((length, column) => {
      if (column > 0 || !labelRunsOn(row)) longest[column] = Math.max(longest[column] ?? 0, length);
    });
  }
  return longest;
}

function capped(width: number, { holds }: ReportColumn, column: number): number {
  return holds === "text" ? Math.min(width, column === 0 ? WIDEST_LABEL : WIDEST_TEXT) : width;
}

/** With room for everything, whatever the page. Sheets in frame 1 have these. */
export function columnWidths(report: Report, digits: number): number[] {
  const longest = longestCells(report, digits, ({ length }) => length);
  const widths = report.columns.map((column, index) => {
    const wanted = Math.max(longest[index] ?? 0, column.header.length) + PADDING;
    return capped(Math.max(NARROWEST[column.holds], wanted), column, index);
  });
  const spare = Math.max(0, NARROWEST_SHEET - totalOf(widths));
  const lastText = report.columns.findLastIndex(({ holds }) => holds === "text");
  return widths.map((width, column) => (column === lastText ? width + spare : width));
}

/** An indent is wider than the spaces that stand for it. */
const paddedWidth = (text: string): number => widthOfText(text) + (text.length - text.trimStart().length) / 2;

/** As narrow as the columns can be with only their headers wrapped. */
function snugWidths(report: Report, digits: number): number[] {
  const longest = longestCells(report, digits, paddedWidth);
  return report.columns.map((column, index) => {
    const word = Math.max(...column.header.split(" ").map(({ length }) => length));
    const cell = longest[index] ?? 0;
    const byKind = {
      text: Math.ceil(cell) + 2,
      count: cell + 2,
      date: 11,
      money: cell + 2,
      quotient: cell + 1,
    };
    return capped(Math.max(byKind[column.holds], word + 2, NARROWEST.text), column, index);
  });
}

/** Takes a character at a time from the widest column of text, until they fit or none can spare one. */
function squeezed(columns: readonly ReportColumn[], widths: readonly number[], page: number): number[] {
  const narrower = [...widths];
  while (printedWidth(narrower) > page) {
    const texts = narrower.map((width, column) => (columns[column]?.holds === "text" ? width : 0));
    const widest = Math.max(...texts);
    if (widest <= NARROWEST_WRAPPED) break;
    narrower[texts.indexOf(widest)] = widest - 1;
  }
  return narrower;
}

/** Shares what the page has to spare: first to headers and figures, and the rest to the widest text. */
function spread(columns: readonly ReportColumn[], widths: readonly number[], page: number): number[] {
  const wider = [...widths];
  const hasSpare = (): boolean => printedWidth(wider) + 1 <= page;
  const widenTo = (wanted: (column: ReportColumn) => number): void => {
    const nextToWiden = (): number =>
      columns
        .flatMap((column, index) => ((wider[index] ?? 0) < wanted(column) ? [index] : []))
        .sort((a, b) => (wider[a] ?? 0) - (wider[b] ?? 0))[0] ?? -1;
    for (let next = nextToWiden(); next >= 0 && hasSpare(); next = nextToWiden())
      wider[next] = (wider[next] ?? 0) + 1;
  };
  widenTo(({ header, holds }) => Math.max(header.length + 2, NARROWEST[holds]));
  widenTo((column) => (holdsFigures(column) ? WIDEST_FIGURES : 0));
  const texts = wider.map((width, column) => (columns[column]?.holds === "text" ? width : 0));
  const widest = texts.indexOf(Math.max(...texts));
  return wider.with(widest, (wider[widest] ?? 0) + Math.max(0, Math.floor(page - printedWidth(wider))));
}

/** Widths that fill an upright page or else one on its side, so that every sheet prints in one size of type. */
export function pageWidths(report: Report, digits: number): number[] {
  const { columns } = report;
  const snug = snugWidths(report, digits);
  const upright = squeezed(columns, snug, usualWidth(false));
  // A little wrapping is better than a page on its side, and a lot is worse.
  const isUpright =
    printedWidth(upright) <= usualWidth(false) && totalOf(snug) - totalOf(upright) <= NARROWEST_WRAPPED;
  const page = usualWidth(!isUpright);
  return spread(columns, squeezed(columns, snug, page), page);
}
