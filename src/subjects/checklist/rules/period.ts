import { ifHeld, requireHeldFrom } from "../../../books/rollover/cut-over";
import {
  addDays,
  laterOf,
  longDay,
  MONTH_NAMES,
  monthEnd,
  monthStart,
  partsOf,
  type Day,
} from "../../../values/day";
import type { Books } from "../../../books/books";
import { fiscalYearEnd, fiscalYearStart, type Company } from "../../../books/company/model";
import { refusal, type Refusal } from "../../../books/refusal";

/** A checklist's period is a month, or the part of one on either side of a fiscal year's end. */
export function periodEnd(company: Company, day: Day): Day {
  const yearEnd = fiscalYearEnd(company, day);
  return monthStart(yearEnd) === monthStart(day) ? yearEnd : monthEnd(day);
}

export function periodStart(company: Company, day: Day): Day {
  return laterOf(monthStart(day), fiscalYearStart(company, day));
}

export interface Period {
  readonly first: Day;
  readonly last: Day;
}

export function periodThrough({ company }: Books, last: Day): Period {
  return { first: periodStart(company, last), last };
}

/** "March 2026", or "April 1 to 5, 2026". */
export function periodName(company: Company, through: Day): string {
  const { year, month, day: last } = partsOf(through);
  const { day: first } = partsOf(periodStart(company, through));
  const days = first === 1 && through === monthEnd(through) ? "" : ` ${first} to ${last},`;
  return `${MONTH_NAMES[month - 1]}${days} ${year}`;
}

/** The ends of the periods from the one that holds `first` to the one that holds `last`. */
export function periodEnds(company: Company, first: Day, last: Day): Day[] {
  const ends: Day[] = [];
  for (let day = first; day <= last;) {
    const end = periodEnd(company, day);
    ends.push(end);
    if (end >= last) break;
    day = addDays(end, 1);
  }
  return ends;
}

export function checkPeriodEnd({ company }: Books, through: Day): Refusal[] {
  const end = periodEnd(company, through);
  if (through === end) return [];
  const message = `A checklist runs to the end of a month or of the fiscal year. Use ${longDay(end)}.`;
  return [refusal("not-period-end", message, "through")];
}

/** For a record that vouches for a period, even one that holds no figure. */
export function checkAttestable(books: Books, through: Day): Refusal[] {
  const { whyNot } = ifHeld(() => requireHeldFrom(books, through));
  return whyNot ? [{ ...whyNot, field: "through" }] : checkPeriodEnd(books, through);
}

export function hasPriorPeriod({ company, span }: Books, through: Day): boolean {
  return span !== undefined && span.first < periodStart(company, through);
}
