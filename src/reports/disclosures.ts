import { addDays, longDay } from "../values/day";
import { countOf } from "../values/text";
import type { Books } from "../books/books";
import { isCarrying, type Rollover } from "../books/rollover/model";
import type { Continuation, Repair } from "../books/upkeep/model";

export function continuationNote({ closeThrough }: Continuation): string {
  return `These books continue another workbook, from just before its close through ${longDay(closeThrough)}.`;
}

/** The latest first. */
function continuationNotes(continuation: Continuation | undefined): string[] {
  if (!continuation) return [];
  const { reason, from, earlier } = continuation;
  const note = `${continuationNote(continuation)} The reason given is “${reason}”, and its checkpoint was ${from}.`;
  return [note, ...continuationNotes(earlier)];
}

/** Which other workbooks hold the days before and after this one's. */
export function rolloverNotes({ carried, retiredAfter }: Rollover): string[] {
  return [
    carried &&
      `The days through ${longDay(carried.through)} are in an earlier workbook, whose checkpoint is ${carried.from}.`,
    retiredAfter &&
      `This workbook is retired, and the books go on in another from ${longDay(addDays(retiredAfter, 1))}.`,
  ].filter((note) => note !== undefined);
}

/** Until a roll-forward is finished, the books take records that the usual checks would refuse. */
export function unfinishedCarryNotes(rollover: Rollover): string[] {
  const note =
    "These books began as a roll-forward that was never finished, so balances may be missing and some of the usual checks are off. Don't rely on their figures. Roll forward again from the earlier workbook.";
  return isCarrying(rollover) ? [note] : [];
}

function repairNote({ restored, lost, was, stamp }: Repair): string {
  const noneLost = was
    ? "nothing was lost"
    : "no checkpoint was left to show whether any were cut from its end";
  const loss = lost > 0 ? `${countOf(lost, "row")} could not be` : noneLost;
  return `The Journal was repaired on ${longDay(stamp.at.slice(0, 10))}: ${countOf(restored, "row")} restored, and ${loss}.`;
}

/** What anyone who relies on these books should be told about the Journal's own past. */
export function disclosuresOf({ upkeep: { continuation, repairs, redacted }, rollover }: Books): string[] {
  const notes = [
    ...continuationNotes(continuation),
    ...rolloverNotes(rollover),
    ...repairs.toArray().map(repairNote),
  ];
  if (redacted.size > 0)
    notes.push(`The memos of ${countOf(redacted.size, "entry", "entries")} were removed, by record.`);
  return notes;
}
