import * as v from "valibot";
import * as field from "../../../books/fields";
import { isCarrying } from "../../../books/rollover/model";
import { defineRule } from "../../../books/rule";
import type { Restatement } from "../../../books/trail/model";
import { NOT_CARRYING, wholeNumber } from "./commands";
import * as say from "./wording";

const givenFigure = v.strictObject({
  report: v.string(),
  label: v.string(),
  before: wholeNumber,
  after: v.optional(wholeNumber),
});

const shape = {
  what: v.array(v.string()),
  why: v.optional(v.string()),
  stamp: v.strictObject({ at: v.pipe(v.string(), v.isoTimestamp()), by: v.string() }),
  periods: v.array(v.strictObject({ from: field.day, to: field.day, figures: v.array(givenFigure) })),
};

/** What the earlier workbook disclosed of one change, with its amounts in minor units. */
export const carryRestatement = defineRule(
  "carryRestatement",
  shape,
  (books, { what, why, stamp, periods }) => {
    if (!isCarrying(books.rollover)) return NOT_CARRYING;
    const restatement: Restatement = {
      what,
      reason: why,
      stamp,
      periods: periods.map((period) => ({
        ...period,
        figures: period.figures.map(({ before, after, ...named }) => ({
          ...named,
          before: BigInt(before),
          after: after === undefined ? undefined : BigInt(after),
        })),
      })),
    };
    return {
      sentence: say.restatementCarried(books),
      apply: (now) => ({ ...now, trail: { ...now.trail, carried: [...now.trail.carried, restatement] } }),
    };
  },
  { since: 2 },
);
