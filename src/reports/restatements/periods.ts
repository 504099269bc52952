import type { Books } from "../../books/books";
import { fiscalYearEnd, fiscalYearStart } from "../../books/company/model";
import { heldDayFrom, isBeforeCutOver } from "../../books/rollover/model";
import { addDays, earlierOf, monthEnd, type Day } from "../../values/day";
import type { ReportPeriod } from "../report";

/** The last day of each month that has an entry and of each lock, as far as the day, which is the last. */
function endsThrough({ months, periods, rollover }: Books, through: Day): Day[] {
  const locks = periods.history.map((event) => event.through ?? through);
  const ends = months.map(monthEnd).union(locks).add(through);
  return [...ends].filter((day) => day <= through && !isBeforeCutOver(rollover, day)).sort();
}

/** Each year that these books hold, as far as the day. */
export function yearsThrough(books: Books, through: Day, byCalendar = false): ReportPeriod[] {
  const company = byCalendar ? { ...books.company, fiscalYearStart: "01-01" } : books.company;
  // A fiscal year may end inside a month, whose entries are then of two years.
  const days = [
    ...endsThrough(books, through),
    ...books.months.map((day) => heldDayFrom(books.rollover, day)),
  ];
  const starts = new Set(days.filter((day) => day <= through).map((day) => fiscalYearStart(company, day)));
  return [...starts].sort().map((from) => ({ from, to: earlierOf(fiscalYearEnd(company, from), through) }));
}

/** The year cut at the end of each month and lock, or nothing if that leaves it whole. */
export function stretchesOf(books: Books, year: ReportPeriod): ReportPeriod[] {
  const ends = endsThrough(books, year.to).filter((day) => day >= year.from);
  if (ends.length < 2) return [];
  return ends.map((to, index) => {
    const previous = ends[index - 1];
    return { from: previous ? addDays(previous, 1) : year.from, to };
  });
}
