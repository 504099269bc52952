import type { Value } from "./cell";
import { type DateSystem, type Day, dayOf, daysBetween, fromSerial, isDay, longDay } from "./day";

/** The order of day, month and year in a date that is all figures. */
export type DayOrder = "mdy" | "dmy" | "ymd";

export interface DayReading {
  readonly order: DayOrder;
  readonly day: Day;
}

export type TypedDay =
  | { readonly kind: "blank" }
  | { readonly kind: "day"; readonly day: Day }
  | { readonly kind: "ambiguous"; readonly readings: readonly DayReading[]; readonly message: string }
  /** A day and a month, such as "Jan. 1", that wait for a `year`. */
  | { readonly kind: "yearless"; readonly message: string }
  | { readonly kind: "unreadable"; readonly message: string };

export interface DayStyle {
  readonly dateSystem: DateSystem;
  /** Without it, 01/02/2026 is ambiguous. With it, a date in the other order is unreadable. */
  readonly order?: DayOrder;
  /** For dates written without one. */
  readonly year?: number;
}

const USUAL_ORDERS: readonly DayOrder[] = ["mdy", "dmy"];
const LONGEST_DATE = 80;
const LEAP_YEAR = 2000;
const TIME =
  /(?:T|,?\s+(?:at\s+)?)\d{1,2}:\d\d[\d:.]*\s*(?:[ap]\.?m\.?)?\s*(?:[a-z]{1,4})?(?:[+-][\d:]{1,5})?$/i;
const WEEKDAY = /^(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b/i;
const FILLER = /(\d)(st|nd|rd|th|er)\b|\b(of|de)\b|[年月日]/gi;
const LANGUAGES = ["en", "de", "fr", "es", "it", "nl", "pt"];

let monthNames: readonly (readonly string[])[] | undefined;

function plainWord(word: string): string {
  return word.normalize("NFD").replace(/\P{L}/gu, "").toLowerCase();
}

/** The month, from 1, of a name or its abbreviation in English or a western European language. */
export function monthOfName(name: string): number | undefined {
  monthNames ??= LANGUAGES.map((language) => {
    const format = new Intl.DateTimeFormat(language, { month: "long", timeZone: "UTC" });
    return Array.from({ length: 12 }, (_, month) => plainWord(format.format(Date.UTC(LEAP_YEAR, month))));
  });
  const word = plainWord(name);
  if (word.length < 3) return undefined;
  const months = monthNames.flatMap((names) =>
    names.flatMap((full, at) => (full.startsWith(word) ? at + 1 : [])),
  );
  return new Set(months).size === 1 ? months[0] : undefined;
}

/** Two-digit years run from 1950 to 2049, as they do in Windows. */
function fullYear(figures: string): number {
  if (figures.length === 2) return Number(figures) + (Number(figures) < 50 ? 2000 : 1900);
  return figures.length === 4 ? Number(figures) : NaN;
}

function realDay(year: number, month: string | number | undefined, day: string): Day | undefined {
  const written = dayOf(year, Number(month), Number(day));
  return isDay(written) ? written : undefined;
}

function dayOfNumber(figure: number, dateSystem: DateSystem): Day | undefined {
  const [, year, month, day = ""] = /^(\d{4})(\d\d)(\d\d)$/.exec(String(figure)) ?? [];
  return year === undefined ? fromSerial(figure, dateSystem) : realDay(Number(year), month, day);
}

function dayWithMonthName(words: readonly string[], name: string, year: number): Day | undefined {
  const [first = "", second] = words.filter((word) => word !== name);
  const month = monthOfName(name);
  if (first.length === 4) return realDay(Number(first), month, second ?? "");
  return realDay(second === undefined ? year : fullYear(second), month, first);
}

function dayInOrder(text: string, order: DayOrder, { dateSystem, year = NaN }: DayStyle): Day | undefined {
  if (text.length > LONGEST_DATE) return undefined;
  const date = text.replace(TIME, "").replace(WEEKDAY, "").replace(FILLER, "$1 ");
  if (/^(\d{5}([.,]\d+)?|\d{8})$/.test(date)) return dayOfNumber(parseInt(date), dateSystem);
  // Excel shows January 2017 as "Jan-17", which is no day at all.
  if (/[^\p{L}\d\s.,/'’\u2010-\u2015-]|^\p{L}+-\d\d$/u.test(date)) return undefined;
  const words: string[] = date.match(/\p{L}+|\d+/gu) ?? [];
  if (words.length < 2 || words.length > 3) return undefined;
  const name = words.find((word) => /\p{L}/u.test(word));
  if (name !== undefined) return dayWithMonthName(words, name, year);
  const [first = "", second = "", third] = words;
  if (first.length === 4 || order === "ymd") return realDay(fullYear(first), second, third ?? "");
  const [month, day] = order === "mdy" ? [first, second] : [second, first];
  return realDay(third === undefined ? year : fullYear(third), month, day);
}

function readingsOf(text: string, orders: readonly DayOrder[], style: DayStyle): DayReading[] {
  return orders.flatMap((order) => {
    const day = dayInOrder(text, order, style);
    return day === undefined ? [] : { order, day };
  });
}

function readAmong(value: Value, orders: readonly DayOrder[], style: DayStyle): TypedDay {
  const text = String(value).trim();
  if (text === "") return { kind: "blank" };
  const quoted = `"${text.slice(0, LONGEST_DATE)}"`;
  const advice = orders.length === 1 && orders[0] === "dmy" ? "31/01/2026" : "January 31, 2026";
  const unreadable: TypedDay = {
    kind: "unreadable",
    message: `${quoted} is not a date. Write it like ${advice}.`,
  };
  if (typeof value === "number") {
    const day = dayOfNumber(value, style.dateSystem);
    return day === undefined ? unreadable : { kind: "day", day };
  }
  const readings = readingsOf(text, orders, style);
  const [day, ...others] = new Set(readings.map((reading) => reading.day));
  if (day === undefined) {
    const lacksYear =
      style.year === undefined && readingsOf(text, orders, { ...style, year: LEAP_YEAR }).length > 0;
    return lacksYear ? { kind: "yearless", message: `${quoted} has no year.` } : unreadable;
  }
  if (others.length === 0) return { kind: "day", day };
  return {
    kind: "ambiguous",
    readings,
    message: `${quoted} could be ${[day, ...others].map(longDay).join(" or ")}.`,
  };
}

/** Reads a date in any usual spelling, or a cell's serial number. A time of day and its zone are dropped. */
export function readDay(value: Value, style: DayStyle): TypedDay {
  return readAmong(value, style.order ? [style.order] : USUAL_ORDERS, style);
}

function spanOf(days: readonly (Day | undefined)[]): number {
  const sorted = days.filter((day) => day !== undefined).sort();
  const [first, last] = [sorted[0], sorted.at(-1)];
  return first && last ? daysBetween(first, last) : 0;
}

/** The orders that a column's dates leave possible. */
function possibleOrders(column: Iterable<Value>, style: DayStyle): readonly DayOrder[] {
  const anyYear = { ...style, year: LEAP_YEAR };
  const texts = [...new Set(column)].flatMap((value) => (typeof value === "string" ? value.trim() : []));
  const dates = texts.filter((text) => readingsOf(text, USUAL_ORDERS, anyYear).length > 0);
  const daysIn = (order: DayOrder): (Day | undefined)[] =>
    dates.map((text) => dayInOrder(text, order, anyYear));
  const fitting = USUAL_ORDERS.filter((order) => !daysIn(order).includes(undefined));
  if (fitting.length === 0) return USUAL_ORDERS;
  // 26/01/05 and 26/01/19 are also real days with the year last, but fourteen years apart.
  const yearFirst = daysIn("ymd");
  const isCloser = fitting.every((order) => spanOf(yearFirst) * 4 < spanOf(daysIn(order)));
  return isCloser && !yearFirst.includes(undefined) ? [...fitting, "ymd"] : fitting;
}

/** A reader for a column of dates, in which a single 01/13/2026 settles every 01/02/2026. */
export function dayReader(
  column: Iterable<Value>,
  style: DayStyle,
): (value: Value, year?: number) => TypedDay {
  const orders = style.order ? [style.order] : possibleOrders(column, style);
  return (value, year = style.year) => readAmong(value, orders, { ...style, year });
}
