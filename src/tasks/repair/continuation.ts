import { Refused } from "../../books/refusal";
import { append, type Clerk } from "../../journal/append";
import { carriedRowCount } from "../../journal/carried";
import { checkpointText } from "../../journal/checkpoint";
import { joinData } from "../../journal/decode";
import { redactedIfDue } from "../../journal/redaction";
import { replay } from "../../journal/replay";
import { END_OF_POSTING, type Row } from "../../journal/row";
import type { Tip } from "../../journal/tip";
import type { NewDraftRow } from "../../sheets/drafts-sheet";
import { makeCommand } from "../../subjects/make-command";
import { longDay } from "../../values/day";
import type { Work } from "../../values/progress";
import { draftRowsOf, isMadeByRecord } from "./draft-rows";

/** What was recorded after some row, for making again in another workbook. */
export interface LaterWork {
  /** The entries that were typed or imported. */
  readonly drafts: readonly (readonly NewDraftRow[])[];
  /** The sentences of the other records, which must be made again by hand. */
  readonly toRedo: readonly string[];
}

/** New books that go on from just before a close. */
export interface Continued extends LaterWork {
  readonly rows: readonly Row[];
  /** Those of the rows that are new. */
  readonly added: readonly Row[];
  readonly tip: Tip;
}

const NOT_TO_REDO = ["close", "redact", "retire", "sign", "upgrade"];

/** Rows grouped by the command that wrote them. */
function commandsOf(rows: readonly Row[]): Row[][] {
  const commands: Row[][] = [[]];
  for (const row of rows) {
    commands.at(-1)?.push(row);
    if (row.end !== "") commands.push([]);
  }
  return commands.slice(0, -1);
}

/** Undefined for an entry that goes to Drafts, and for a record that isn't to be made again. */
function sentenceToRedo(command: readonly Row[]): string | undefined {
  const [first] = joinData(command);
  if (!first) return undefined;
  const { kind, entry, date, memo } = first.row;
  if (entry === "") return NOT_TO_REDO.includes(kind) ? undefined : memo;
  // Only a reversal starts a command with such an entry, since it keeps its original's origin.
  return isMadeByRecord(first)
    ? `Reversed entry ${String(first.data.reverses)} on ${longDay(date)}`
    : undefined;
}

function laterWorkIn(rows: readonly Row[]): LaterWork {
  const commands = commandsOf(rows);
  return {
    drafts: draftRowsOf(commands.filter(([first]) => first?.entry !== "").flat()),
    toRedo: commands.flatMap((command) => sentenceToRedo(command) ?? []),
  };
}

/** A close that these books only carried, which can be gone back from only where it was made. */
export interface CarriedClose extends LaterWork {
  /** Which workbook made it. */
  readonly where: string;
  /** What to do, in order. */
  readonly steps: readonly string[];
}

/** Undefined when the latest close was made in this workbook. Its later work is all since the roll-forward. */
export function carriedCloseOf({ books }: Tip, rows: readonly Row[]): CarriedClose | undefined {
  const [{ carried }, { closedThrough }] = [books.rollover, books.periods];
  const own = rows.slice(carriedRowCount(rows));
  if (!carried || !closedThrough || (!carried.isUnderWay && own.some(({ kind }) => kind === "close"))) {
    return undefined;
  }
  return {
    ...laterWorkIn(carried.isUnderWay ? [] : own.map((row) => redactedIfDue(books, row))),
    where: `The close through ${longDay(closedThrough)} was made in the retired workbook that this one was rolled forward from, whose checkpoint is ${carried.from}.`,
    steps: [
      "Open that workbook, and choose Periods, then “Closed too early?”, or run wb continue on it.",
      "In the workbook that this makes, post what was missing, and close again.",
      "Roll that one forward, and use its new workbook in place of this one.",
      "Make again there whatever was recorded here since the roll-forward.",
    ],
  };
}

/** How many rows come before the latest close's posting, or before its command if the books began in that posting. */
function rowsBeforeClose(rows: readonly Row[]): number {
  const before = rows.slice(
    0,
    Math.max(
      rows.findLastIndex(({ kind }) => kind === "close"),
      0,
    ),
  );
  return before.findLastIndex(({ end }) => end === END_OF_POSTING) + 1 || before.length;
}

/**
 * The way out of a close made too early. The old workbook stays as it is, closed; the new one holds its rows
 * up to the posting that held its latest close, and a record of where they came from. Throws Refused.
 */
export function* continueBeforeClose(
  tip: Tip,
  rows: readonly Row[],
  reason: string,
  clerk: Clerk,
): Work<Continued> {
  const elsewhere = carriedCloseOf(tip, rows);
  if (elsewhere) throw new Refused("not-closed", [elsewhere.where, ...elsewhere.steps].join(" "));
  const cut = rowsBeforeClose(rows);
  const closeThrough = tip.books.periods.closedThrough;
  const last = rows[cut - 1];
  if (!closeThrough || !last) {
    throw new Refused(
      "not-closed",
      "These books have no close to go back from. A locked period can simply be unlocked.",
    );
  }
  // Redacted rows stay redacted, so the new Journal needs the records that permit it.
  const redactions = [...tip.books.upkeep.redacted].sort((a, b) => a - b);
  const kept = rows.slice(0, cut);
  const replayed = yield* replay(
    kept.map((row) => ({ row, at: row.seq })),
    { redacted: new Set(redactions) },
  );
  if ("fault" in replayed) throw new Refused("not-verified", replayed.fault.message);
  const commands = [
    makeCommand({ do: "recordContinuation", from: checkpointText(tip.checkpoint), closeThrough, reason }),
    ...redactions
      .filter((entry) => entry <= replayed.books.entries.size)
      .map((entry) =>
        makeCommand({ do: "redact", entry, reason: "As in the workbook that this one continues" }),
      ),
  ];
  const recorded = yield* append(
    { books: replayed.books, checkpoint: { rows: cut, hash: last.hash } },
    commands,
    clerk,
  );
  if (!recorded.ok) throw new Refused("bad-field", recorded.refusals[0]?.message ?? "");
  return {
    rows: kept.concat(recorded.rows),
    added: recorded.rows,
    tip: recorded.tip,
    ...laterWorkIn(rows.slice(cut)),
  };
}
