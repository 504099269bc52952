import * as v from "valibot";
import { reopens } from "../../kernel/periods";
import { dayNumber, longDay } from "../../values/day";
import * as field from "../fields";
import { refusal } from "../refusal";
import { defineRule, NOTHING_DUE, type Plan } from "../rule";
import { frozenThrough, withEvent, type PeriodEvent } from "./model";
import * as say from "./wording";

/** What a lock or a close may say of itself. The pane asks for these; the rules never require them. */
export const explanation = {
  reason: field.optionalMemo,
  open: v.optional(v.array(field.memo)),
};

/** A plan's `apply` that adds the event to the history of the periods. */
export function recording(event: Omit<PeriodEvent, "lastEntry" | "stamp">): Required<Plan>["apply"] {
  return (now, { stamp }) => ({
    ...now,
    periods: withEvent(now.periods, { ...event, lastEntry: now.entries.size, stamp }),
  });
}

export const lock = defineRule("lock", { through: field.day, ...explanation }, (books, command) => {
  const frozen = frozenThrough(books.periods);
  if (frozen && command.through <= frozen) return NOTHING_DUE;
  return { sentence: say.locked(books, command), apply: recording({ action: "lock", ...command }) };
});

export const unlock = defineRule(
  "unlock",
  { through: v.optional(field.day), reason: field.reason },
  (books, { through, reason }) => {
    const { periods } = books;
    const { closedThrough, lockedThrough } = periods;
    if (through && closedThrough && reopens(dayNumber(through), dayNumber(closedThrough))) {
      const message = `The books are closed through ${longDay(closedThrough)}, and a close is final. Only later days can be unlocked.`;
      return [refusal("period-closed", message, "through")];
    }
    if (through && through > (frozenThrough(periods) ?? "")) {
      const message = `The books aren't locked through ${longDay(through)}. To lock more days, use Lock.`;
      return [refusal("not-locked", message, "through")];
    }
    if (!lockedThrough || through === lockedThrough) return NOTHING_DUE;
    return {
      sentence: say.unlocked(books, { through, reason }),
      apply: recording({ action: "unlock", through, reason }),
    };
  },
);
