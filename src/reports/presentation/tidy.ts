import { amountOf, isAmount, isQuotient, type Report, type ReportCell, type ReportRow } from "../report";
import { comparisonIn } from "./comparison";
import { replaceRows, withColumns, type Reshaped } from "./reshape";

/** The name of the note that says why a prior column holds little or nothing. */
export const SHORT_PRIOR_NOTE = "shortPrior";

/** In characters: what an upright page holds. A sheet's cells depend on it, so changing it needs a new frame. */
const LONGEST_LINE = 115;
const LINE = new RegExp(`\\S.{0,${LONGEST_LINE - 1}}(?=\\s|$)|\\S{${LONGEST_LINE}}`, "gu");

/** A prior period with nothing in it goes, and so do the change from it and their percents. */
function withoutEmptyPrior(report: Report): Report {
  const priorYear = report.columns.findIndex(({ header }) => header === "Prior year");
  const { prior = priorYear, change } = comparisonIn(report) ?? {};
  if (prior < 0 || report.rows.some(({ cells }) => amountOf(cells[prior]) !== 0n)) return report;
  const isGone = (column: number): boolean =>
    column === prior ||
    column === change ||
    (report.columns[column]?.holds === "quotient" && isGone(column - 1));
  const kept = withColumns(
    report,
    [...report.columns.keys()].filter((column) => !isGone(column)),
  );
  return { ...kept, title: kept.title.replace(/^Comparative /, "") };
}

/** Such a note ends its report, after a gap. */
function withoutPriorNote(report: Report): Report {
  const isLast = report.rows.at(-1)?.name === SHORT_PRIOR_NOTE;
  return isLast && !comparisonIn(report) ? { ...report, rows: report.rows.slice(0, -2) } : report;
}

function repeats(cell: ReportCell, above: ReportCell | undefined): boolean {
  if (isAmount(cell)) return cell.amount === amountOf(above);
  return cell === "" || cell === above || (isQuotient(cell) && isQuotient(above));
}

const isDated = (cell: ReportCell): boolean => typeof cell === "object" && "day" in cell;

/**
 * Whether it says only what the row above it does. Readers look for a caption such as "Gross profit", and for each
 * account's or customer's total in a list of dated items, so those stay.
 */
function isIdleSubtotal(
  { role, total, cells: [label, ...cells] }: ReportRow,
  index: number,
  above?: ReportRow,
): boolean {
  const addsOnlyAbove = total?.add.length === 1 && total.add[0] === index - 1 && !total.subtract?.length;
  return (
    role === "subtotal" &&
    addsOnlyAbove &&
    !above?.cells.some(isDated) &&
    /^Total\b/.test(String(label)) &&
    cells.every((cell, column) => repeats(cell, above?.cells[column + 1]))
  );
}

/** A subtotal over one line goes. Of two subtotals over the same lines, the outer one stays. */
function withoutIdleSubtotals(report: Report): Reshaped {
  const rows = [...report.rows];
  const standIns = new Map<number, number>();
  const standIn = (index: number): number => {
    const other = standIns.get(index);
    return other === undefined ? index : standIn(other);
  };
  report.rows.forEach((row, index) => {
    if (!isIdleSubtotal(row, index, report.rows[index - 1])) return;
    const above = standIn(index - 1);
    const { role, total } = rows[above] ?? {};
    if (role === "line") standIns.set(index, above);
    else if (role === "subtotal" && /^Total\b/.test(String(rows[above]?.cells[0]))) {
      standIns.set(above, index);
      rows[index] = { ...row, total };
    }
  });
  return replaceRows({ ...report, rows }, (row, index) => (standIns.has(index) ? [] : [row]), standIn);
}

/** A cell's text runs on past the page's edge, so prose takes a row for each line. */
function inLines(row: ReportRow): ReportRow[] {
  const [text] = row.cells;
  if ((row.role !== "note" && row.role !== "paragraph") || typeof text !== "string") return [row];
  return text
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .flatMap((line) => line.match(LINE) ?? [""])
    .map((line) => ({ ...row, cells: row.cells.with(0, line.trimEnd()) }));
}

/** The report as an accountant would set it on a page. One with charts keeps the rows and columns that they draw on. */
export function tidied(report: Report): Reshaped {
  if (report.charts) return replaceRows(report, inLines);
  const trimmed = withoutIdleSubtotals(withoutPriorNote(withoutEmptyPrior(report)));
  const wrapped = replaceRows(trimmed.report, inLines);
  return { report: wrapped.report, rowOf: (index) => wrapped.rowOf(trimmed.rowOf(index)) };
}
