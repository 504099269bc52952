import * as v from "valibot";
import { trueUp } from "../../../kernel/catch-up";
import { longDay } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import { checkPostable } from "../../../books/chart/checks";
import type { Line } from "../../../books/entries/model";
import * as field from "../../../books/fields";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule } from "../../../books/rule";
import {
  checkEndingDay,
  checkUndoDay,
  entryIfAny,
  trueUpLines,
  undoEntries,
} from "../../../books/registers/track";
import { checkAccounts, unknownSchedule, withSchedule } from "./add";
import { plannedThrough, taggedAs, trackOf } from "./figures";
import { cancellationOf, scheduleOrigin, type Schedule } from "./model";
import * as say from "./wording";

function checkRemainderAccount(books: Books, schedule: Schedule, code: string | undefined): Refusal[] {
  if (code === undefined) return [];
  if (code !== schedule.balanceAccount) return checkPostable(books.chart, code, "remainderAccount");
  const message = "The remainder is already in that account. Choose another, or none to leave it there.";
  return [refusal("bad-field", message, "remainderAccount")];
}

function remainderLines(
  { kind, balanceAccount }: Schedule,
  code: string | undefined,
  remainder: Money,
): Line[] {
  if (code === undefined) return [];
  return kind === "prepaid"
    ? trueUp(code, balanceAccount, 0n, remainder)
    : trueUp(balanceAccount, code, 0n, remainder);
}

/**
 * Trues the schedule up through `date` and stops it. The remainder moves to `remainderAccount`, as a refund
 * or a write-off, or stays in the balance account. A date before the start takes back everything.
 */
export const cancelSchedule = defineRule(
  "cancelSchedule",
  {
    schedule: field.name,
    date: field.day,
    remainderAccount: field.optionalName,
    postOn: v.optional(field.day),
    reason: field.optionalMemo,
  },
  (books, { schedule: id, date, remainderAccount, postOn, reason }) => {
    const schedule = books.schedules.get(id);
    if (!schedule) return [unknownSchedule(id)];
    const earlier = cancellationOf(schedule);
    if (earlier) {
      const message = `${schedule.name} was canceled as of ${longDay(earlier.date)}. If that was wrong, resume it first.`;
      return [refusal("already-canceled", message, "schedule")];
    }
    const track = trackOf(books, schedule);
    const refusals = [
      ...checkEndingDay(books, track, date, postOn),
      ...checkRemainderAccount(books, schedule, remainderAccount),
    ];
    if (refusals.length > 0) return refusals;

    const recognized = plannedThrough(schedule, date);
    const [postedOn, remainder] = [postOn ?? date, schedule.total - recognized];
    return {
      sentence: say.canceled(books, { schedule, date, remainder, reason }),
      effects: [
        ...entryIfAny({
          date: postedOn,
          memo: say.trueUpMemo(books, { schedule, date }),
          lines: taggedAs(books, schedule, trueUpLines(track, recognized)),
          origin: scheduleOrigin("schedule-true-up", id),
        }),
        ...entryIfAny({
          date: postedOn,
          memo: say.remainderMemo(books, schedule),
          lines: taggedAs(books, schedule, remainderLines(schedule, remainderAccount, remainder)),
          origin: scheduleOrigin("schedule-remainder", id),
        }),
      ],
      apply(now, { entries }) {
        const numbers = entries.map(({ number }) => number);
        const cancellation = { date, postedOn, remainder, remainderAccount, entries: numbers };
        return withSchedule(now, { ...schedule, cancellations: [...schedule.cancellations, cancellation] });
      },
    };
  },
);

/** Undoes a cancellation on its own day, or on `date` when that one is shut. The next run catches up. */
export const resumeSchedule = defineRule(
  "resumeSchedule",
  { schedule: field.name, date: v.optional(field.day) },
  (books, command) => {
    const schedule = books.schedules.get(command.schedule);
    if (!schedule) return [unknownSchedule(command.schedule)];
    const cancellation = cancellationOf(schedule);
    if (!cancellation) {
      return [
        refusal(
          "not-canceled",
          `${schedule.name} isn't canceled, so there is nothing to resume.`,
          "schedule",
        ),
      ];
    }
    const undoneOn = command.date ?? cancellation.postedOn;
    const refusals = [
      ...checkUndoDay(books, cancellation.postedOn, undoneOn, "date"),
      ...checkAccounts(books, schedule),
    ];
    if (refusals.length > 0) return refusals;
    const cancellations = [...schedule.cancellations.slice(0, -1), { ...cancellation, undoneOn }];
    return {
      sentence: say.resumed(books, schedule),
      effects: undoEntries(books, cancellation.entries, undoneOn),
      apply: (now) => withSchedule(now, { ...schedule, cancellations }),
    };
  },
);
