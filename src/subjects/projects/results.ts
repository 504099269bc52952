import { sum } from "../../kernel/balance";
import { unrecoveredCost } from "../../kernel/projects";
import type { Day } from "../../values/day";
import type { Money } from "../../values/money";
import type { Books } from "../../books/books";
import { accountsOf, type Account } from "../../books/chart/model";
import { activityOf, type Scope } from "../../books/ledger/queries";
import type { Project } from "./rules/model";

export function accountsOfType(books: Books, type: "revenue" | "expense"): Account[] {
  return accountsOf(books.chart).filter((account) => account.type === type);
}

/** Closing entries are left out. Without a project in the scope, it is of the whole books. */
export function resultOf(books: Books, scope: Scope): { revenue: Money; expenses: Money } {
  const total = (type: "revenue" | "expense"): Money =>
    sum(accountsOfType(books, type).map((account) => activityOf(books, account, scope)));
  return { revenue: total("revenue"), expenses: total("expense") };
}

/** Over everything through the day, whatever the period. Only work on spec has any. */
export function unrecoveredOf(books: Books, { id, onSpec }: Project, to?: Day): Money {
  const { revenue, expenses } = resultOf(books, { project: id, to });
  return onSpec ? unrecoveredCost(revenue, expenses) : 0n;
}
