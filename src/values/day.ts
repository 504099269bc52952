/** A calendar day, written YYYY-MM-DD, so that days compare as text. It has no time and no time zone. */
export type Day = string;

/** Excel counts a 29 February 1900 that never was, so earlier serial numbers are ambiguous. */
export const FIRST_DAY: Day = "1900-03-01";
export const LAST_DAY: Day = "9999-12-31";

/** The year from which a workbook counts its date serial numbers. */
export type DateSystem = 1900 | 1904;

export interface DayParts {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

const MS_PER_DAY = 86_400_000;
const SERIAL_OF_1970: Record<DateSystem, number> = { 1900: 25_569, 1904: 24_107 };

export const MONTH_NAMES = [
  "January",
  "February",
  "March",
  "April",
  "May",
  "June",
  "July",
  "August",
  "September",
  "October",
  "November",
  "December",
];

export function daysInMonth(year: number, month: number): number {
  if (month !== 2) return [4, 6, 9, 11].includes(month) ? 30 : 31;
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28;
}

export function partsOf(day: Day): DayParts {
  return { year: Number(day.slice(0, -6)), month: Number(day.slice(-5, -3)), day: Number(day.slice(-2)) };
}

/** Writes the parts as they are. Use `isDay` to learn whether they make a day that the books take. */
export function dayOf(year: number, month: number, day: number): Day {
  const pad = (part: number, width: number): string => String(part).padStart(width, "0");
  return `${pad(year, 4)}-${pad(month, 2)}-${pad(day, 2)}`;
}

/** Whether the text is a real day from FIRST_DAY to LAST_DAY. */
export function isDay(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text) || text < FIRST_DAY) return false;
  const { year, month, day } = partsOf(text);
  return month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, month);
}

function daysSince1970(date: Day): number {
  const { year, month, day } = partsOf(date);
  return Date.UTC(year, month - 1, day) / MS_PER_DAY;
}

function dayAfter1970(days: number): Day {
  const date = new Date(days * MS_PER_DAY);
  return dayOf(date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate());
}

export function addDays(day: Day, days: number): Day {
  return dayAfter1970(daysSince1970(day) + days);
}

/** Negative when `to` is the earlier. */
export function daysBetween(from: Day, to: Day): number {
  return daysSince1970(to) - daysSince1970(from);
}

/** The same day of a later or earlier month, or that month's last day when it is shorter. */
export function addMonths(date: Day, months: number): Day {
  const { year, month, day } = partsOf(date);
  const count = year * 12 + month - 1 + months;
  const [newYear, newMonth] = [Math.floor(count / 12), (count % 12) + 1];
  return dayOf(newYear, newMonth, Math.min(day, daysInMonth(newYear, newMonth)));
}

export function monthStart(day: Day): Day {
  return `${day.slice(0, -2)}01`;
}

export function monthEnd(day: Day): Day {
  const { year, month } = partsOf(day);
  return dayOf(year, month, daysInMonth(year, month));
}

export function compareDays(a: Day, b: Day): number {
  return Number(a > b) - Number(a < b);
}

export function earlierOf(a: Day, b: Day): Day {
  return a < b ? a : b;
}

export function laterOf(a: Day, b: Day): Day {
  return a > b ? a : b;
}

export function toSerial(day: Day, system: DateSystem): number {
  return daysSince1970(day) + SERIAL_OF_1970[system];
}

/** The day as the kernel takes it: numbered in calendar order, and 0 when there is none. */
export function dayNumber(day: Day | undefined): bigint {
  return day === undefined ? 0n : BigInt(toSerial(day, 1900));
}

/** The day of an Excel serial number, whatever its time of day. Undefined outside the books' range. */
export function fromSerial(serial: number, system: DateSystem): Day | undefined {
  const day = dayAfter1970(Math.floor(serial) - SERIAL_OF_1970[system]);
  return isDay(day) ? day : undefined;
}

/** "January 5, 2026": a spelling that no reader can take for May 1. */
export function longDay(date: Day): string {
  const { year, month, day } = partsOf(date);
  return `${MONTH_NAMES[month - 1]} ${day}, ${year}`;
}

/** "Jan 5, 2026". */
export function shortDay(day: Day): string {
  return longDay(day).replace(/^(\w{3})\w*/, "$1");
}

/** "Jan 2026". */
export function shortMonth(day: Day): string {
  const { year, month } = partsOf(day);
  return `${MONTH_NAMES[month - 1]?.slice(0, 3)} ${year}`;
}
