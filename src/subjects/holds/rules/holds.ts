import * as v from "valibot";
import type { Books } from "../../../books/books";
import { labelOf } from "../../../books/chart/model";
import { withCurrentTags } from "../../../books/dimensions/parts";
import { AmountReader } from "../../../books/entries/amounts";
import { checkDayAndAccounts, MOST_LINES, tooManyLines } from "../../../books/entries/checks";
import type { NewEntry } from "../../../books/entries/model";
import { givenLines, readLines } from "../../../books/entries/post";
import * as field from "../../../books/fields";
import { checkOpenDay } from "../../../books/periods/checks";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, type AccountGuard, type EntryGuard } from "../../../books/rule";
import { longDay, type Day } from "../../../values/day";
import { gather } from "../../../values/lists";
import { withinLimits } from "./breach";
import { withUses } from "./count";
import { withHolds, type Hold } from "./model";
import { undoing, usesOf } from "./uses";
import * as say from "./wording";

function checkId({ holds }: Books, id: string): Refusal[] {
  const holder = holds.get(id);
  if (!holder) return [];
  const message = `There is already a hold ${id}, dated ${longDay(holder.date)}. Choose another number.`;
  return [refusal("duplicate", message, "id")];
}

/** A purchase order is to be owed as a bill, so a hold may be on an account that only documents post to. */
const appliesToHolds = ({ code }: Refusal): boolean => code !== "control-account";

/** It is otherwise held to all that an entry is, so that it can be posted as it stands. */
export const hold = defineRule(
  "hold",
  { id: field.name, date: field.day, memo: v.optional(field.memo, ""), lines: givenLines },
  (books, { id, date, memo, lines: given }, ifNew) => {
    if (given.length > MOST_LINES) return [tooManyLines()];
    const amounts = new AmountReader(books);
    const entry = { date, memo, lines: withCurrentTags(books, readLines(books, given, amounts)) };
    const faults =
      amounts.refusals.length > 0
        ? [...checkDayAndAccounts(books, entry), ...amounts.refusals]
        : gather(books.rulebook.entryGuards, (guard) => guard(books, entry, ifNew)).filter(appliesToHolds);
    const refusals = [...checkId(books, id), ...faults];
    if (refusals.length > 0) return refusals;

    const placed: Hold = { id, ...entry };
    const after = withinLimits(withHolds(books, [placed]), usesOf(books, { holds: [placed] }), placed.lines);
    return Array.isArray(after) ? after : { sentence: say.placed(books, placed), apply: () => after };
  },
  { since: 2 },
);

/** `at` is the field that names the hold. */
function checkCanEnd({ holds }: Books, id: string, at: string): Refusal[] {
  const found = holds.get(id);
  if (!found) {
    return [refusal("unknown-hold", `There is no hold “${id}”. Look it up under Limits and holds.`, at)];
  }
  if (found.released) {
    const how = found.postedAs ? `posted as entry ${found.postedAs}` : "released";
    const message = `The hold ${id} was already ${how} on ${longDay(found.released)}, and a hold ends once. If more is committed, place a new hold.`;
    return [refusal("already-released", message, at)];
  }
  return [];
}

/** An entry may end a hold sooner, since its date is when the thing happened. */
function checkHasBegun(found: Hold | undefined, date: Day): Refusal[] {
  if (!found || date >= found.date) return [];
  const message = `The hold ${found.id} is dated ${longDay(found.date)}, and can't end before it begins. Use that day or a later one. Released on its own day, it never counts.`;
  return [refusal("bad-date", message, "date")];
}

export const releaseHold = defineRule(
  "releaseHold",
  { id: field.name, date: field.day },
  (books, { id, date }) => {
    const open = books.holds.get(id);
    const refusals = [
      ...checkCanEnd(books, id, "id"),
      ...checkHasBegun(open, date),
      ...checkOpenDay(books.periods, date, "date"),
    ];
    if (!open || refusals.length > 0) return refusals;
    const ended = { ...open, released: date };
    const uses = [...undoing(usesOf(books, { holds: [open] })), ...usesOf(books, { holds: [ended] })];
    return {
      sentence: say.released(books, { id, date }),
      apply: (now) => withUses(withHolds(now, [ended]), uses),
    };
  },
  { since: 2 },
);

/** A reversal keeps its original's fields, but neither ends the hold again nor brings it back. */
export function holdReleasedBy({ hold: id, reverses }: NewEntry): string | undefined {
  return reverses === undefined ? id : undefined;
}

export const holdsEndOnce: EntryGuard = (books, entry) => {
  const id = holdReleasedBy(entry);
  return id === undefined ? [] : checkCanEnd(books, id, "hold");
};

/** This also holds up a merge, which would leave the hold on an account that nothing is posted to. */
export const heldAccountsStayActive: AccountGuard = (books, account) => {
  if (account.active) return [];
  const user = books.holds.find(
    ({ released, lines }) => !released && lines.some((line) => line.account === account.code),
  );
  if (!user) return [];
  const message = `The hold ${user.id} is on ${labelOf(account)}, so the account must stay active. Post or release that hold first.`;
  return [refusal("account-in-use", message)];
};
