import * as v from "valibot";
import { flip } from "../../../kernel/entry";
import { longDay, type Day } from "../../../values/day";
import type { Books } from "../../../books/books";
import { updateAccount } from "../../../books/chart/update";
import { checkPostable, unknownAccount } from "../../../books/chart/checks";
import { familyOf, isTemporary, labelOf, type Account } from "../../../books/chart/model";
import { checkDimensions } from "../../../books/dimensions/checks";
import { dimensionsField } from "../../../books/dimensions/field";
import { withRequired } from "../../../books/dimensions/inherited";
import type { Dimensions } from "../../../books/dimensions/model";
import { entryNumbered } from "../../../books/entries/lookup";
import * as field from "../../../books/fields";
import type { PostedLine } from "../../../books/ledger/ledger";
import { checkOpenDay } from "../../../books/periods/checks";
import { refusal, type Refusal } from "../../../books/refusal";
import {
  defineRule,
  NOTHING_DUE,
  type Effect,
  type EntryGuard,
  type PlannedEntry,
} from "../../../books/rule";
import { allowancesOf } from "../../../books/entries/origins";
import { documentOf, mentionOf } from "../../documents/rules/lookup";
import { withMerge } from "./merges";
import { isMove, linesToMove, moveOf, movesFrom, onlyCancels, originOf } from "./moves";
import * as say from "./wording";

function isClosed({ periods: { closedThrough } }: Books, day: Day): boolean {
  return closedThrough !== undefined && day <= closedThrough;
}

/** Why the line can't go to that account on any date. */
export function whyUnmovable(books: Books, posted: PostedLine, to?: Account): Refusal | undefined {
  const { entry, line } = posted;
  const no = (code: string, reason: string): Refusal =>
    refusal(code, `Entry ${entry.number} ${reason}`, "lines");
  if (entry.closing) return no("irreversible", "closed a period, and a close is final. Leave it out.");
  if (onlyCancels(books, posted)) {
    return no("not-movable", "only cancels another line in this account. Leave it out.");
  }
  const [document, from] = [documentOf(books, entry), books.chart.get(line.account)];
  if (from && document?.control === from.code) {
    const reason = `has ${mentionOf(document)} in ${labelOf(from)}, where it is settled. For new documents, choose another account under Accounts, in Default accounts.`;
    return no("not-movable", reason);
  }
  const { whyAccountsAreFixed } = allowancesOf(books, entry);
  if (whyAccountsAreFixed) return no("not-movable", whyAccountsAreFixed);
  const touchesProfit = [books.chart.get(line.account), to].some((one) => one && isTemporary(one.type));
  if (touchesProfit && isClosed(books, entry.date)) {
    return no("period-closed", "is in a closed period, whose revenue and expenses are final. Leave it out.");
  }
  return undefined;
}

interface Moving {
  /** For the lines of shut periods. */
  readonly date?: Day;
  /** For when the new account requires a dimension which a line lacks. Each line keeps the tags that it has. */
  readonly dimensions?: Dimensions;
}

const MOVING = { date: v.optional(field.day), dimensions: dimensionsField };

function moveEntry(
  books: Books,
  posted: PostedLine,
  to: Account,
  date: Day,
  tags?: Dimensions,
): PlannedEntry {
  const { entry, line, index } = posted;
  const { account, debit, credit, project, dimensions, split, foreign } = line;
  const moved = { account, debit, credit, project, dimensions, split, foreign };
  return {
    date,
    memo: say.moveMemo(books, { entry: entry.number, line: index + 1 }),
    lines: [...withRequired(books, [{ ...moved, account: to.code }], tags), { ...moved, ...flip(moved) }],
    adjusting: entry.adjusting,
    opening: entry.opening,
    origin: originOf(posted),
  };
}

/** Each line moves on its own date, so that every open month comes out right. `date` is for those that are shut. */
function planMoves(
  books: Books,
  lines: readonly PostedLine[],
  to: Account,
  { date, dimensions }: Moving,
): { refusals: Refusal[]; effects: Effect[] } {
  const whyShut = ({ entry }: PostedLine): Refusal | undefined =>
    checkOpenDay(books.periods, entry.date, "date")[0];
  const refusals = lines.flatMap((line) => whyUnmovable(books, line, to) ?? []).slice(0, 1);
  const shut = lines.find(whyShut);
  const reason = shut && whyShut(shut);
  if (shut && reason && date === undefined && refusals.length === 0) {
    const message = `Entry ${shut.entry.number}, of ${longDay(shut.entry.date)}, is in a locked or closed period. Give an open date for moving such lines.`;
    refusals.push({ ...reason, message });
  }
  refusals.push(...checkDimensions(books, dimensions, "dimensions"));
  const effects = lines.map((line) => ({
    entry: moveEntry(books, line, to, whyShut(line) && date ? date : line.entry.date, dimensions),
  }));
  return { refusals, effects };
}

/** A line that was already moved, or is already in the account, is passed over. */
export const reclassify = defineRule(
  "reclassify",
  {
    lines: v.pipe(
      v.array(v.strictObject({ entry: field.entryNumber, line: field.wholeNumber })),
      v.nonEmpty("are missing. Choose at least one."),
    ),
    to: field.name,
    ...MOVING,
  },
  (books, command) => {
    const to = books.chart.get(command.to);
    const unfit = checkPostable(books.chart, command.to, "to");
    if (!to || unfit.length > 0) return unfit;
    const due = new Map<string, PostedLine>();
    for (const given of command.lines) {
      const [entry, index] = [entryNumbered(books, given.entry), given.line - 1];
      const line = entry?.lines[index];
      if (!entry || !line) {
        const message = `There is no line ${given.line} in entry ${given.entry}. Look it up in the Journal.`;
        return [refusal("unknown-entry", message, "lines")];
      }
      const posted = { entry, line, index };
      if (line.account !== to.code && !moveOf(books, posted)) due.set(originOf(posted), posted);
    }
    if (due.size === 0) return NOTHING_DUE;
    const { refusals, effects } = planMoves(books, [...due.values()], to, command);
    if (refusals.length > 0) return refusals;
    return { sentence: say.reclassified(books, { lines: due.size, to }), effects };
  },
);

function checkMerge(books: Books, from: Account, into: string): Refusal[] {
  if (from.code === into) {
    return [refusal("bad-field", "An account can't be merged into itself. Choose another.", "into")];
  }
  if (familyOf(books.chart, from).some((account) => account !== from && account.active)) {
    const message = `${labelOf(from)} has subaccounts. Merge them, or move them under Accounts, first.`;
    return [refusal("account-in-use", message, "from")];
  }
  return checkPostable(books.chart, into, "into", from.type);
}

/** One line that can't move holds up a whole merge, and there may be many more behind it. */
function withWayRound(books: Books, from: Account, reason: Refusal): Refusal {
  if (reason.code !== "not-movable" || books.documents.controls.has(from.code)) return reason;
  const wayRound = `In place of a merge, you can move the balance of ${labelOf(from)} with one entry, and make it inactive under Accounts.`;
  return { ...reason, message: `${reason.message} ${wayRound}` };
}

/** Moves every line, and makes the account inactive. Revenue and expenses of closed periods are already at zero. */
export const mergeAccount = defineRule(
  "mergeAccount",
  { from: field.name, into: field.name, ...MOVING },
  (books, command) => {
    const [from, into] = [books.chart.get(command.from), books.chart.get(command.into)];
    if (!from) return [unknownAccount(command.from, "from")];
    const unfit = checkMerge(books, from, command.into);
    if (!into || unfit.length > 0) return unfit;
    const lines = linesToMove(books, from.code).filter(
      ({ entry }) => !(isTemporary(from.type) && isClosed(books, entry.date)),
    );
    if (lines.length === 0 && !from.active) return NOTHING_DUE;
    const { refusals, effects } = planMoves(books, lines, into, command);
    if (refusals.length > 0) return refusals.map((reason) => withWayRound(books, from, reason));
    const makeActive = (active: boolean): Effect => ({
      command: updateAccount.command({ code: from.code, active }),
    });
    return {
      sentence: say.merged(books, { from, into, lines: lines.length }),
      // A duplicate that was already made inactive must take postings while it is emptied.
      effects: [makeActive(true), ...effects, makeActive(false)],
      apply: (now) => withMerge(now, from, into),
    };
  },
);

/** How a new workbook learns of a merge that was made in the one before. It moves no line. */
export const noteMerge = defineRule(
  "noteMerge",
  { from: field.name, into: field.name },
  (books, command) => {
    const [from, into] = [books.chart.get(command.from), books.chart.get(command.into)];
    if (!from) return [unknownAccount(command.from, "from")];
    if (!into) return [unknownAccount(command.into, "into")];
    if (from.active || from === into) {
      const message = `${labelOf(from)} hasn't been merged into another account. Merge it under Reclassify or merge.`;
      return [refusal("bad-field", message, "from")];
    }
    return { sentence: say.mergeNoted(books, { from, into }), apply: (now) => withMerge(now, from, into) };
  },
  { since: 2 },
);

/** Reversing a moved line would take it out of an account that no longer holds it. */
export const movedLinesStayMoved: EntryGuard = (books, { reverses, date }) => {
  const original = entryNumbered(books, reverses ?? 0);
  if (!original) return [];
  if (isMove(original) && original.reverses !== undefined) {
    const message = `Entry ${original.number} took back a reclassification. To move the line again, use Reclassify.`;
    return [refusal("irreversible", message, "entry")];
  }
  const isOpen = checkOpenDay(books.periods, original.date, "date").length === 0;
  if (isMove(original) && isOpen && date !== original.date) {
    const message = `Entry ${original.number} moved a line, and every month must have it back. Reverse it on its own date, ${longDay(original.date)}.`;
    return [refusal("bad-date", message, "date")];
  }
  const [move] = movesFrom(books, original);
  if (!move) return [];
  const message = `A line of entry ${original.number} was reclassified by entry ${move.number}. Reverse entry ${move.number} first.`;
  return [refusal("reclassified", message, "entry")];
};
