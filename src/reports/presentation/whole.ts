import type { Books } from "../../books/books";
import { Refused } from "../../books/refusal";
import { nearestWhole } from "../../kernel/whole-units";
import { isAmount, totalAcross, type Report, type ReportColumn, type ReportRow, type Total } from "../report";
import { FIRMNESS, gapIn, roundTogether, type Footing, type Term } from "./round-together";
import { wholeUnitsOf } from "./wording";

/** A term for each cell that holds an amount. */
type Grid = readonly (readonly (Term | undefined)[])[];

const NET_INCOME = /^Net income \(loss\)/;
/** Besides totals, the lines that a reader carries from one statement to another. */
const CARRIED = /^(Cash at|Balance|Beginning)/;

/** The rows that a pack's summary repeats. The costs between them give way, so that every page has the same sales. */
const HEADLINES = new Set(["equity", "revenue", "sales", "grossProfit", "operatingIncome"]);

/** A change follows from its two periods, and months or stores give way to their total. */
function standsAlone(columns: readonly ReportColumn[], column: number): boolean {
  const isDifference = ({ total }: ReportColumn): boolean => Boolean(total?.subtract?.length);
  const own = columns[column];
  if (own && isDifference(own)) return false;
  return !columns.some((other) => !isDifference(other) && other.total?.add.includes(column));
}

function firmnessOf(books: Books, { columns }: Report, row: ReportRow, column: number): bigint {
  const label = row.account === undefined ? String(row.cells[0]) : "";
  // A statement of members' equity has net income as a column.
  if (row.role === "total" && NET_INCOME.test(columns[column]?.header ?? "")) return FIRMNESS.fixed;
  if (NET_INCOME.test(label)) return standsAlone(columns, column) ? FIRMNESS.fixed : FIRMNESS.headline;
  if (!standsAlone(columns, column)) return row.role === "line" ? FIRMNESS.line : FIRMNESS.subtotal;
  if (row.role === "total" || HEADLINES.has(row.name ?? "") || CARRIED.test(label)) return FIRMNESS.headline;
  const isCash = books.chart.get(row.account ?? "")?.flow === "cash";
  return row.role === "line" && !isCash ? FIRMNESS.line : FIRMNESS.subtotal;
}

/** None unless the exact amounts foot. */
function footingOf(
  total: Term | undefined,
  parts: Total | undefined,
  termAt: (index: number) => Term | undefined,
): Footing[] {
  if (!total || !parts) return [];
  const termsAt = (indexes: readonly number[] = []): Term[] =>
    indexes.flatMap((index) => termAt(index) ?? []);
  const footing = { total, add: termsAt(parts.add), subtract: termsAt(parts.subtract) };
  return gapIn(footing, ({ exact }) => exact) === 0n ? [footing] : [];
}

/** Variances are all favourable when positive, so profit adds those of the costs that it takes off. */
function totalDown({ rows }: Report, { isVariance }: ReportColumn, row: number): Total | undefined {
  const { total, isCost = false } = rows[row] ?? {};
  if (!total || !isVariance) return total;
  const isAlike = (part: number): boolean => (rows[part]?.isCost ?? false) === isCost;
  const { add, subtract = [] } = total;
  return {
    add: [...add.filter(isAlike), ...subtract.filter((part) => !isAlike(part))],
    subtract: [...subtract.filter(isAlike), ...add.filter((part) => !isAlike(part))],
  };
}

function footingsDown(report: Report, grid: Grid, row: number): Footing[] {
  return report.columns.flatMap((column, index) =>
    footingOf(grid[row]?.[index], totalDown(report, column, row), (part) => grid[part]?.[index]),
  );
}

function footingsAcross({ columns, rows }: Report, grid: Grid, row: number): Footing[] {
  return columns.flatMap((column, index) =>
    footingOf(grid[row]?.[index], totalAcross(column, rows[row]), (part) => grid[row]?.[part]),
  );
}

/** The two sides of a balance sheet. */
function balances({ columns, rows }: Report, grid: Grid): Footing[] {
  const [assets, claims] = ["assets", "liabilitiesAndEquity"].map(
    (side) => grid[rows.findIndex(({ name }) => name === side)],
  );
  return columns.flatMap((_, column) =>
    footingOf(assets?.[column], { add: [column] }, (part) => claims?.[part]),
  );
}

/** All but the totals that add rows which another has added already, as working capital does. */
function leadingRows({ rows }: Report): number[] {
  const added = new Set<number>();
  return [...rows.keys()].filter((row) => {
    const { add = [], subtract = [] } = rows[row]?.total ?? {};
    const parts = [...add, ...subtract];
    if (parts.some((part) => added.has(part))) return false;
    for (const part of parts) added.add(part);
    return true;
  });
}

/**
 * The report in whole dollars or the like. It foots down and across, a balance sheet balances, and net income is the
 * nearest whole amount on every statement. Throws Refused.
 */
export function inWholeUnits(report: Report, books: Books): Report {
  const { digits, currency } = books.company;
  const unit = 10n ** BigInt(digits);
  if (unit === 1n) return report;
  const grid: Grid = report.rows.map((row) =>
    row.cells.map((cell, column) =>
      isAmount(cell)
        ? {
            exact: cell.amount,
            shown: nearestWhole(cell.amount, unit),
            firmness: firmnessOf(books, report, row, column),
          }
        : undefined,
    ),
  );
  const down = (row: number): Footing[] => footingsDown(report, grid, row);
  const across = (row: number): Footing[] => footingsAcross(report, grid, row);
  const leading = leadingRows(report);
  roundTogether([...leading.flatMap(down), ...balances(report, grid), ...leading.flatMap(across)], unit);

  // Totals that the search left out follow from their parts, as a sheet's formulas do.
  const footings = [...report.rows.keys()].flatMap((row) => [...down(row), ...across(row)]);
  const gapOf = (footing: Footing): bigint => gapIn(footing, ({ shown }) => shown);
  for (const footing of footings) footing.total.shown -= gapOf(footing);
  if ([...footings, ...balances(report, grid)].some((footing) => gapOf(footing) !== 0n)) {
    throw new Refused(
      "does-not-foot",
      `This report can't be made to foot in ${wholeUnitsOf(currency)}. Run it without that option.`,
    );
  }

  const rows = report.rows.map((row, index) => ({
    ...row,
    cells: row.cells.map((cell, column) => {
      const term = grid[index]?.[column];
      return term && isAmount(cell) ? { ...cell, amount: term.shown, exact: term.exact } : cell;
    }),
  }));
  return { ...report, rows, isWhole: true };
}
