import { chargeIntoMonth } from "../../../kernel/equal-months";
import { chargeAfter } from "../../../kernel/prorate";
import { daysBetween, daysInMonth, earlierOf, partsOf, type Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import { entriesFrom, entryNumbered } from "../../../books/entries/lookup";
import type { Line } from "../../../books/entries/model";
import { calendarOf } from "../../../books/proration";
import { scheduleOrigin, type Cancellation, type Schedule } from "./model";
import { tieOut, type TieOut } from "../../../books/registers/register";
import { chargesOf, totalThrough, type Charge, type Track } from "../../../books/registers/track";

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

/** Tags the revenue or expense line with the schedule's project. */
export function withProject({ plAccount, project }: Schedule, lines: readonly Line[]): Line[] {
  return lines.map((line) => (project && line.account === plAccount ? { ...line, project } : line));
}

/** One that was undone without leaving a trace in the ledger counts on no day. */
function cancellationsThatCount({ cancellations }: Schedule): Cancellation[] {
  return cancellations.filter(
    ({ postedOn, undoneOn, entries }) => !undoneOn || (undoneOn > postedOn && entries.length > 0),
  );
}

/**
 * The day from which the balance account should hold the total. An earlier cancellation brings it forward,
 * so that it has something to take off, unless the ledger too has the remainder leaving before the payment.
 */
export function paidOn(books: Books, schedule: Schedule): Day {
  const paid = entryNumbered(books, schedule.paidBy ?? 0)?.date;
  return cancellationsThatCount(schedule)
    .filter(({ remainderAccount }) => !paid || !remainderAccount)
    .map(({ postedOn }) => postedOn)
    .reduce(earlierOf, paid ?? schedule.start);
}

/** The remainders that cancelling took off the schedule, and that undoing it put back. */
export function releasesOf(schedule: Schedule): Charge[] {
  return cancellationsThatCount(schedule).flatMap(({ postedOn, remainder, undoneOn }) => [
    { date: postedOn, amount: remainder },
    ...(undoneOn ? [{ date: undoneOn, amount: -remainder }] : []),
  ]);
}

/** What is still prepaid or deferred on the day, by what has been posted. */
export function balanceOn(books: Books, schedule: Schedule, day: Day): Money {
  const paid = paidOn(books, schedule) <= day ? schedule.total : 0n;
  return paid - totalThrough([...chargesOf(trackOf(books, schedule)), ...releasesOf(schedule)], day);
}

export function scheduleTieOuts(books: Books, day: Day): TieOut[] {
  const holdings = [...books.schedules.values()].map(
    (schedule) => [schedule.balanceAccount, balanceOn(books, schedule, day)] as const,
  );
  return tieOut(books, day, holdings);
}
