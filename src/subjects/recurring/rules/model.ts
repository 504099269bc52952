import type { OrderedMap } from "immutable";
import { addDays, addMonths, isDay, monthEnd, type Day } from "../../../values/day";
import type { NewEntry } from "../../../books/entries/model";

export const FREQUENCIES = [
  "week",
  "twoWeeks",
  "month",
  "monthEnd",
  "quarter",
  "quarterEnd",
  "year",
] as const;
export type Frequency = (typeof FREQUENCIES)[number];

interface Rhythm {
  /** Follows "every". */
  readonly words: string;
  /** Counted from the start, so that the 31st comes back after a short month. */
  readonly nth: (start: Day, count: number) => Day;
}

export const RHYTHMS: Record<Frequency, Rhythm> = {
  week: { words: "week", nth: (start, count) => addDays(start, 7 * count) },
  twoWeeks: { words: "two weeks", nth: (start, count) => addDays(start, 14 * count) },
  month: { words: "month", nth: addMonths },
  monthEnd: { words: "month end", nth: (start, count) => monthEnd(addMonths(start, count)) },
  quarter: { words: "quarter", nth: (start, count) => addMonths(start, 3 * count) },
  quarterEnd: { words: "quarter end", nth: (start, count) => monthEnd(addMonths(start, 3 * count)) },
  year: { words: "year", nth: (start, count) => addMonths(start, 12 * count) },
};

export type Template = Omit<NewEntry, "date">;

export interface Recurring {
  readonly id: string;
  readonly template: Template;
  readonly start: Day;
  readonly every: Frequency;
  readonly until?: Day;
  /** Each entry reverses on the first of the next month. */
  readonly isAccrual: boolean;
  /** How many of its dates have been posted or skipped. */
  readonly taken: number;
  readonly isStopped: boolean;
}

/** The next date that is neither posted nor skipped, or the one so many after it. Undefined past the end. */
export function nextDate({ start, every, until, taken, isStopped }: Recurring, ahead = 0): Day | undefined {
  const day = RHYTHMS[every].nth(start, taken + ahead);
  return !isStopped && isDay(day) && day <= (until ?? day) ? day : undefined;
}

/** At most `most` of the dates that are due through the day. */
export function datesDue(recurring: Recurring, through: Day, most: number): Day[] {
  const days: Day[] = [];
  while (days.length < most) {
    const day = nextDate(recurring, days.length);
    if (day === undefined || day > through) break;
    days.push(day);
  }
  return days;
}

export const RECURRING_ORIGIN = "recurring:";
export const recurringOrigin = (id: string): string => RECURRING_ORIGIN + id;
export const ACCRUAL_ORIGIN = "accrual";

declare module "../../../books/books" {
  interface Books {
    readonly recurring: OrderedMap<string, Recurring>;
  }
}
