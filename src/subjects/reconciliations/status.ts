import type { Day } from "../../values/day";
import type { Books } from "../../books/books";
import type { Account } from "../../books/chart/model";
import { accountLedger, type PostedLine } from "../../books/ledger/ledger";
import { predates } from "../../reports/layouts";
import { UNCLEARED_REVERSALS } from "../../reports/shared-changes";
import { idOf } from "../bank/rules/lookup";
import { bankAccounts } from "./accounts";
import { latestReconciliation } from "./rules/items";
import type { Reconciliation } from "./rules/model";
import { cancellingItems, openItems, postedSince } from "./open-items";

export interface ReconciliationStatus {
  readonly account: Account;
  /** The date of its latest reconciled statement. */
  readonly through?: Day;
  /** Lines posted since then and dated on or before that day, but for those that cancel a line that never cleared. */
  readonly late: readonly PostedLine[];
}

function lateLines(books: Books, code: string, latest: Reconciliation): PostedLine[] {
  const since = postedSince(books, code, latest);
  const amongThemselves = cancellingItems(books, since);
  const late = since.filter((item) => !amongThemselves.has(item));
  if (late.length === 0 || predates(books, UNCLEARED_REVERSALS)) return late;
  // Taking back a line that was outstanding leaves all that was agreed with the bank as it was.
  const outstanding = openItems(books, code).filter(({ entry }) => entry.date <= latest.date);
  const cancelling = new Set([...cancellingItems(books, outstanding)].map(idOf));
  return late.filter((item) => !cancelling.has(idOf(item)));
}

export function statusOf(books: Books, account: Account): ReconciliationStatus {
  const latest = latestReconciliation(books, account.code);
  return { account, through: latest?.date, late: latest ? lateLines(books, account.code, latest) : [] };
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
