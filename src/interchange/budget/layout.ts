import type { Value } from "../../values/cell";
import { NOT_THE_BUDGET, periodHeadings, type Calendar, type PeriodHeading } from "./periods";

export type Rows = readonly (readonly Value[])[];

/** Where things are on a sheet of accounts by month. Rows and columns count from 0. */
export interface BudgetLayout {
  readonly headerRow: number;
  readonly firstRow: number;
  readonly periods: readonly PeriodHeading[];
  /** An account's code and name may be apart, and QuickBooks indents by moving a column to the right. */
  readonly labelColumns: readonly number[];
  readonly totalColumn?: number;
  /** By the name of a dimension. */
  readonly tagColumns: ReadonlyMap<string, number>;
  /** The headings of the other columns. */
  readonly unread: readonly string[];
}

const HEADER_SEARCH_ROWS = 50;
const ACCOUNT_HEADING = /^\W*$|account|acct|code|name|number|^no\.?$|^gl\b|description|category|item/i;
const NOT_A_LABEL = /type|note|comment/i;
const TOTAL_HEADING = /total|annual|year|\bfy|^\d{4}$|^\p{L}{3}.{0,12}[-–] ?\p{L}{3}.{0,10}\d\d$/iu;
const PART_TOTAL = /\b(q[1-4]|qtr|quarter|h[12]|half|ytd)\b|to date/i;
const BUDGET_HEADING = /^budget(ed)?$/i;

export const textOf = (value: Value | undefined): string => String(value ?? "").trim();

interface Header {
  readonly row: number;
  readonly periods: readonly PeriodHeading[];
}

/** A title may name a month too, so one period alone makes a header only beside a heading for the accounts. */
function findHeader(rows: Rows, calendar: Calendar): Header | undefined {
  const top = rows.slice(0, HEADER_SEARCH_ROWS);
  const headsAccounts = (row: number): boolean => ACCOUNT_HEADING.test(textOf(rows[row]?.[0]));
  const [fullest] = top
    .map((cells, row) => ({ row, periods: periodHeadings(cells, calendar) }))
    .filter(({ row, periods }) => periods.length > (headsAccounts(row) ? 0 : 1))
    .sort((a, b) => b.periods.length - a.periods.length);
  if (fullest) return fullest;

  const isAnnual = (cell: Value): boolean =>
    (TOTAL_HEADING.test(textOf(cell)) || /budget|amount/i.test(textOf(cell))) &&
    !NOT_THE_BUDGET.test(textOf(cell));
  return top
    .map((cells, row) => ({
      row,
      periods: cells.flatMap((cell, column) =>
        column > 0 && isAnnual(cell) ? [{ column, month: calendar.firstMonth, length: 12 }] : [],
      ),
    }))
    .find(({ row, periods }) => periods.length > 0 && headsAccounts(row));
}

/** In a report of budget against actual, each month has several columns, of which one is headed Budget. */
function budgetColumnFinder(rows: Rows, { row, periods }: Header): ((column: number) => number) | undefined {
  const width = (periods[1]?.column ?? Infinity) - (periods[0]?.column ?? 0);
  const finders = [rows[row + 1] ?? [], rows[row] ?? []].map(
    (cells) => (column: number) =>
      cells.findIndex((cell, at) => at >= column && at < column + width && BUDGET_HEADING.test(textOf(cell))),
  );
  return finders.find((find) => periods.every(({ column }) => find(column) >= 0));
}

/** Undefined when no row is headed by months, quarters or a year's total. */
export function findLayout(
  rows: Rows,
  calendar: Calendar,
  dimensionNamed: (heading: string) => string | undefined,
): BudgetLayout | undefined {
  const header = findHeader(rows, calendar);
  if (!header) return undefined;
  const headings = Array.from(rows[header.row] ?? [], textOf);
  const left = new Set(headings.keys());
  const take = (fits: (heading: string, column: number) => boolean): number[] =>
    [...left].filter((column) => fits(headings[column] ?? "", column) && left.delete(column));

  take((_, column) => header.periods.some((period) => period.column === column));
  const tagColumns = new Map<string, number>();
  for (const column of left) {
    const name = dimensionNamed(headings[column] ?? "");
    if (name !== undefined && left.delete(column)) tagColumns.set(name, column);
  }
  const totals = take(
    (heading, column) =>
      column > 0 && TOTAL_HEADING.test(heading) && !PART_TOTAL.test(heading) && !NOT_THE_BUDGET.test(heading),
  );
  const start = header.periods[0]?.column ?? 0;
  const named = take(
    (heading, at) => at < start && ACCOUNT_HEADING.test(heading) && !NOT_A_LABEL.test(heading),
  );
  // Whatever heads the first column, such as the company's name, the accounts are under it unless they have another.
  const isNamed = named.some((column) => headings[column] !== "");
  const labelColumns = isNamed ? named : [...take((_, column) => column === 0), ...named];

  const findBudgetColumn = budgetColumnFinder(rows, header);
  const amountsUnder = findBudgetColumn ?? ((column: number) => column);
  const hasSecondRow = rows[header.row + 1]?.some(
    (cell, at) => at >= start && BUDGET_HEADING.test(textOf(cell)),
  );
  const [totalColumn = -1] = totals.length === 1 ? totals.map(amountsUnder) : [];
  const unread = [...left, ...(totalColumn < 0 ? totals : [])].map((column) => headings[column] ?? "");
  return {
    headerRow: header.row,
    firstRow: header.row + (hasSecondRow ? 2 : 1),
    periods: header.periods.map((period) => ({ ...period, column: amountsUnder(period.column) })),
    labelColumns,
    totalColumn: totalColumn < 0 ? undefined : totalColumn,
    tagColumns,
    unread: [...new Set(unread)].filter((heading) => heading !== "" && !BUDGET_HEADING.test(heading)),
  };
}

/** A printed report repeats its headings on each page. */
export function repeatsHeader(
  rows: Rows,
  { headerRow, periods }: BudgetLayout,
  cells: readonly Value[],
): boolean {
  const header = rows[headerRow] ?? [];
  return periods.every(({ column }) => textOf(header[column]) !== "" && cells[column] === header[column]);
}

/** The rows under such a heading would otherwise be taken for more of the first table's. */
export function headsOtherMonths(
  cells: readonly Value[],
  { periods }: BudgetLayout,
  calendar: Calendar,
): boolean {
  return (
    ACCOUNT_HEADING.test(textOf(cells[0])) &&
    periodHeadings(cells, calendar).length >= Math.max(periods.length / 2, 2)
  );
}
