import { List } from "immutable";
import { earlierOf, laterOf, monthEnd } from "../../values/day";
import type { Books } from "../books";
import type { Accepted } from "../decision";
import { frozenThrough } from "../periods/model";
import { entriesOf, type BookRecord, type Note } from "../record";
import type { Stamp } from "../stamp";
import type { Continuation } from "../upkeep/model";
import { NO_TRAIL, type Change, type Renaming, type Step, type Trail } from "./model";
import { formerNameIn, renamingOf } from "./renaming";

/** Without the changes before it, which would otherwise nest without end. */
function snapshotOf(books: Books): Books {
  return { ...books, trail: { ...NO_TRAIL, reopened: books.trail.reopened } };
}

/** After a lock, an unlock or a close. */
function reopenedAfter({ before, after }: Step, { at }: Stamp): Trail["reopened"] {
  const event = after.periods.history.last();
  let { reopened } = before.trail;
  if (event?.action === "unlock") {
    // A lock may have been given a far date by mistake, and nobody relies on months that haven't come.
    const present = monthEnd(laterOf(at.slice(0, 10), before.span?.last ?? ""));
    const unlocked = earlierOf(frozenThrough(before.periods) ?? "", present);
    reopened = { through: laterOf(unlocked, reopened?.through ?? ""), reason: event.reason };
  }
  return reopened && reopened.through > (frozenThrough(after.periods) ?? "") ? reopened : undefined;
}

/** Books that go on from just before another workbook's close have its days open again, as after an unlock. */
function reopenedBy({ closeThrough, reason }: Continuation, { reopened }: Trail): Trail["reopened"] {
  return { through: laterOf(closeThrough, reopened?.through ?? ""), reason };
}

function changeOf(step: Step, note: Note | undefined, stamp: Stamp, renamed?: Renaming): Change | undefined {
  const { before, after, entries } = step;
  const { reopened } = before.trail;
  const reaches = before.rulebook.reaches.map((reach) => reach(step)).filter((reach) => reach !== undefined);
  const datedBack = reopened ? entries.filter(({ date }) => date <= reopened.through) : [];
  const isPosting = reaches.length === 0 && !renamed;
  if (isPosting && datedBack.length === 0) return undefined;

  const given = typeof note?.fields.reason === "string" ? note.fields.reason : undefined;
  return {
    before: snapshotOf(before),
    after: snapshotOf(after),
    reaches: [...reaches, ...datedBack.map(({ date }) => ({ from: date }))],
    stamp,
    sentence: isPosting ? undefined : note?.sentence,
    reason: isPosting ? reopened?.reason : given,
    entries: List((isPosting ? datedBack : entries).map(({ number }) => number)),
    isPosting,
    renamed,
  };
}

/** One person's postings between two locks or unlocks are one change, however many they are. */
function withChange(changes: List<Change>, change: Change): List<Change> {
  const last = changes.last();
  const goesOn =
    last?.isPosting &&
    change.isPosting &&
    last.stamp.by === change.stamp.by &&
    last.reason === change.reason &&
    last.after.periods === change.before.periods;
  if (!goesOn) return changes.push(change);
  const from = [...last.reaches, ...change.reaches].map((reach) => reach.from).reduce(earlierOf);
  const entries = last.entries.concat(change.entries);
  return changes.set(-1, { ...last, after: change.after, reaches: [{ from }], entries });
}

/** Most of a Journal is such entries, which count only from their own open day, so replay asks no subject about them. */
function isPlainEntry({ trail }: Books, record: BookRecord): boolean {
  return "entry" in record && !record.entry.opening && record.entry.reverses === undefined && !trail.reopened;
}

/** The decision, with its command on the trail if it may have restated anything. It refuses nothing. */
export function keepTrail(before: Books, decision: Accepted, stamp: Stamp): Accepted {
  const { books: after, records } = decision;
  const [first] = records;
  if (!first || isPlainEntry(before, first)) return decision;
  const step = { before, after, entries: entriesOf(records) };
  const withTrail = (changed: Partial<Trail>): Accepted => ({
    ...decision,
    books: { ...after, trail: { ...after.trail, ...changed } },
  });
  // A closing entry moves earnings into equity, which restates nothing.
  if (after.periods !== before.periods) return withTrail({ reopened: reopenedAfter(step, stamp) });
  const { continuation } = after.upkeep;
  if (continuation && continuation !== before.upkeep.continuation) {
    return withTrail({ reopened: reopenedBy(continuation, before.trail) });
  }
  const former = formerNameIn(step);
  const change = changeOf(
    step,
    "note" in first ? first.note : undefined,
    stamp,
    former && renamingOf(step, former),
  );
  if (!change) return decision;
  const { changes, formerNames } = after.trail;
  return withTrail({
    changes: withChange(changes, change),
    formerNames: former ? formerNames.push(former) : formerNames,
  });
}
