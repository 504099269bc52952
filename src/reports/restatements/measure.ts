import { withEntry, type Books } from "../../books/books";
import type { Entry } from "../../books/entries/model";
import { postingsOf } from "../../books/ledger/queries";
import { BROUGHT_FORWARD, isCarrying } from "../../books/rollover/model";
import type { Change, Reach, RestatedPeriod } from "../../books/trail/model";
import { compareDays, type Day } from "../../values/day";
import { groupsOf } from "../../values/lists";
import type { Work } from "../../values/progress";
import type { ReportDefinition, ReportPeriod } from "../report";
import { differencesIn, watchedReports, type Difference, type WatchedReport } from "./figures";
import { stretchesOf, yearsThrough } from "./periods";
import { renamedFigure } from "./renamings";

export type Versions = Pick<Change, "before" | "after" | "reaches" | "renamed">;

interface Found extends Difference, ReportPeriod {}

/**
 * An earlier version of the books, fit to report on. While a roll-forward gives the old commands again, the
 * balances that it brings forward may be still to come.
 */
function reportable(version: Books, { origins, chart, undoneChanges }: Books): Books {
  const { rollover } = version;
  // That of an earlier roll-forward may have been carried too.
  const isOwn = ({ date }: Entry): boolean => date === rollover.carried?.through;
  const opening = isCarrying(rollover) ? origins.get(BROUGHT_FORWARD)?.find(isOwn) : undefined;
  if (!opening || opening.number <= version.entries.size) return { ...version, undoneChanges };
  const withAccounts = { ...version, undoneChanges, chart: chart.merge(version.chart) };
  return withEntry(withAccounts, { ...opening, number: version.entries.size + 1 });
}

/** A change to accounts reaches no further back than their first posting, and nowhere if they have none. */
function fromFirstPosting(books: Books, reach: Reach): Reach[] {
  if (!reach.accounts) return [reach];
  const [first] = postingsOf(books, reach.accounts);
  return first ? [{ ...reach, from: first.entry.date }] : [];
}

/** The year end that was brought forward, whose balances these books show beside their own. */
function cutOverFor({ rollover, periods }: Books, { dates }: ReportDefinition): ReportPeriod[] {
  const day = dates === "asOf" ? rollover.carried?.through : undefined;
  // Until a roll-forward has carried that close, the balances are only partly there.
  return day && day <= (periods.closedThrough ?? "") ? [{ from: day, to: day }] : [];
}

/** The cash basis says nothing new where it agrees with the profit and loss. */
function withoutRepeats(found: readonly Found[]): Found[] {
  return groupsOf(found, ({ label, before, after }) => `${before} ${after} ${label}`).map(([first]) => first);
}

function byPeriod(found: readonly Found[]): RestatedPeriod[] {
  return groupsOf(found, ({ from, to }) => from + to)
    .map((own) => ({
      from: own[0].from,
      to: own[0].to,
      figures: withoutRepeats(own)
        .toSorted((a, b) => Number(b.isTotal) - Number(a.isTotal))
        .map(({ report, label, before, after }) => ({ report, label, before, after })),
    }))
    .sort((a, b) => compareDays(b.to, a.to));
}

/** What a change did to the figures of the days through this one, the latest period first. */
export function* measure(books: Books, change: Versions, through: Day): Work<RestatedPeriod[]> {
  const [before, after] = [reportable(change.before, books), reportable(change.after, books)];
  const watched = watchedReports(books);
  const reaches = change.reaches.flatMap((reach) => fromFirstPosting(after, reach));
  const isReached = ({ name }: WatchedReport, { to }: ReportPeriod): boolean =>
    reaches.some(({ from, reports }) => from <= to && (reports?.includes(name) ?? true));

  function* search(periodsOf: (report: WatchedReport) => ReportPeriod[]): Work<Found[]> {
    const found: Found[] = [];
    for (const [done, report] of watched.entries()) {
      for (const period of periodsOf(report).filter((each) => isReached(report, each))) {
        yield { label: "Looking for restated figures", done, total: watched.length };
        for (const each of differencesIn(report, period, before, after)) found.push({ ...each, ...period });
      }
    }
    return found;
  }

  const [fiscal, calendar] = [yearsThrough(after, through), yearsThrough(after, through, true)];
  const yearsOf = (report: ReportDefinition): ReportPeriod[] => [
    ...cutOverFor(after, report),
    ...(report.lockedFigures?.byCalendarYear ? calendar : fiscal),
  ];
  const inYears = yield* search(yearsOf);
  // An accrual and its reversal cancel out over a year, and yet each was part of a month's statements.
  const isQuiet = ({ from, to }: ReportPeriod): boolean =>
    !inYears.some((each) => each.to >= from && each.from <= to);
  const months = fiscal.filter(isQuiet).flatMap((year) => stretchesOf(after, year));
  const inMonths = yield* search(({ lockedFigures }) => (lockedFigures.isStatement ? months : []));
  const renamed = change.renamed ? renamedFigure(after, change.renamed, yearsOf) : [];
  return byPeriod([...inYears, ...inMonths, ...renamed]);
}
