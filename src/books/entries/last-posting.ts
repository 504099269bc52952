import { dayOf, earlierOf, LAST_DAY, monthStart, partsOf, type Day } from "../../values/day";
import type { Books } from "../books";
import { fiscalYearEnd } from "../company/model";
import { heldDayFrom } from "../rollover/model";
import { entryNumbered, reversalOf, stands } from "./lookup";
import type { Entry } from "./model";

/** The other of a cancelled pair, which is an entry and the reversal that still undoes it. */
function cancelledWith(books: Books, entry: Entry): Entry | undefined {
  return stands(books, entry) ? entryNumbered(books, entry.reverses ?? 0) : reversalOf(books, entry);
}

function latestOf(books: Books, isWanted: (entry: Entry) => boolean): Day | undefined {
  let latest = "";
  books.entries.forEach((entry) => {
    if (entry.date > latest && isWanted(entry)) latest = entry.date;
  });
  return latest === "" ? undefined : heldDayFrom(books.rollover, latest);
}

/** The last date after `day`, up to `limit`, that has an entry. Pairs that are cancelled after `day` don't count. */
export function lastPostingAfter(books: Books, day: Day, limit = LAST_DAY): Day | undefined {
  if (!books.span || books.span.last <= day) return undefined;
  return latestOf(books, (entry) => {
    if (entry.date <= day || entry.date > limit) return false;
    const other = cancelledWith(books, entry);
    return other === undefined || other.date <= day;
  });
}

/** The end of the day's year, or of a later one if a cancelled pair would otherwise be split. */
function yearEndFrom(books: Books, day: Day, limit: Day): Day {
  // Most reports go by the fiscal year, and a Form 1099 by the calendar.
  const end = earlierOf(fiscalYearEnd(books.company, day), dayOf(partsOf(day).year, 12, 31));
  const later = lastPostingAfter(books, end, limit);
  return later === undefined ? end : yearEndFrom(books, later, limit);
}

function lastStandingDay(books: Books, limit: Day): Day | undefined {
  return latestOf(books, (entry) => entry.date <= limit && !cancelledWith(books, entry));
}

/** Forms ask at every keystroke, and finding out takes a few passes over the entries. */
function remembered<Answer>(
  find: (books: Books, limit: Day) => Answer,
): (books: Books, limit?: Day) => Answer {
  const known = new WeakMap<Books, Map<Day, { answer: Answer }>>();
  return (books, limit = LAST_DAY) => {
    const byLimit = known.get(books) ?? new Map<Day, { answer: Answer }>();
    const found = byLimit.get(limit) ?? { answer: find(books, limit) };
    known.set(books, byLimit.set(limit, found));
    return found.answer;
  };
}

/**
 * The date of the last posting up to `limit`, passing over later years that hold only cancelled pairs, as a
 * mistyped year leaves behind. Such a pair changes no balance, so the balances on that day are still the last.
 * A pair in the same year counts, since an undated ledger has always listed it.
 */
export const lastPostingDay = remembered((books, limit) => {
  if (!books.span || books.span.first > limit) return undefined;
  const standing = lastStandingDay(books, limit);
  const end = standing === undefined ? limit : earlierOf(yearEndFrom(books, standing, limit), limit);
  return latestOf(books, ({ date }) => date <= end);
});

/** How far the bookkeeping has got by `limit`. No cancelled pair that lies wholly after the rest counts. */
export const lastWorkedDay = remembered((books, limit) => {
  const standing = lastStandingDay(books, limit);
  if (standing === undefined) return lastPostingDay(books, limit);
  return lastPostingAfter(books, standing, limit) ?? standing;
});

/** The first days of the months that have an entry besides cancelled pairs. */
export const workedMonths = remembered((books) => {
  if (books.reversals.isEmpty()) return books.months;
  const months = new Set<Day>();
  books.entries.forEach((entry) => {
    if (!cancelledWith(books, entry)) months.add(monthStart(entry.date));
  });
  return books.months.filter((month) => months.has(month));
});
