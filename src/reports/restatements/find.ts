import type { Books } from "../../books/books";
import type { Account } from "../../books/chart/model";
import { hasSections } from "../../books/chart/sections";
import { entryNumbered } from "../../books/entries/lookup";
import { isCarrying, ownFormatOf } from "../../books/rollover/model";
import { reliedOnThrough, type Change, type RestatedPeriod, type Restatement } from "../../books/trail/model";
import { earlierOf, LAST_DAY, type Day } from "../../values/day";
import { isSameData } from "../../values/json";
import type { Work } from "../../values/progress";
import { predates } from "../layouts";
import { RESTATEMENTS_DISCLOSED } from "../shared-changes";
import { statementsOf } from "./figures";
import { measure } from "./measure";
import { largestEntryOf, whatOf } from "./what";

type Run = [Change, ...Change[]];

function reachesOnlySchedules({ reaches, after, renamed }: Change): boolean {
  const statements = statementsOf(after).map(({ name }) => name);
  return !renamed && reaches.every(({ reports }) => reports?.every((name) => !statements.includes(name)));
}

/** Whether it gave one account its section, and perhaps its cash flow with that, and did nothing else. */
function onlyClassifies({ before, after }: Change): boolean {
  if (after.chart === before.chart || !hasSections(after.chart)) return false;
  const unclassified = (account?: Account): unknown => ({ ...account, section: undefined, flow: undefined });
  return after.chart.every((now, code) => {
    const was = before.chart.get(code);
    return was === now || isSameData(unclassified(was), unclassified(now));
  });
}

const areAlike = (...changes: Change[]): boolean =>
  changes.every(reachesOnlySchedules) || changes.every(onlyClassifies);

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

/** Tax lines, payees or sections that were set in one go are disclosed as one change. Any other change stands alone. */
function runsOf(changes: Iterable<Change>): Run[] {
  const runs: Run[] = [];
  for (const change of changes) {
    const run = runs.at(-1);
    if (run && isOfOneGo(run[0], change) && areAlike(run[0], change)) run.push(change);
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
    renamed: first.renamed,
  };
  const periods = known.get(key) ?? (yield* measure(books, versions, through));
  known.set(key, periods);
  return periods;
}

/** An entry has only its memo to say why, which is looked up now because it may have been removed. */
function reasonOf(books: Books, { sentence, entries, isPosting, reason }: Change): string | undefined {
  const isEntry = sentence === undefined && !isPosting;
  return (isEntry ? entryNumbered(books, entries.first(0))?.memo : reason)?.trim() || undefined;
}

/** A change that reached a figure. */
interface Finding {
  readonly change: Change;
  readonly restatement: Restatement;
}

type ThroughOf = (change: Change) => Day | undefined;

function* findingsAmong(books: Books, changes: Iterable<Change>, throughOf: ThroughOf): Work<Finding[]> {
  const found: Finding[] = [];
  for (const run of runsOf(changes)) {
    const [change] = run;
    const through = throughOf(change);
    const periods = through ? yield* measureOnce(books, run, through) : [];
    if (periods.length === 0) continue;
    const what = run.map((each) => whatOf(books, each));
    const memo = (change.isPosting && largestEntryOf(books, change)?.memo) || undefined;
    found.push({
      change,
      restatement: { what, memo, reason: reasonOf(books, change), stamp: change.stamp, periods },
    });
  }
  return found;
}

/** A new name that is no other account's misleads nobody, so long as it moves no amount. */
function isPlainRenaming({ change: { renamed }, restatement: { periods } }: Finding): boolean {
  const movesNothing = periods.every(({ figures }) => figures.every(({ before, after }) => before === after));
  return renamed !== undefined && !renamed.namesake && movesNothing;
}

function restatementsIn(findings: readonly Finding[]): Restatement[] {
  return findings.filter((finding) => !isPlainRenaming(finding)).map(({ restatement }) => restatement);
}

/** Those of the changes that altered a figure of the days through the one given for each. */
export function* restatementsAmong(
  books: Books,
  changes: Iterable<Change>,
  throughOf: ThroughOf,
): Work<Restatement[]> {
  return restatementsIn(yield* findingsAmong(books, changes, throughOf));
}

/** The days that were locked or closed when a change was made, as far as `to`. */
function lockedThrough(to: Day): ThroughOf {
  return ({ before }) => {
    const through = reliedOnThrough(before);
    return through && earlierOf(through, to);
  };
}

/** Those of the changes that altered a figure which was locked or closed at the time. */
export function lockedRestatementsAmong(books: Books, changes: Iterable<Change>): Work<Restatement[]> {
  return restatementsAmong(books, changes, lockedThrough(LAST_DAY));
}

/**
 * A roll-forward gives the old commands again, under their old stamps, and records what they had restated. Those
 * mustn't count twice. A run of postings may have begun earlier, with an entry that stayed behind.
 */
function isOnRecord({ change, restatement: found }: Finding, carried: readonly Restatement[]): boolean {
  const isSameTime = ({ stamp, reason }: Restatement): boolean =>
    stamp.at === found.stamp.at || (change.isPosting && stamp.at < found.stamp.at && reason === found.reason);
  const covers = (record: Restatement): boolean =>
    record.stamp.by === found.stamp.by &&
    isSameTime(record) &&
    record.periods.some(
      ({ to, figures }) => figures.length > 0 && found.periods.some(({ from }) => from <= to),
    );
  return isCarrying(change.before.rollover) && carried.some(covers);
}

/** Every change to a figure that was locked or closed at the time, of the days through this one, oldest first. */
export function* restatementsOf(books: Books, to: Day = LAST_DAY): Work<Restatement[]> {
  const { carried, changes } = books.trail;
  const earlier = carried
    .map((each) => ({ ...each, periods: each.periods.filter(({ from }) => from <= to) }))
    .filter(({ periods }) => periods.length > 0);
  const own = yield* findingsAmong(books, changes, lockedThrough(to));
  return [...earlier, ...restatementsIn(own.filter((finding) => !isOnRecord(finding, carried)))];
}

/** The other new names of accounts that had locked or closed postings, of the days through this one. */
export function* plainRenamingsOf(books: Books, to: Day): Work<Restatement[]> {
  const renamings = books.trail.changes.filter(({ renamed }) => renamed !== undefined);
  const found = yield* findingsAmong(books, renamings, lockedThrough(to));
  return found.filter(isPlainRenaming).map(({ restatement }) => restatement);
}

/** Whether a sheet may lack the disclosures. Only format 1 was released without them, so no later one hides behind an old layout. */
export function isExcused(books: Books): boolean {
  return predates(books, RESTATEMENTS_DISCLOSED) && ownFormatOf(books.rollover, books.format) === 1;
}

/** Those that a sheet must show. */
export function* restatementsToShow(books: Books, to: Day): Work<Restatement[]> {
  return isExcused(books) ? [] : yield* restatementsOf(books, to);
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
