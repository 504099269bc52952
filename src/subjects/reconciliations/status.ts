import type { Day } from "../../values/day";
import type { Books } from "../../books/books";
import type { Account } from "../../books/chart/model";
import { accountLedger, type PostedLine } from "../../books/ledger/ledger";
import { bankAccounts } from "./accounts";
import { latestReconciliation } from "./rules/items";
import { cancellingItems, postedSince } from "./open-items";

export interface ReconciliationStatus {
  readonly account: Account;
  /** The date of its latest reconciled statement. */
  readonly through?: Day;
  /** Lines posted since then and dated on or before that day, which changed a balance that had been agreed. */
  readonly late: readonly PostedLine[];
}

export function statusOf(books: Books, account: Account): ReconciliationStatus {
  const latest = latestReconciliation(books, account.code);
  const since = latest ? postedSince(books, account.code, latest) : [];
  const cancelling = cancellingItems(books, since);
  return { account, through: latest?.date, late: since.filter((item) => !cancelling.has(item)) };
}

/** How far each bank and card account that has postings, or is wanted anyway, is reconciled, in the order of the chart. */
export function reconciliationStatuses(
  books: Books,
  isWanted?: (account: Account) => boolean,
): ReconciliationStatus[] {
  return bankAccounts(books)
    .filter((account) => Boolean(accountLedger(books, account.code)?.lines.length) || isWanted?.(account))
    .map((account) => statusOf(books, account));
}
