import { Refused } from "../../books/refusal";
import { isCarrying } from "../../books/rollover/model";
import { append, type Clerk } from "../../journal/append";
import { checkpointText } from "../../journal/checkpoint";
import { joinData } from "../../journal/decode";
import { replay } from "../../journal/replay";
import { END_OF_POSTING, type Row } from "../../journal/row";
import type { Tip } from "../../journal/tip";
import type { NewDraftRow } from "../../sheets/drafts-sheet";
import { makeCommand } from "../../subjects/make-command";
import { longDay } from "../../values/day";
import type { Work } from "../../values/progress";
import { draftRowsOf, isMadeByRecord } from "./draft-rows";

/** New books that go on from just before a close. */
export interface Continued {
  readonly rows: readonly Row[];
  /** Those of the rows that are new. */
  readonly added: readonly Row[];
  readonly tip: Tip;
  /** The entries typed or imported since the close. */
  readonly drafts: readonly (readonly NewDraftRow[])[];
  /** The sentences of the other records made since, which must be made again by hand. */
  readonly toRedo: readonly string[];
}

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
  if (entry === "") return ["close", "redact", "upgrade"].includes(kind) ? undefined : memo;
  // Only a reversal starts a command with such an entry, since it keeps its original's origin.
  return isMadeByRecord(first)
    ? `Reversed entry ${String(first.data.reverses)} on ${longDay(date)}`
    : undefined;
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
  const close = rows.findLastIndex(({ kind }) => kind === "close");
  const cut = rows.findLastIndex(({ end }, index) => index < close && end === END_OF_POSTING) + 1;
  const closeThrough = tip.books.periods.closedThrough;
  const last = rows[cut - 1];
  if (!closeThrough || !last) {
    throw new Refused(
      "not-closed",
      "These books have no close to go back from. A locked period can simply be unlocked.",
    );
  }
  const later = commandsOf(rows.slice(cut));
  // Redacted rows stay redacted, so the new Journal needs the records that permit it.
  const redactions = [...tip.books.upkeep.redacted].sort((a, b) => a - b);
  const kept = rows.slice(0, cut);
  const replayed = yield* replay(
    kept.map((row) => ({ row, at: row.seq })),
    { redacted: new Set(redactions) },
  );
  if ("fault" in replayed) throw new Refused("not-verified", replayed.fault.message);
  if (isCarrying(replayed.books.rollover)) {
    throw new Refused("not-closed", "That close was made in the earlier workbook. Go back from it there.");
  }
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
    drafts: draftRowsOf(later.filter(([first]) => first?.entry !== "").flat()),
    toRedo: later.flatMap((command) => sentenceToRedo(command) ?? []),
  };
}
