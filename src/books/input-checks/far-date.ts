import { addMonths, isDay, monthStart, type Day } from "../../values/day";
import type { Books } from "../books";

const NEAR_MONTHS = 6;

/** Whether the books have entries, but none within six months of the day: most often a mistyped year. */
export function isFarDate({ months }: Books, day: Day): boolean {
  if (months.isEmpty() || !isDay(day)) return false;
  for (let offset = -NEAR_MONTHS; offset <= NEAR_MONTHS; offset++) {
    if (months.has(addMonths(monthStart(day), offset))) return false;
  }
  return true;
}
