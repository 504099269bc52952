import type { Balance } from "../../kernel/closing";
import type { Day } from "../../values/day";
import type { Books } from "../books";
import { accountsOf, isTemporary } from "../chart/model";
import { roleAccount } from "../chart/roles";
import { sectionOf } from "../chart/sections";
import type { Entry, Line } from "../entries/model";
import { netDebitOf } from "../ledger/queries";

/** The revenue and expense balances that a close through the day would sweep. */
export function unclosedBalances(books: Books, through: Day): Balance[] {
  return accountsOf(books.chart)
    .filter((account) => isTemporary(account.type))
    .map(({ code }) => ({ account: code, netDebit: netDebitOf(books, code, { to: through }) }));
}

/** The balances of the distributions section, which a close into retained earnings sweeps too. */
export function distributionBalances(books: Books, through: Day): Balance[] {
  const { chart } = books;
  const retained = roleAccount(books, "retainedEarnings");
  return accountsOf(chart)
    .filter((account) => sectionOf(chart, account) === "distributions" && account.code !== retained)
    .map(({ code }) => ({ account: code, netDebit: netDebitOf(books, code, { to: through }) }));
}

/** Whether the line is one by which a close moved distributions. No other line of a closing entry has a memo. */
export function sweepsDistributions(entry: Entry, line: Line): boolean {
  return entry.closing === true && line.memo !== undefined;
}

/** The last day of each close, in order. */
export function closingDays({ periods }: Books): Day[] {
  return periods.history.toArray().flatMap(({ action, through }) => (action === "close" && through) || []);
}
