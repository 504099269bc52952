import { dayOf, earlierOf, LAST_DAY, partsOf, type Day } from "../../values/day";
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

function findLastPosting(books: Books, limit: Day): Day | undefined {
  const standing = latestOf(books, (entry) => entry.date <= limit && !cancelledWith(books, entry));
  const end = standing === undefined ? limit : earlierOf(yearEndFrom(books, standing, limit), limit);
  return latestOf(books, ({ date }) => date <= end);
}

/** Forms ask at every keystroke, and finding out takes a few passes over the entries. */
const known = new WeakMap<Books, Map<Day, Day | undefined>>();

/**
 * The date of the last posting up to `limit`, passing over later years that hold only cancelled pairs, as a
 * mistyped year leaves behind. Such a pair changes no balance, so the balances on that day are still the last.
 */
export function lastPostingDay(books: Books, limit = LAST_DAY): Day | undefined {
  if (!books.span || books.span.first > limit) return undefined;
  const byLimit = known.get(books) ?? new Map<Day, Day | undefined>();
  if (!byLimit.has(limit)) known.set(books, byLimit.set(limit, findLastPosting(books, limit)));
  return byLimit.get(limit);
}
