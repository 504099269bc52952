import { addDays, addMonths, FIRST_DAY, isDay, LAST_DAY, laterOf, type Day } from "../../values/day";

export interface Company {
  readonly name: string;
  /** ISO 4217. */
  readonly currency: string;
  /** How many decimals the currency has. */
  readonly digits: number;
  /** MM-DD. */
  readonly fiscalYearStart: string;
}

/** Before `create`. It counts in cents, for the functions that need no books. */
export const NO_COMPANY: Company = { name: "", currency: "USD", digits: 2, fiscalYearStart: "01-01" };

function unboundedYearStart(company: Company, day: Day): Day {
  const start = `${day.slice(0, 4)}-${company.fiscalYearStart}`;
  return start <= day ? start : addMonths(start, -12);
}

/** The first day of the fiscal year that holds the day. */
export function fiscalYearStart(company: Company, day: Day): Day {
  return laterOf(unboundedYearStart(company, day), FIRST_DAY);
}

/** The last day of that year, or the last that the books take, since a later one wouldn't compare as text. */
export function fiscalYearEnd(company: Company, day: Day): Day {
  const end = addDays(addMonths(unboundedYearStart(company, day), 12), -1);
  return isDay(end) ? end : LAST_DAY;
}
