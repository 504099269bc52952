import type { Books } from "../../books/books";
import { accountsOf, isTemporary } from "../../books/chart/model";
import type { Dimensions } from "../../books/dimensions/model";
import { partsOfLine } from "../../books/dimensions/parts";
import { postingsOf } from "../../books/ledger/queries";
import { requireHeldFrom } from "../../books/rollover/cut-over";
import { apportion } from "../../kernel/apportion";
import { sum } from "../../kernel/balance";
import { uplifted } from "../../kernel/budgets";
import { net } from "../../kernel/entry";
import { monthEnd } from "../../values/day";
import { groupsOf } from "../../values/lists";
import { toFraction } from "../../values/money";
import { firstDayOf, monthAfter, monthOf, type Month } from "../../values/month";
import { survivorOf } from "../reclassification/rules/merges";
import { cellsOf, gathered } from "./changes";
import { rowKeyOf, type BudgetCell, type BudgetVersion } from "./rules/model";

const aYearOn = (cell: BudgetCell): BudgetCell => ({ ...cell, month: monthAfter(cell.month, 12) });

function only(names: readonly string[], tags: Dimensions = {}): Dimensions | undefined {
  const kept = Object.entries(tags).filter(([name]) => names.includes(name));
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** For each of the months, the revenue and expenses of a year before, apart by those dimensions. Throws Refused. */
export function lastYearsActuals(
  books: Books,
  months: readonly Month[],
  by: readonly string[],
): BudgetCell[] {
  const days = months.map((month) => firstDayOf(monthAfter(month, -12)));
  const period = { from: days[0], to: monthEnd(days.at(-1) ?? "") };
  requireHeldFrom(books, period.from);
  const codes = accountsOf(books.chart).flatMap(({ code, type }) => (isTemporary(type) ? [code] : []));
  const cells = postingsOf(books, codes, period)
    .filter(({ entry }) => !entry.closing)
    .flatMap(({ entry, line }) => partsOfLine(line).map((part) => ({ entry, line: part })))
    .map(({ entry, line }) => ({
      account: survivorOf(books, line.account)?.code ?? line.account,
      month: monthOf(entry.date),
      dimensions: only(by, line.dimensions),
      netDebit: net([line]),
    }));
  return gathered(books, cells.map(aYearOn));
}

/** A version's amounts for the months or, if it has none, those of a year before. */
export function amountsFrom(books: Books, version: BudgetVersion, months: readonly Month[]): BudgetCell[] {
  const isWithin = ({ month }: BudgetCell): boolean => months.includes(month);
  const cells = cellsOf(books, version);
  return (cells.some(isWithin) ? cells : gathered(books, cells.map(aYearOn))).filter(isWithin);
}

/** Percents, as decimals. */
export interface Uplift {
  readonly revenue: string;
  readonly expense: string;
}

export function withUplift({ chart }: Books, cells: readonly BudgetCell[], uplift: Uplift): BudgetCell[] {
  const [revenue, expense] = [toFraction(uplift.revenue), toFraction(uplift.expense)];
  return cells.map((cell) => {
    const type = chart.get(cell.account)?.type;
    if (!type || !isTemporary(type)) return cell;
    const { numerator, denominator } = type === "revenue" ? revenue : expense;
    return { ...cell, netDebit: uplifted(cell.netDebit, numerator, denominator) };
  });
}

/** The cells of each row of a sheet: one account with one set of tags. */
export function byRow<Cell extends Pick<BudgetCell, "account" | "dimensions">>(
  cells: readonly Cell[],
): [Cell, ...Cell[]][] {
  return groupsOf(cells, rowKeyOf);
}

/** Each row's total, in equal shares over the months. */
export function spreadEvenly(cells: readonly BudgetCell[], months: readonly Month[]): BudgetCell[] {
  const weights = months.map(() => 1n);
  return byRow(cells).flatMap((row) => {
    const shares = apportion(sum(row.map(({ netDebit }) => netDebit)), weights);
    return months.map((month, at) => ({ ...row[0], month, netDebit: shares[at] ?? 0n }));
  });
}
