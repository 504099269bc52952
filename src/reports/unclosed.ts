import type { Books } from "../books/books";
import { accountsOf, isTemporary, type Account } from "../books/chart/model";
import { fiscalYearStart } from "../books/company/model";
import { netDebitOf, type Scope } from "../books/ledger/queries";
import { closingDays } from "../books/periods/earnings";
import { sum } from "../kernel/balance";
import { addDays, type Day } from "../values/day";
import type { Money } from "../values/money";
import { predates } from "./layouts";
import type { Amount } from "./report";
import { PRIOR_EARNINGS_APART } from "./shared-changes";

export const PRIOR_EARNINGS = "Prior years' earnings, not yet closed";

/** The days whose revenue and expenses no close has swept by a day. A part that has no days is left out. */
export interface UnclosedDays {
  /** Those of earlier fiscal years. */
  readonly earlier?: Scope;
  readonly latest?: Scope;
  /** The day of a close during this fiscal year, which has swept earlier years with it. */
  readonly closed?: Day;
}

export function unclosedDaysOn(books: Books, to: Day): UnclosedDays {
  const yearStart = fiscalYearStart(books.company, to);
  const closed = closingDays(books).findLast((day) => day <= to);
  if (closed === to && !books.filter) return { closed };
  // A close may not have swept the lines that pass a filter, so under one they count from the beginning.
  const since = closed && !books.filter ? addDays(closed, 1) : undefined;
  if (closed && closed >= yearStart) return { latest: { from: since, to }, closed };
  return { earlier: { from: since, to: addDays(yearStart, -1) }, latest: { from: yearStart, to } };
}

/** Revenue less expenses of the days. */
export function earningsCell(books: Books, days: Scope | undefined): Amount {
  if (!days) return { amount: 0n };
  const accounts = accountsOf(books.chart).flatMap(({ code, type }) => (isTemporary(type) ? [code] : []));
  return {
    amount: -sum(accounts.map((code) => netDebitOf(books, code, days))),
    trace: { ...days, accounts, includesClosing: true },
  };
}

/** The part of an account's debits less credits that earlier fiscal years left in it, before any close on the day. */
export function priorEarningsAsDayBegins(books: Books, { code, type }: Account, day: Day): Money {
  if (!isTemporary(type) || predates(books, PRIOR_EARNINGS_APART)) return 0n;
  const yearStart = fiscalYearStart(books.company, day);
  const isSwept = closingDays(books).some((closed) => closed >= yearStart && closed < day);
  return isSwept ? 0n : netDebitOf(books, code, { to: addDays(yearStart, -1) });
}

/** The same at the day's end. */
export function priorEarningsIn(books: Books, account: Account, to: Day): Money {
  return closingDays(books).includes(to) ? 0n : priorEarningsAsDayBegins(books, account, to);
}
