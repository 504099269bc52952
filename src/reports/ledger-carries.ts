import type { Books } from "../books/books";
import type { Account } from "../books/chart/model";
import { fiscalYearEnd } from "../books/company/model";
import type { Entry } from "../books/entries/model";
import { closingDays } from "../books/periods/earnings";
import { addDays, compareDays, earlierOf, type Day } from "../values/day";
import type { Money } from "../values/money";
import type { ReportPeriod } from "./report";
import { priorEarningsAsDayBegins } from "./unclosed";

/** A point in a ledger's period at which earlier years' earnings are set apart, or come back to be closed. */
export interface Carry {
  readonly day: Day;
  /** It comes just before the day's closing entry, where a new year comes before all of its day. */
  readonly isClose: boolean;
}

/** The period's new fiscal years and closes, in order. */
export function carriesIn(books: Books, { from, to }: ReportPeriod): Carry[] {
  const closes = closingDays(books).filter((day) => day >= from && day <= to);
  const carries = closes.map((day) => ({ day, isClose: true }));
  // After the year of the last entry, there is nothing more to set apart.
  const last = earlierOf(addDays(to, -1), fiscalYearEnd(books.company, books.span?.last ?? from));
  for (
    let end = fiscalYearEnd(books.company, from);
    end <= last;
    end = fiscalYearEnd(books.company, addDays(end, 1))
  ) {
    carries.push({ day: addDays(end, 1), isClose: false });
  }
  return carries.sort((a, b) => compareDays(a.day, b.day) || Number(a.isClose) - Number(b.isClose));
}

export function comesBefore({ day, isClose }: Carry, entry: Entry): boolean {
  return day < entry.date || (day === entry.date && (!isClose || entry.closing === true));
}

/** What of the account's debits less credits stands apart from then on. */
export function apartAfter(books: Books, account: Account, { day, isClose }: Carry): Money {
  return isClose ? 0n : priorEarningsAsDayBegins(books, account, day);
}
