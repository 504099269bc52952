import { chargeIntoMonth } from "../../../kernel/equal-months";
import { chargeAfter } from "../../../kernel/prorate";
import { daysBetween, daysInMonth, partsOf, type Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import { withTags } from "../../../books/dimensions/inherited";
import { entriesFrom } from "../../../books/entries/lookup";
import type { Line } from "../../../books/entries/model";
import { calendarOf } from "../../../books/proration";
import type { Track } from "../../../books/registers/track";
import { scheduleOrigin, type Schedule } from "./model";

const calendars = new WeakMap<Schedule, ReturnType<typeof calendarOf>>();

function calendarFor(schedule: Schedule): ReturnType<typeof calendarOf> {
  const calendar = calendars.get(schedule) ?? calendarOf(schedule);
  calendars.set(schedule, calendar);
  return calendar;
}

export function monthEndsOf(schedule: Schedule): Day[] {
  return calendarFor(schedule).map(({ end }) => end);
}

/** What is expensed or earned through the day, if the schedule runs its course. */
export function plannedThrough(schedule: Schedule, through: Day): Money {
  const { total, start, by } = schedule;
  const months = BigInt(schedule.months);
  if (by === "day")
    return chargeAfter(total, months, calendarFor(schedule), BigInt(daysBetween(start, through) + 1));
  const [first, { year, month, day }] = [partsOf(start), partsOf(through)];
  const elapsed = (year - first.year) * 12 + month - first.month;
  return chargeIntoMonth(total, months, BigInt(elapsed), BigInt(day), BigInt(daysInMonth(year, month)));
}

export function trackOf(books: Books, schedule: Schedule): Track {
  const { id, balanceAccount, plAccount } = schedule;
  const isPrepaid = schedule.kind === "prepaid";
  return {
    debited: isPrepaid ? plAccount : balanceAccount,
    credited: isPrepaid ? balanceAccount : plAccount,
    balanceAccount,
    scheduledThrough: (day) => plannedThrough(schedule, day),
    runs: entriesFrom(books, scheduleOrigin("schedule", id)),
    trueUps: entriesFrom(books, scheduleOrigin("schedule-true-up", id)),
    settlements: entriesFrom(books, scheduleOrigin("schedule-remainder", id)),
  };
}

/** Every line has the schedule's dimensions, and the revenue or expense line its project too. */
export function taggedAs(books: Books, schedule: Schedule, lines: readonly Line[]): Line[] {
  const { plAccount, project, dimensions } = schedule;
  return withTags(
    books,
    lines.map((line) => (project && line.account === plAccount ? { ...line, project } : line)),
    dimensions,
  );
}
