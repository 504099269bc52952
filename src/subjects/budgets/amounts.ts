import type { Books } from "../../books/books";
import { isDebitNormal, type Account } from "../../books/chart/model";
import { matchesFilter } from "../../books/dimensions/filter";
import type { Tags } from "../../books/dimensions/model";
import { partsOfLine, withCurrentTags } from "../../books/dimensions/parts";
import type { Scope } from "../../books/ledger/queries";
import { normalBalance, sum } from "../../kernel/balance";
import { committed } from "../../kernel/budgets";
import { net } from "../../kernel/entry";
import type { Day } from "../../values/day";
import { groupsByKey } from "../../values/lists";
import type { Money } from "../../values/money";
import { monthOf } from "../../values/month";
import { holdsOpenOn } from "../holds/rules/model";
import { survivorOf } from "../reclassification/rules/merges";
import { homeOf } from "./rules/merged";
import { currentCells, type BudgetCell, type BudgetVersion } from "./rules/model";

interface Index {
  /** Those that its tags are spelled by. */
  readonly dimensions: Books["dimensions"];
  readonly byAccount: ReadonlyMap<string, readonly BudgetCell[]>;
}

const indexes = new WeakMap<BudgetVersion, Index>();

function recordedOn(books: Books, version: BudgetVersion, code: string): readonly BudgetCell[] {
  let index = indexes.get(version);
  if (index?.dimensions !== books.dimensions) {
    const byAccount = groupsByKey(currentCells(books, version).values(), ({ account }) => account);
    index = { dimensions: books.dimensions, byAccount };
    indexes.set(version, index);
  }
  return index.byAccount.get(code) ?? [];
}

function cellsOn(books: Books, version: BudgetVersion, code: string): readonly BudgetCell[] {
  if (books.merges.isEmpty()) return recordedOn(books, version, code);
  const merged = [...books.merges.keys()].filter((from) => survivorOf(books, from)?.code === code);
  return [...new Set([code, ...merged])]
    .flatMap((each) => recordedOn(books, version, each))
    .filter((cell) => homeOf(books, cell) === code);
}

function passes(books: Books, { project, filter }: Scope, tags: Tags): boolean {
  const isOfProject = project === undefined || tags.project === project;
  return isOfProject && matchesFilter(books.filter, tags) && matchesFilter(filter, tags);
}

/** The account's own budget on its normal side. Every month that the scope touches counts in whole. */
export function budgetOf(books: Books, version: BudgetVersion, account: Account, scope: Scope): Money {
  const { from, to } = scope;
  const counts = (cell: BudgetCell): boolean =>
    (from === undefined || cell.month >= monthOf(from)) &&
    (to === undefined || cell.month <= monthOf(to)) &&
    passes(books, scope, cell);
  const cells = cellsOn(books, version, account.code).filter(counts);
  return normalBalance(sum(cells.map(({ netDebit }) => netDebit)), isDebitNormal(account.type));
}

/** What the holds that are open on the day use up of each account's own budget. */
export function commitmentsOn(books: Books, day: Day): (account: Account) => Money {
  const uses = holdsOpenOn(books, day).flatMap(({ lines }) => {
    const parts = withCurrentTags(books, lines).flatMap(partsOfLine);
    const passing = parts.filter((line) => matchesFilter(books.filter, line));
    return [...groupsByKey(passing, ({ account }) => survivorOf(books, account)?.code)];
  });
  const byAccount = groupsByKey(uses, ([code]) => code);
  return ({ code, type }) =>
    committed((byAccount.get(code) ?? []).map(([, lines]) => normalBalance(net(lines), isDebitNormal(type))));
}
