import { monthEnd } from "../../src/api";
import { firstDayOf, monthAfter, monthInWords, type Month } from "../../src/subjects/budgets/api";
import type { Period } from "../kit/period-fields";

/** "Jan 2027 to Dec 2027", from the earliest of the months to the latest. */
export function monthsInWords(months: readonly Month[]): string {
  const sorted = months.toSorted();
  const ends = new Set([...sorted.slice(0, 1), ...sorted.slice(-1)]);
  return [...ends].map(monthInWords).join(" to ") || "No amounts";
}

export function yearInWords(first: Month): string {
  return monthsInWords([first, monthAfter(first, 11)]);
}

export function daysOf(first: Month, last = first): Period {
  return { from: firstDayOf(first), to: monthEnd(firstDayOf(last)) };
}
