import type { Day } from "../../../values/day";
import { cutTo } from "../../../books/spelling";
import { wording } from "../../../books/wording";
import { MEMO_LENGTH } from "../../../books/fields";
import type { Frequency, Recurring } from "./model";

// Sentences name a recurring entry by its id, so that a memo's private detail stands only in its entries.

const EVERY: Record<Frequency, string> = {
  week: "week",
  twoWeeks: "two weeks",
  month: "month",
  monthEnd: "month end",
  quarter: "quarter",
  quarterEnd: "quarter end",
  year: "year",
};

export const added = wording(
  ({ id, isAccrual, every, first }: Recurring & { first: Day }, spell) =>
    `Added the recurring ${isAccrual ? "accrual" : "entry"} ${id}, every ${EVERY[every]} from ${spell.day(first)}`,
);

export const changed = wording((id: string) => `Changed the recurring entry ${id}`);

export const skipped = wording(
  ({ id, through }: { id: string; through: Day }, spell) =>
    `Skipped the recurring entry ${id} through ${spell.day(through)}`,
);

export const stopped = wording((id: string) => `Stopped the recurring entry ${id}`);

export const ran = wording(
  ({ entries, through, passedOver }: { entries: number; through: Day; passedOver: number }, spell) => {
    const passed =
      passedOver > 0 ? `, passing over ${spell.count(passedOver, "accrual")} in locked or closed months` : "";
    return `Ran ${spell.count(entries, "recurring entry", "recurring entries")} through ${spell.day(through)}${passed}`;
  },
);

export const runMemo = wording(({ memo, due, date }: { memo: string; due: Day; date: Day }, spell) => {
  const late = date === due ? "" : ` (due ${spell.day(due)})`;
  return cutTo(MEMO_LENGTH - late.length, memo) + late;
});

export const accrued = wording(
  ({ date, reversesOn }: { date: Day; reversesOn: Day }, spell) =>
    `Accrued on ${spell.day(date)}, to reverse on ${spell.day(reversesOn)}`,
);

export const reversalMemo = wording((accrual: number) => `Reversal of the accrual in entry ${accrual}`);

export const accrualUndone = wording((accrual: number) => `Undid the accrual in entry ${accrual}`);

export const undoneReversalMemo = wording(
  (accrual: number) => `Reversal of the accrual in entry ${accrual}, undone`,
);

export const undoneAccrualMemo = wording((accrual: number) => `Accrual in entry ${accrual}, undone`);
