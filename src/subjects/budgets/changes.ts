import type { Books } from "../../books/books";
import { isDebitNormal, isTemporary, type Account } from "../../books/chart/model";
import { normalBalance, sum } from "../../kernel/balance";
import { groupsOf } from "../../values/lists";
import { toDecimal, type Money } from "../../values/money";
import { homeOf } from "./rules/merged";
import { currentCells, keyOf, type BudgetCell, type BudgetVersion, type CellPlace } from "./rules/model";

/** One amount that differs between two budgets. Both are debits less credits. */
export interface CellChange extends CellPlace {
  readonly before: Money;
  readonly after: Money;
}

/** A line of `setBudget`. */
export interface BudgetLine extends CellPlace {
  readonly amount: string;
}

const totalOf = (cells: readonly BudgetCell[]): Money => sum(cells.map(({ netDebit }) => netDebit));

const atHome = (books: Books, cell: BudgetCell): BudgetCell => ({ ...cell, account: homeOf(books, cell) });

/** One cell for each place, with a merged account's in the account that took it over. */
export function gathered(books: Books, cells: Iterable<BudgetCell>): BudgetCell[] {
  const moved = [...cells].map((cell) => atHome(books, cell));
  return groupsOf(moved, keyOf).map((group) => ({ ...group[0], netDebit: totalOf(group) }));
}

export function cellsOf(books: Books, version: BudgetVersion | undefined): BudgetCell[] {
  return version ? gathered(books, currentCells(books, version).values()) : [];
}

/** Both lists have one cell for each place. */
export function changesBetween(before: readonly BudgetCell[], after: readonly BudgetCell[]): CellChange[] {
  const changes = new Map<string, CellChange>();
  for (const { netDebit, ...place } of before)
    changes.set(keyOf(place), { ...place, before: netDebit, after: 0n });
  for (const { netDebit, ...place } of after) {
    const key = keyOf(place);
    changes.set(key, { ...place, before: changes.get(key)?.before ?? 0n, after: netDebit });
  }
  return [...changes.values()].filter((change) => change.before !== change.after);
}

/** Debits less credits on the account's normal side, and back again. */
export function onNormalSide(account: Account | undefined, amount: Money): Money {
  return normalBalance(amount, !account || isDebitNormal(account.type));
}

/** The lines that make the changes. */
export function linesFor(books: Books, changes: readonly CellChange[]): BudgetLine[] {
  return changes.map(({ account, month, dimensions, after }) => ({
    account,
    month,
    dimensions,
    amount: toDecimal(onNormalSide(books.chart.get(account), after), books.company.digits),
  }));
}

export interface BudgetTotals {
  readonly revenue: Money;
  readonly expenses: Money;
  readonly netIncome: Money;
}

export function totalsOf({ chart }: Books, cells: readonly BudgetCell[]): BudgetTotals {
  const netDebitOf = (counts: (type: Account["type"]) => boolean): Money =>
    totalOf(cells.filter(({ account }) => counts(chart.get(account)?.type ?? "asset")));
  return {
    revenue: -netDebitOf((type) => type === "revenue"),
    expenses: netDebitOf((type) => type === "expense"),
    netIncome: -netDebitOf(isTemporary),
  };
}
