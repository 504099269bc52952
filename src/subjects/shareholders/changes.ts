import type { Books } from "../../books/books";
import { accountsOf, isTemporary, type Account } from "../../books/chart/model";
import { roleAccount } from "../../books/chart/roles";
import { givenSectionOf, sectionOf } from "../../books/chart/sections";
import { unfiltered } from "../../books/dimensions/filter";
import { narrowedEntry } from "../../books/dimensions/passing";
import { sourceOf, staysWithinEquity } from "../../books/entries/lookup";
import type { Entry } from "../../books/entries/model";
import { entriesIn } from "../../books/ledger/queries";
import { net } from "../../kernel/entry";
import type { ReportPeriod } from "../../reports/report";
import { groupsOf } from "../../values/lists";
import type { Money } from "../../values/money";
import { asReclassified } from "../reclassification/queries";

export type ChangeKind = "broughtForward" | "contributions" | "distributions" | "transfers" | "other";

/** What one entry credits to one account of equity, other than by earning it. */
export interface EquityChange {
  readonly kind: ChangeKind;
  readonly account: Account;
  readonly amount: Money;
}

/** The statement's two columns. Distributions and the earnings that aren't closed count with the retained ones. */
export const COMPONENTS = ["capital", "retained"] as const;
export type Component = (typeof COMPONENTS)[number];

export function componentOf(books: Books, account: Account): Component {
  const isCapital =
    sectionOf(books.chart, account) === "capital" && account.code !== roleAccount(books, "retainedEarnings");
  return isCapital ? "capital" : "retained";
}

/** The accounts whose balances make up equity. */
export function equityAccounts({ chart }: Books): Account[] {
  return accountsOf(chart).filter(({ type }) => type === "equity" || isTemporary(type));
}

function kindOf(books: Books, entry: Entry, account: Account, amount: Money): ChangeKind {
  if (entry.opening) return "broughtForward";
  if (entry.closing || staysWithinEquity(books, entry)) return "transfers";
  if (sectionOf(books.chart, account) === "distributions") return "distributions";
  if (componentOf(books, account) === "retained") return "other";
  // A reversal subtracts from its original's line.
  if (amount > 0n !== sourceOf(books, entry).isUndoing) return "contributions";
  // What is paid out of capital buys shares back. Where nobody has said which accounts are for draws, it may be one.
  const isClassified = books.chart.some(({ section }) => section === "distributions");
  return isClassified || givenSectionOf(books.chart, account) ? "other" : "distributions";
}

function changesBy(books: Books, entry: Entry, accounts: ReadonlyMap<string, Account>): EquityChange[] {
  // The whole entry says what kind of change it is, and a filter only which lines count.
  const lines = narrowedEntry(books, entry).lines.filter((line) => accounts.has(line.account));
  return groupsOf(lines, ({ account }) => account).flatMap((own) => {
    const [account, amount] = [accounts.get(own[0].account), -net(own)];
    if (!account || (isTemporary(account.type) && !entry.closing)) return [];
    return [{ kind: kindOf(books, entry, account, amount), account, amount }];
  });
}

/** With the period's net income, they take equity from its beginning to its end. */
export function equityChangesIn(books: Books, { from, to }: ReportPeriod): EquityChange[] {
  const accounts = new Map(equityAccounts(books).map((account) => [account.code, account]));
  return asReclassified(books, entriesIn(unfiltered(books), { from, to })).flatMap((entry) =>
    changesBy(books, entry, accounts),
  );
}
