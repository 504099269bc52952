import type { Work } from "../values/progress";
import type { Books } from "./books";
import type { BatchCaution } from "./caution";
import { decide } from "./decide";
import type { Accepted, Decision } from "./decision";
import type { Entry } from "./entries/model";
import { cautionsOfBatch } from "./input-checks/cautions";
import { entriesOf } from "./record";
import type { Refusal } from "./refusal";
import { dayGiven, type Stamp } from "./stamp";

export interface BatchRefusal extends Refusal {
  /** Which of the commands was refused, from 0. */
  readonly command: number;
}

export interface Batch {
  /** The books after the commands that were accepted. */
  readonly books: Books;
  /** With the upgrade, when the books were of an earlier format, before the first that records anything. */
  readonly accepted: readonly Accepted[];
  readonly entries: readonly Entry[];
  readonly refusals: readonly BatchRefusal[];
  /** In the order of their commands. */
  readonly cautions: readonly BatchCaution[];
}

/** Decides each command on the books that the ones before it leave, and goes on past a refusal to find them all. */
export function* decideAll(
  start: Books,
  commands: readonly unknown[],
  stamp: Stamp,
  judge = decide,
): Work<Batch> {
  let books = start;
  const accepted: Accepted[] = [];
  const decisions: Decision[] = [];
  const refusals: BatchRefusal[] = [];
  for (const [index, command] of commands.entries()) {
    const decision = judge(books, command, stamp);
    decisions.push(decision);
    if (decision.ok) {
      books = decision.books;
      if (decision.upgrade) accepted.push(decision.upgrade);
      accepted.push(decision);
    } else {
      for (const reason of decision.refusals) refusals.push({ ...reason, command: index });
    }
    yield { label: "Checking the entries", done: index + 1, total: commands.length };
  }
  const entries = accepted.flatMap(({ records }) => entriesOf(records));
  const cautions = judge === decide ? cautionsOfBatch(start, decisions, dayGiven(stamp)) : [];
  return { books, accepted, entries, refusals, cautions };
}
