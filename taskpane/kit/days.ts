import {
  addDays,
  dayOf,
  heldDayFrom,
  lastWorkedDay,
  monthEnd,
  monthStart,
  openDayFrom,
  shortDay,
  workingDayOn,
  type Books,
  type Day,
} from "../../src/api";

export { shortDay };

function localDay(moment: Date): Day {
  return dayOf(moment.getFullYear(), moment.getMonth() + 1, moment.getDate());
}

/** By this computer's clock and time zone. */
export function today(): Day {
  return localDay(new Date());
}

/** "Jan 5, 2026, 2:05 PM by Ada", in this computer's time zone. */
export function whenAndWho({ at, by }: { readonly at: string; readonly by: string }): string {
  const when = new Date(at).toLocaleString("en-US", { dateStyle: "medium", timeStyle: "short" });
  return by === "" ? when : `${when} by ${by}`;
}

/** Today, unless the books were rolled forward from a year end that is still to come. */
export function todayIn({ rollover }: Books): Day {
  return heldDayFrom(rollover, today());
}

/** The day that figures start out at. */
export function workingDay(books: Books): Day {
  return workingDayOn(books, today());
}

/** The end of the last month that has both ended and had entries. */
export function lastEndedMonth(books: Books): Day | undefined {
  const latest = lastWorkedDay(books, addDays(monthStart(today()), -1));
  return latest && monthEnd(latest);
}

/** The day itself, or the first day after it that takes postings. */
export function openDay({ periods }: Books, day: Day): Day {
  return openDayFrom(periods, day);
}

/** "Jan 1, 2026 to Mar 31, 2026", "As of Mar 31, 2026", or nothing when it has neither end. */
export function periodInWords({ from, to }: { readonly from?: Day; readonly to?: Day }): string {
  if (from && to) return `${shortDay(from)} to ${shortDay(to)}`;
  if (from) return `From ${shortDay(from)}`;
  return to ? `As of ${shortDay(to)}` : "";
}
