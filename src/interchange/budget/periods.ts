import type { Value } from "../../values/cell";
import { fromSerial, monthEnd, monthStart, partsOf, type DateSystem, type Day } from "../../values/day";
import { monthOfName, readDay, type DayOrder } from "../../values/typed-day";

/** A column that is headed by a month or a quarter. */
export interface PeriodHeading {
  readonly column: number;
  /** Of its first month, from 1. */
  readonly month: number;
  readonly year?: number;
  /** How many months it stands for. */
  readonly length: number;
}

export interface Calendar {
  readonly dateSystem: DateSystem;
  /** The month, from 1, in which the fiscal year starts. */
  readonly firstMonth: number;
}

type Period = Omit<PeriodHeading, "column">;

/** A column of something other than the plan. */
export const NOT_THE_BUDGET = /actual|prior|previous|last|variance|over budget|remaining|%/i;

const FILLER = /\b(budget(ed)?|forecast|plan(ned)?|amount|usd)\b|[()$]/gi;
const NAMED_MONTH = /^(?:(\d{4}|\d\d)[\s./-]*)?(\p{L}+)\.?[\s,./'’-]*(\d{4}|\d\d)?$/u;
const NUMBERED_MONTH = /^(?:(\d\d?)[./-](20[1-9]\d)|(20\d\d)[/m-](\d\d?))$/i;
const FISCAL_MONTH = /^(?:month|period|[mp])\s*(\d\d?)$/i;
const QUARTER = /\b(?:q|qtr|quarter)\s*([1-4])\b|\b([1-4])(?:st|nd|rd|th)?\s*(?:q|qtr|quarter)\b/i;
const LONGEST_HEADING = 60;
const LIKELY_DAYS = { first: "1990-01-01", last: "2100-12-31" };

const aMonth = (month: number, year?: number): Period | undefined =>
  month >= 1 && month <= 12 ? { month, year, length: 1 } : undefined;

function fiscalPeriod({ firstMonth }: Calendar, monthsBefore: number, length: number): Period | undefined {
  const isInYear = monthsBefore >= 0 && monthsBefore < 12;
  return isInYear ? { month: ((firstMonth - 1 + monthsBefore) % 12) + 1, length } : undefined;
}

function periodInWords(heading: string, order: DayOrder, calendar: Calendar): Period | undefined {
  if (heading.length > LONGEST_HEADING || NOT_THE_BUDGET.test(heading)) return undefined;
  const text = heading.replace(FILLER, " ").trim();
  const quarter = QUARTER.exec(text);
  if (quarter) return fiscalPeriod(calendar, (Number(quarter[1] ?? quarter[2]) - 1) * 3, 3);
  const fiscal = FISCAL_MONTH.exec(text);
  if (fiscal) return fiscalPeriod(calendar, Number(fiscal[1]) - 1, 1);
  const numbered = NUMBERED_MONTH.exec(text);
  if (numbered) return aMonth(Number(numbered[1] ?? numbered[4]), Number(numbered[2] ?? numbered[3]));
  const [, before, name = "", year = before] = NAMED_MONTH.exec(text) ?? [];
  const month = monthOfName(name);
  if (month) return aMonth(month, year === undefined ? undefined : Number(year.padStart(4, "20")));
  // An amount such as 1,001.25 would otherwise read as a date.
  if (!/\d[./-]\d\d?[./-]\d|\p{L}/u.test(text)) return undefined;
  const typed = readDay(text, { dateSystem: calendar.dateSystem, order });
  return typed.kind === "day" ? aMonth(partsOf(typed.day).month, partsOf(typed.day).year) : undefined;
}

function likelyDay(cell: Value, dateSystem: DateSystem): Day | undefined {
  const day = /^\d{5}$/.test(String(cell)) ? fromSerial(Number(cell), dateSystem) : undefined;
  return day && day >= LIKELY_DAYS.first && day <= LIKELY_DAYS.last ? day : undefined;
}

/** A date cell is only a number, so numbers count as dates when they start or end months, or are a month apart. */
function datedHeadings(cells: readonly Value[], { dateSystem }: Calendar): PeriodHeading[] {
  const dates = cells.flatMap((cell, column) => {
    const date = column > 0 && likelyDay(cell, dateSystem);
    return date ? [{ date, column, ...partsOf(date) }] : [];
  });
  if ([monthStart, monthEnd].some((edgeOf) => dates.every(({ date }) => date === edgeOf(date)))) {
    return dates.map(({ column, month, year }) => ({ column, month, year, length: 1 }));
  }
  const [first, second] = dates;
  const areMonthly =
    first &&
    second &&
    dates.every(({ day, month }, at) => day === first.day && (month - first.month - at) % 12 === 0);
  // Excel takes a typed "Jan-27" for the 27th of January in the year of the typing, so the year can't be trusted.
  return areMonthly ? dates.map(({ column, month }) => ({ column, month, length: 1 })) : [];
}

function distinctCount(headings: readonly PeriodHeading[]): number {
  return new Set(headings.map(({ year, month }) => `${year} ${month}`)).size;
}

/** The months of a row or, where it has none, its quarters. Of 01/02/2027, the part that varies is the month. */
export function periodHeadings(cells: readonly Value[], calendar: Calendar): PeriodHeading[] {
  const inOrder = (order: DayOrder): PeriodHeading[] => {
    const found = cells.flatMap((cell, column) => {
      const period = typeof cell === "string" ? periodInWords(cell, order, calendar) : undefined;
      return period && column > 0 ? [{ ...period, column }] : [];
    });
    const months = found.filter(({ length }) => length === 1);
    return months.length > 0 ? months : found;
  };
  const readings = [inOrder("mdy"), inOrder("dmy"), datedHeadings(cells, calendar)];
  return readings.reduce((best, each) => (distinctCount(each) > distinctCount(best) ? each : best));
}

/** Gives each heading a year. One that has none is the next such month after the heading before it. */
export function withYears(headings: readonly PeriodHeading[], firstYear: number): Required<PeriodHeading>[] {
  const dated: Required<PeriodHeading>[] = [];
  for (const heading of headings) {
    const before = dated.at(-1);
    const following = before ? before.year + Number(heading.month < before.month) : firstYear;
    dated.push({ ...heading, year: heading.year ?? following });
  }
  return dated;
}
