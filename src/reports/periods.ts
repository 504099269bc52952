import type { Books } from "../books/books";
import { fiscalYearEnd, fiscalYearStart } from "../books/company/model";
import {
  addDays,
  addMonths,
  daysBetween,
  earlierOf,
  laterOf,
  longDay,
  monthEnd,
  monthStart,
  partsOf,
  shortMonth,
  type Day,
} from "../values/day";
import { predates, STAMP_AT_FOOT } from "./layouts";
import type { ReportPeriod } from "./report";

/** Undefined unless the period is of whole months. */
function wholeMonthsIn({ from, to }: ReportPeriod): number | undefined {
  return from === monthStart(from) && to === monthEnd(to) ? monthCount({ from, to }) : undefined;
}

/** How many calendar months the period touches. */
export function monthCount({ from, to }: ReportPeriod): number {
  const [first, last] = [partsOf(from), partsOf(to)];
  return (last.year - first.year) * 12 + last.month - first.month + 1;
}

/** The period cut at each month's end. */
export function monthsOf(period: ReportPeriod): ReportPeriod[] {
  return Array.from({ length: monthCount(period) }, (_, index) => {
    const start = addMonths(monthStart(period.from), index);
    return { from: laterOf(start, period.from), to: earlierOf(monthEnd(start), period.to) };
  });
}

/**
 * The like period before. One that starts on a month's first day goes back by whole months, so that
 * March 1 to 15 is set against February 1 to 15. Any other goes back by its number of days.
 */
export function priorPeriod({ from, to }: ReportPeriod): ReportPeriod {
  if (from !== monthStart(from)) {
    const days = daysBetween(from, to) + 1;
    return { from: addDays(from, -days), to: addDays(to, -days) };
  }
  const months = monthCount({ from, to });
  return {
    from: addMonths(from, -months),
    to: to === monthEnd(to) ? addDays(from, -1) : addMonths(to, -months),
  };
}

/** The same days a year before. A month's last day stays one, as February's may not. */
export function yearEarlier({ from, to }: ReportPeriod): ReportPeriod {
  const end = addMonths(to, -12);
  return { from: addMonths(from, -12), to: to === monthEnd(to) ? monthEnd(end) : end };
}

export function asOf(day: Day): string {
  return `As of ${longDay(day)}`;
}

/** For a period that is known to be a fiscal or a calendar year, or a part of one. */
export function forYearOrPart(period: ReportPeriod): string {
  const months = wholeMonthsIn(period);
  const ended = `ended ${longDay(period.to)}`;
  if (months === 1) return `For the month ${ended}`;
  if (months === 12) return `For the year ${ended}`;
  return `For the period from ${longDay(period.from)} through ${longDay(period.to)}`;
}

const MONTHS_IN_WORDS = "two three four five six seven eight nine ten eleven twelve".split(" ");

/** "For the three months ended March 31, 2026", or the two days in full. Only a fiscal year is "the year". */
export function forPeriod(period: ReportPeriod, books: Books): string {
  if (predates(books, STAMP_AT_FOOT)) return forYearOrPart(period);
  const { from, to } = period;
  const isFiscalYear = from === fiscalYearStart(books.company, to) && to === fiscalYearEnd(books.company, to);
  if (isFiscalYear) return `For the year ended ${longDay(to)}`;
  const months = MONTHS_IN_WORDS[(wholeMonthsIn(period) ?? 0) - 2];
  return months ? `For the ${months} months ended ${longDay(to)}` : forYearOrPart(period);
}

/** For a column's header: "Mar 2026", "Jan – Mar 2026", "Mar 1 – 15, 2026" or "Jan 1 – Mar 15, 2026". */
export function shortPeriod(period: ReportPeriod): string {
  const [first, last] = [partsOf(period.from), partsOf(period.to)];
  const [firstMonth, lastMonth] = [period.from, period.to].map((day) => shortMonth(day).slice(0, 3));
  const isOneYear = first.year === last.year;
  const months = wholeMonthsIn(period);
  if (months === 1) return shortMonth(period.to);
  if (months) return `${isOneYear ? firstMonth : shortMonth(period.from)} – ${shortMonth(period.to)}`;
  const end = `${last.day}, ${last.year}`;
  if (period.from === period.to) return `${lastMonth} ${end}`;
  if (monthCount(period) === 1) return `${firstMonth} ${first.day} – ${end}`;
  return `${firstMonth} ${first.day}${isOneYear ? "" : `, ${first.year}`} – ${lastMonth} ${end}`;
}
