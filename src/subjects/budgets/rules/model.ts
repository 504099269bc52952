import { List, type Map, type OrderedMap } from "immutable";
import type { Books } from "../../../books/books";
import { currentTags } from "../../../books/dimensions/lookup";
import type { Dimensions } from "../../../books/dimensions/model";
import { tagsKey } from "../../../books/dimensions/shares";
import type { Stamp } from "../../../books/stamp";
import type { Month } from "../../../values/month";
import type { Money } from "../../../values/money";

/** What tells one amount of a budget from another. */
export interface CellPlace {
  readonly account: string;
  readonly month: Month;
  readonly dimensions?: Dimensions;
}

export interface BudgetCell extends CellPlace {
  /** Debits less credits, so that retyping an account changes the planned profit no more than the actual one. */
  readonly netDebit: Money;
}

/** By `keyOf`. None is zero, and their order means nothing. */
export type BudgetCells = Map<string, BudgetCell>;

/** The whole budget as one recording left it. */
export interface BudgetVersion {
  /** From 1. */
  readonly number: number;
  readonly stamp: Stamp;
  readonly note?: string;
  /** The number of the earlier version that it brought back. */
  readonly restores?: number;
  readonly cells: BudgetCells;
}

export interface Budget {
  readonly name: string;
  readonly formerNames: readonly string[];
  readonly earlier: List<BudgetVersion>;
  readonly current: BudgetVersion;
  readonly isWithdrawn: boolean;
}

declare module "../../../books/books" {
  interface Books {
    /** By name in lower case. The one that was set last is last. */
    readonly budgets: OrderedMap<string, Budget>;
  }
}

/** The same for the cells of one row of a sheet: one account with one set of tags. */
export function rowKeyOf(place: Omit<CellPlace, "month">): string {
  return `${tagsKey(place)} ${place.account}`;
}

export function keyOf(place: CellPlace): string {
  return `${place.month} ${rowKeyOf(place)}`;
}

/** The version's cells with their tags in today's spelling. A rename never makes two values one. */
export function currentCells(books: Books, { cells }: BudgetVersion): BudgetCells {
  const isCurrent = ({ dimensions }: BudgetCell): boolean => currentTags(books, dimensions) === dimensions;
  if (cells.every(isCurrent)) return cells;
  return cells.mapEntries(([, cell]) => {
    const current = { ...cell, dimensions: currentTags(books, cell.dimensions) };
    return [keyOf(current), current];
  });
}

export function budgetNamed({ budgets }: Books, name: string): Budget | undefined {
  return budgets.get(name.toLowerCase());
}

/** Oldest first. */
export function versionsOf({ earlier, current }: Budget): BudgetVersion[] {
  return [...earlier, current];
}

export function versionNumbered(budget: Budget, number: number): BudgetVersion | undefined {
  return versionsOf(budget)[number - 1];
}

/** The one that was set last, of those that aren't withdrawn. */
export function latestBudget({ budgets }: Books): Budget | undefined {
  return budgets.findLast(({ isWithdrawn }) => !isWithdrawn);
}

/** Adds a version, which makes the budget the latest and takes back any withdrawal. */
export function withVersion(books: Books, name: string, version: Omit<BudgetVersion, "number">): Books {
  const key = name.toLowerCase();
  const before = books.budgets.get(key);
  const earlier = before ? before.earlier.push(before.current) : List<BudgetVersion>();
  const current = { ...version, number: earlier.size + 1 };
  const budget = { name, formerNames: [], ...before, earlier, current, isWithdrawn: false };
  return { ...books, budgets: books.budgets.delete(key).set(key, budget) };
}
