import type { Books } from "../../books/books";
import { entryNumbered } from "../../books/entries/lookup";
import { isCarrying, ownFormatOf } from "../../books/rollover/model";
import { reliedOnThrough, type Change, type RestatedPeriod, type Restatement } from "../../books/trail/model";
import { earlierOf, LAST_DAY, type Day } from "../../values/day";
import type { Work } from "../../values/progress";
import { numbersInWords } from "../entry-text";
import { predates } from "../layouts";
import { RESTATEMENTS_DISCLOSED } from "../shared-changes";
import { statementsOf } from "./figures";
import { measure } from "./measure";

type Run = [Change, ...Change[]];

function reachesOnlySchedules({ reaches, after }: Change): boolean {
  const statements = statementsOf(after).map(({ name }) => name);
  return reaches.every(({ reports }) => reports?.every((name) => !statements.includes(name)));
}

/** Whether one person made both at once, for one reason, with nothing posted or locked in between. */
function isOfOneGo(first: Change, later: Change): boolean {
  return (
    first.stamp.at === later.stamp.at &&
    first.stamp.by === later.stamp.by &&
    first.reason === later.reason &&
    first.before.periods === later.before.periods &&
    first.before.entries === later.before.entries
  );
}

/** Tax lines or payees that were set in one go are disclosed as one change. A change to the statements stands alone. */
function runsOf(changes: Iterable<Change>): Run[] {
  const runs: Run[] = [];
  for (const change of changes) {
    const run = runs.at(-1);
    if (run && isOfOneGo(run[0], change) && [run[0], change].every(reachesOnlySchedules)) run.push(change);
    else runs.push([change]);
  }
  return runs;
}

/** A package asks several times, and the pane again after each posting. */
const measured = new WeakMap<Change, Map<string, RestatedPeriod[]>>();

function* measureOnce(books: Books, run: Run, through: Day): Work<RestatedPeriod[]> {
  const [first, last = first] = [run[0], run.at(-1)];
  const known = measured.get(last) ?? new Map<string, RestatedPeriod[]>();
  measured.set(last, known);
  const key = JSON.stringify([run.length, through, ...(books.undoneChanges ?? [])]);
  const versions = {
    before: first.before,
    after: last.after,
    reaches: run.flatMap(({ reaches }) => reaches),
  };
  const periods = known.get(key) ?? (yield* measure(books, versions, through));
  known.set(key, periods);
  return periods;
}

function whatOf({ sentence, entries, isPosting }: Change): string {
  return sentence ?? `Posted ${numbersInWords(entries)}${isPosting ? ", to days that had been locked" : ""}`;
}

/** An entry has only its memo to say why, which is looked up now because it may have been removed. */
function reasonOf(books: Books, { sentence, entries, isPosting, reason }: Change): string | undefined {
  const isEntry = sentence === undefined && !isPosting;
  return (isEntry ? entryNumbered(books, entries.first(0))?.memo : reason)?.trim() || undefined;
}

/** Those of the changes that altered a figure of the days through the one given for each. */
export function* restatementsAmong(
  books: Books,
  changes: Iterable<Change>,
  throughOf: (change: Change) => Day | undefined,
): Work<Restatement[]> {
  const found: Restatement[] = [];
  for (const run of runsOf(changes)) {
    const [first] = run;
    const through = throughOf(first);
    const periods = through ? yield* measureOnce(books, run, through) : [];
    if (periods.length === 0) continue;
    found.push({ what: run.map(whatOf), reason: reasonOf(books, first), stamp: first.stamp, periods });
  }
  return found;
}

/** Those of the changes that altered a figure which was locked or closed at the time, of the days through `to`. */
export function lockedRestatementsAmong(
  books: Books,
  changes: Iterable<Change>,
  to = LAST_DAY,
): Work<Restatement[]> {
  return restatementsAmong(books, changes, ({ before }) => {
    const through = reliedOnThrough(before);
    return through && earlierOf(through, to);
  });
}

/** From format 2 a roll-forward records what had been restated, so the commands that it gave again don't count twice. */
function isOnRecord({ before: { rollover } }: Change): boolean {
  return isCarrying(rollover) && rollover.carried?.format !== 1;
}

/** Every change to a figure that was locked or closed at the time, of the days through this one, oldest first. */
export function* restatementsOf(books: Books, to: Day = LAST_DAY): Work<Restatement[]> {
  const { carried, changes } = books.trail;
  const earlier = carried
    .map((each) => ({ ...each, periods: each.periods.filter(({ from }) => from <= to) }))
    .filter(({ periods }) => periods.length > 0);
  return [...earlier, ...(yield* lockedRestatementsAmong(books, changes.filterNot(isOnRecord), to))];
}

/** Those that a sheet must show. Only format 1 was released without them, so no later one hides behind an old layout. */
export function* restatementsToShow(books: Books, to: Day): Work<Restatement[]> {
  const isExcused =
    predates(books, RESTATEMENTS_DISCLOSED) && ownFormatOf(books.rollover, books.format) === 1;
  return isExcused ? [] : yield* restatementsOf(books, to);
}

/** The changes between two versions of the books, but for postings, which only an unlock lets reach back. */
export function changesBetween(earlier: Books, later: Books): Change[] {
  const added = later.trail.changes.skip(earlier.trail.changes.size);
  return added.filterNot(({ isPosting }) => isPosting).toArray();
}

/** What some commands restated, or would. */
export function restatementsBetween(earlier: Books, later: Books): Work<Restatement[]> {
  return lockedRestatementsAmong(later, changesBetween(earlier, later));
}
