import * as v from "valibot";
import type { Day } from "../../../values/day";
import type { Books } from "../../../books/books";
import { unknownAccount } from "../../../books/chart/checks";
import { fiscalYearEnd } from "../../../books/company/model";
import { entryNumbered, unknownEntry } from "../../../books/entries/lookup";
import { AmountReader } from "../../../books/entries/amounts";
import { givenLines, readLines } from "../../../books/entries/post";
import * as field from "../../../books/fields";
import { dealingFields } from "../../../books/entries/dealing";
import { FORMATS } from "../../../books/formats";
import { closingDays } from "../../../books/periods/earnings";
import { recording } from "../../../books/periods/lock";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, type EntryGuard } from "../../../books/rule";
import { BROUGHT_FORWARD, isCarrying, ownFormatOf, type Rollover } from "../../../books/rollover/model";
import { asGiven } from "../../../books/wording";
import * as say from "./wording";

function withRollover(books: Books, changes: Partial<Rollover>): Books {
  return { ...books, rollover: { ...books.rollover, ...changes } };
}

/** The latest year end that these books closed. A cut there leaves each year's statements and K-1s in one file. */
export function yearEndToCarry(books: Books): Day | undefined {
  const day = closingDays(books).findLast((closed) => closed === fiscalYearEnd(books.company, closed));
  return day === books.rollover.carried?.through ? undefined : day;
}

export const retire = defineRule("retire", {}, (books) => {
  const retiredAfter = yearEndToCarry(books);
  if (!retiredAfter) {
    const message =
      "A new workbook starts after a closed year end, and this one has none. Close the books through the last day of a fiscal year first.";
    return [refusal("not-closed", message)];
  }
  return {
    sentence: say.retired(books, retiredAfter),
    apply: (now) => withRollover(now, { retiredAfter }),
  };
});

export const NOT_CARRYING: Refusal[] = [
  refusal(
    "not-carrying",
    "This is only for a workbook that is being rolled forward. Use Periods, or wb rollover.",
  ),
];

export const beginCarry = defineRule(
  "beginCarry",
  { from: field.name, through: field.day, tookOver: v.optional(field.day) },
  (books, command) => {
    if (!books.chart.isEmpty() || books.rollover.carried) return NOT_CARRYING;
    return {
      sentence: say.begun(books, command.through),
      apply: (now) => withRollover(now, { carried: { ...command, format: books.format, isUnderWay: true } }),
    };
  },
);

/** Says which format the carried records after it were first recorded in, and so whose rules judge them. */
export const carryFormat = defineRule(
  "carryFormat",
  { format: v.picklist(FORMATS) },
  (books, { format }) => {
    const [{ carried }, ownFormat] = [books.rollover, ownFormatOf(books.rollover, books.format)];
    if (!carried?.isUnderWay || format > ownFormat) return NOT_CARRYING;
    return {
      sentence: say.formatCarried({ ...books, format: ownFormat }, format),
      apply: (now) => withRollover({ ...now, format }, { carried: { ...carried, ownFormat } }),
    };
  },
  { since: 2 },
);

/** An entry that a run or the like made, without the others that were made with it. */
export const carryEntry = defineRule(
  "carryEntry",
  {
    date: field.day,
    memo: field.memo,
    lines: givenLines,
    origin: field.reason,
    ref: field.optionalName,
    adjusting: field.flag,
    opening: field.flag,
    ...dealingFields,
  },
  (books, command) => {
    if (!isCarrying(books.rollover)) return NOT_CARRYING;
    const amounts = new AmountReader(books);
    const lines = readLines(books, command.lines, amounts);
    const unknown = lines.filter(({ account }) => !books.chart.has(account));
    const refusals = [...amounts.refusals, ...unknown.map(({ account }) => unknownAccount(account, "lines"))];
    if (refusals.length > 0) return refusals;
    return {
      sentence: say.entryCarried(books),
      effects: [{ entry: { ...command, memo: asGiven(command.memo), lines } }],
    };
  },
);

export const wholeNumber = v.pipe(v.string(), v.regex(/^-?\d+$/, "must be a whole number."));

/**
 * A close whose entry is in the balances brought forward. After a close into members, `stakes` is where it
 * left their running totals (B-13), in minor units, so that the odd cents go on falling as they would have.
 */
export const carryClose = defineRule(
  "carryClose",
  {
    through: field.day,
    stakes: v.optional(
      v.array(v.strictObject({ account: field.name, weight: wholeNumber, given: wholeNumber })),
    ),
  },
  (books, { through, stakes: given }) => {
    const { rollover, periods } = books;
    if (!isCarrying(rollover) || through <= (periods.closedThrough ?? "")) return NOT_CARRYING;
    const stakes = given?.map((stake) => ({
      ...stake,
      weight: BigInt(stake.weight),
      given: BigInt(stake.given),
    }));
    const recordClose = recording({ action: "close", through });
    return {
      sentence: say.closeCarried(books, through),
      apply(now, outcome) {
        const closed = recordClose(now, outcome);
        return stakes ? now.rulebook.owners.withClose(closed, through, stakes) : closed;
      },
    };
  },
);

const givenKeyUse = v.strictObject({
  name: field.name,
  content: v.string(),
  entry: field.entryNumber,
  count: field.oneOrMore,
});

/** The keys of commands whose entries were carried one by one, so that a repeat still posts nothing. */
export const carryKeys = defineRule(
  "carryKeys",
  { keys: v.array(givenKeyUse) },
  (books, { keys }) => {
    if (!isCarrying(books.rollover) || keys.some(({ name }) => books.keys.has(name))) return NOT_CARRYING;
    const stray = keys.find(({ entry, count }) => entry < 1 || !entryNumbered(books, entry + count - 1));
    if (stray) return [unknownEntry(stray.entry, "keys")];
    return {
      sentence: say.keysCarried(books, keys.length),
      apply: (now) => ({
        ...now,
        keys: now.keys.merge(keys.map(({ name, ...use }) => [name, use] as const)),
      }),
    };
  },
  { since: 2 },
);

export const finishCarry = defineRule("finishCarry", {}, (books) => {
  const [{ carried }, format] = [books.rollover, ownFormatOf(books.rollover, books.format)];
  if (!carried?.isUnderWay || (books.periods.closedThrough ?? "") < carried.through) return NOT_CARRYING;
  const { ownFormat, ...kept } = carried;
  return {
    sentence: say.finished({ ...books, format }),
    apply: (now) => withRollover({ ...now, format }, { carried: { ...kept, isUnderWay: false } }),
  };
});

export const balancesStayBroughtForward: EntryGuard = (_books, { origin, reverses }) => {
  if (origin !== BROUGHT_FORWARD || reverses === undefined) return [];
  const message = `Entry ${reverses} brought the balances forward from a closed year, and a close is final. Post a correcting entry in an open period.`;
  return [refusal("irreversible", message, "entry")];
};
