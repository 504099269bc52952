import { moneyOf, type Books } from "../../../books/books";
import { caution, cautionOn, type Caution, type CautionCheck, type Deed } from "../../../books/caution";
import { labelOf } from "../../../books/chart/model";
import type { Entry } from "../../../books/entries/model";
import { fundingKept, standingSource, type Funded } from "../../../books/input-checks/funding";
import { amountOfEntries } from "../../../books/registers/register";
import { longDay } from "../../../values/day";
import { groupsByKey } from "../../../values/lists";
import { KINDS } from "../rules/add";
import { cancelSchedule } from "../rules/cancel";
import { cancellationOf, readScheduleOrigin, scheduleOrigin, type Schedule } from "../rules/model";
import { runSchedules } from "../rules/run";

function fundedOf({ id, name, kind, total, paidBy, balanceAccount }: Schedule): Funded {
  return {
    name,
    source: paidBy,
    amount: total,
    account: balanceAccount,
    side: KINDS[kind].side,
    runOrigin: scheduleOrigin("schedule", id),
    remedy: "cancel the schedule",
  };
}

/** One that was canceled with its whole total left in the account has used none of it. */
function drawsOnItsAccount(schedule: Schedule): boolean {
  const cancellation = cancellationOf(schedule);
  return cancellation?.remainder !== schedule.total || cancellation.remainderAccount !== undefined;
}

function doubtOf(books: Books, schedule: Schedule, entries: readonly Entry[], field: string): Caution[] {
  const payment = standingSource(books, fundedOf(schedule));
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
  fundingKept(({ schedules }) => [...schedules.values()].filter(drawsOnItsAccount).map(fundedOf)),
];
