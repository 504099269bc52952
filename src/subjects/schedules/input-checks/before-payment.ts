import { moneyOf, type Books } from "../../../books/books";
import { caution, cautionOn, type Caution, type CautionCheck, type Deed } from "../../../books/caution";
import { labelOf } from "../../../books/chart/model";
import { correctionsOf, entryNumbered, stands } from "../../../books/entries/lookup";
import type { Entry } from "../../../books/entries/model";
import { amountOfEntries } from "../../../books/registers/register";
import { longDay } from "../../../values/day";
import { groupsByKey } from "../../../values/lists";
import { cancelSchedule } from "../rules/cancel";
import { readScheduleOrigin, type Schedule } from "../rules/model";
import { runSchedules } from "../rules/run";

/** The entry that put the schedule's total in its account, or whatever corrected that one. */
function standingPayment(books: Books, payment: Entry): Entry | undefined {
  if (stands(books, payment)) return payment;
  const correction = correctionsOf(books, payment).at(-1);
  return correction && standingPayment(books, correction);
}

function doubtOf(books: Books, schedule: Schedule, entries: readonly Entry[], field: string): Caution[] {
  const paidBy = entryNumbered(books, schedule.paidBy ?? 0);
  const payment = paidBy && standingPayment(books, paidBy);
  const account = books.chart.get(schedule.balanceAccount);
  const early = entries.filter(({ date }) => date < (payment?.date ?? ""));
  if (!payment || !account || early.length === 0) return [];
  const amount = moneyOf(books, amountOfEntries(early));
  const message = `${schedule.name} would take ${amount} out of ${labelOf(account)} before entry ${payment.number} puts its total there, on ${longDay(payment.date)}. Its balance would be negative until then. Check the schedule's start and that entry's date. If both are right, accrue the earlier months instead.`;
  return [caution("before-funding", message, field)];
}

function beforePayment(deed: Deed, field: string): Caution[] {
  const bySchedule = groupsByKey(deed.entries, ({ origin }) => readScheduleOrigin(origin)?.id ?? "");
  return [...bySchedule].flatMap(([id, entries]) => {
    const schedule = deed.after.schedules.get(id);
    return schedule ? doubtOf(deed.after, schedule, entries, field) : [];
  });
}

export const SCHEDULE_CAUTIONS: readonly CautionCheck[] = [
  cautionOn(runSchedules, (deed) => beforePayment(deed, "through")),
  cautionOn(cancelSchedule, (deed) => beforePayment(deed, "date")),
];
