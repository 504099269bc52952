import { addMonths, isDay, shortMonth, type Day } from "./day";

/** YYYY-MM. Like days, months compare as text. */
export type Month = string;

export function firstDayOf(month: Month): Day {
  return `${month}-01`;
}

export function isMonth(text: string): boolean {
  return isDay(firstDayOf(text));
}

export function monthOf(day: Day): Month {
  return day.slice(0, -3);
}

/** So many months, starting with the first. */
export function monthsFrom(first: Month, count: number): Month[] {
  return Array.from({ length: count }, (_, index) => monthAfter(first, index));
}

export function monthAfter(month: Month, count: number): Month {
  return monthOf(addMonths(firstDayOf(month), count));
}

/** "Jan 2027". */
export function monthInWords(month: Month): string {
  return shortMonth(firstDayOf(month));
}
