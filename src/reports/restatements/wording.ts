import { moneyOf, type Books } from "../../books/books";
import type { RestatedFigure, RestatedPeriod, Restatement } from "../../books/trail/model";
import { longDay, type Day } from "../../values/day";
import { groupsOf } from "../../values/lists";
import type { Work } from "../../values/progress";
import { countOf } from "../../values/text";
import { asOf, forPeriod } from "../periods";
import { statementsOf } from "./figures";
import { lockedRestatementsAmong, restatementsOf } from "./find";

export const NO_REASON = "No reason given";
export const NOT_GIVEN = "no longer reported";

const MOST_FIGURES = 8;
const MOST_RECORDS = 3;
const MOST_OF_SCHEDULES = 10;

/** Such as "For the year ended December 31, 2026". */
export function restatedPeriodInWords(period: RestatedPeriod): string {
  return period.from === period.to ? asOf(period.to) : forPeriod(period);
}

function figureInWords(books: Books, { label, before, after }: RestatedFigure): string {
  const was = moneyOf(books, before);
  return after === undefined
    ? `${label} was ${was} and is ${NOT_GIVEN}`
    : `${label} went from ${was} to ${moneyOf(books, after)}`;
}

function periodInWords(books: Books, period: RestatedPeriod): string {
  const byReport = groupsOf(period.figures.slice(0, MOST_FIGURES), ({ report }) => report).map(
    (own) => `${own[0].report}: ${own.map((figure) => figureInWords(books, figure)).join("; ")}.`,
  );
  const more = period.figures.length - MOST_FIGURES;
  const rest = more > 0 ? [`${countOf(more, "more figure")} changed with these.`] : [];
  return [`${restatedPeriodInWords(period)}.`, ...byReport, ...rest].join(" ");
}

function changeInWords({ what, reason, stamp: { at, by } }: Restatement): string {
  const more = what.length - MOST_RECORDS;
  const records = [
    ...what.slice(0, MOST_RECORDS),
    ...(more > 0 ? [`and ${countOf(more, "more change")}`] : []),
  ];
  const when = `${longDay(at.slice(0, 10))} at ${at.slice(11, 16)} UTC`;
  const why = reason === undefined ? NO_REASON : `The reason given is “${reason}”`;
  return `${records.join("; ")}. Recorded on ${when}, ${by ? `by ${by}` : "under no name"}. ${why}.`;
}

/** What was changed, when, by whom and why, and then a line of figures for each period. */
function restatementInWords(books: Books, restatement: Restatement): string[] {
  return [changeInWords(restatement), ...restatement.periods.map((period) => periodInWords(books, period))];
}

/** The same as one paragraph. */
export function restatementLine(books: Books, restatement: Restatement): string {
  return restatementInWords(books, restatement).join(" ");
}

/**
 * The lines of each. Many changes to supporting schedules mustn't bury one to the statements, so those come first
 * and are all given, while a last line may only count some of the others.
 */
export function restatementsInWords(books: Books, all: readonly Restatement[]): string[][] {
  const titles = new Set(statementsOf(books).map(({ title }) => title));
  const isOfStatements = ({ periods }: Restatement): boolean =>
    periods.some(({ figures }) => figures.some(({ report }) => titles.has(report)));
  const others = all.filter((each) => !isOfStatements(each));
  const given = [...all.filter(isOfStatements), ...others.slice(0, MOST_OF_SCHEDULES)];
  const lines = given.map((each) => restatementInWords(books, each));
  if (given.length === all.length) return lines;
  const more = countOf(all.length - given.length, "more change");
  return [
    ...lines,
    [`${more} restated only supporting schedules. The report “Locks and unlocks” lists them all.`],
  ];
}

/** A paragraph for each change to a locked or closed figure, of the days through `to` if it is given. */
export function* restatementLines(books: Books, to?: Day): Work<string[]> {
  return restatementsInWords(books, yield* restatementsOf(books, to)).map((lines) => lines.join(" "));
}

/** What to tell whoever has just changed the books from one version to the other. */
export function* restatementNotices(earlier: Books, later: Books): Work<string[]> {
  const changes = later.trail.changes.filter((change, index) => change !== earlier.trail.changes.get(index));
  const added = restatementsInWords(later, yield* lockedRestatementsAmong(later, changes));
  const heading =
    "This restated figures that had been locked or closed, which packages and wb verify will disclose:";
  return added.length > 0 ? [heading, ...added.flat()] : [];
}
