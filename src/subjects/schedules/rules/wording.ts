import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import { tagsSpelled } from "../../../books/dimensions/shares";
import { wording } from "../../../books/wording";
import type { Schedule } from "./model";

const KINDS = { prepaid: "prepaid expense", deferredRevenue: "deferred revenue" };

export const added = wording(
  ({ kind, name, total, months, start }: Schedule, spell) =>
    `Scheduled the ${KINDS[kind]} ${name}: ${spell.money(total)} over ${spell.count(months, "month")} from ${spell.day(start)}`,
);

export const tagged = wording(
  (schedule: Schedule) => `Set the dimensions of the schedule ${schedule.name}: ${tagsSpelled(schedule)}`,
);

export const ran = wording(
  ({ through, entries, amount }: { through: Day; entries: number; amount: Money }, spell) =>
    `Ran the schedules through ${spell.day(through)}: ${spell.count(entries, "entry", "entries")} for ${spell.money(amount)}`,
);

interface Dated {
  readonly schedule: Schedule;
  readonly date: Day;
}

export const runMemo = wording(
  ({ schedule, date, isCatchingUp }: Dated & { isCatchingUp: boolean }, spell) => {
    const verb = schedule.kind === "prepaid" ? "expensed" : "earned";
    return `${schedule.name}, ${verb}, ${spell.shortMonth(date)}${isCatchingUp ? ", catching up earlier months" : ""}`;
  },
);

export const canceled = wording(
  ({ schedule, date, remainder, reason }: Dated & { remainder: Money; reason?: string }, spell) =>
    `Canceled the schedule ${schedule.name} as of ${spell.day(date)}, with ${spell.money(remainder)} left${spell.remark(reason)}`,
);

export const trueUpMemo = wording(
  ({ schedule, date }: Dated, spell) =>
    `${schedule.name}, trued up to its cancellation on ${spell.day(date)}`,
);

export const remainderMemo = wording(({ name }: Schedule) => `${name}, remainder on cancellation`);

export const resumed = wording(({ name }: Schedule) => `Resumed the schedule ${name}`);
