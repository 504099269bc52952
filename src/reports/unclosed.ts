import type { Books } from "../books/books";
import { accountsOf, isTemporary } from "../books/chart/model";
import { fiscalYearStart } from "../books/company/model";
import { netDebitOf, type Scope } from "../books/ledger/queries";
import { closingDays } from "../books/periods/earnings";
import { sum } from "../kernel/balance";
import { addDays, type Day } from "../values/day";
import type { Amount } from "./report";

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
  if (closed === to) return { closed };
  const since = closed && addDays(closed, 1);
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
