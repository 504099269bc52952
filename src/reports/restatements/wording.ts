import { moneyOf, type Books } from "../../books/books";
import { fiscalYearStart } from "../../books/company/model";
import type { RestatedFigure, RestatedPeriod, Restatement } from "../../books/trail/model";
import { addDays, longDay, type Day } from "../../values/day";
import { groupsOf } from "../../values/lists";
import type { Work } from "../../values/progress";
import { countOf, shorten } from "../../values/text";
import { asOf, forYearOrPart } from "../periods";
import { statementsOf } from "./figures";
import { lockedRestatementsAmong, restatementsOf } from "./find";

export const NO_REASON = "No reason given";
export const NOT_GIVEN = "no longer reported";

const MOST_FIGURES = 8;
const MOST_RECORDS = 3;
const MOST_OF_SCHEDULES = 10;
const LONGEST_MEMO = 80;
const WHERE_LISTED = "The report “Locks and unlocks” lists them all.";

/** Such as "For the year ended December 31, 2026". */
export function restatedPeriodInWords(period: RestatedPeriod): string {
  return period.from === period.to ? asOf(period.to) : forYearOrPart(period);
}

function figureInWords(books: Books, { label, before, after }: RestatedFigure): string {
  const was = moneyOf(books, before);
  if (after === before) return `${label}, shows ${was}`;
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

/** A sentence for each record that made it. */
export function recordsOf({ what, memo }: Restatement): readonly string[] {
  return memo ? what.with(-1, `${what.at(-1)}, “${shorten(memo, LONGEST_MEMO)}”`) : what;
}

function firstRecords(restatement: Restatement, most: number): string {
  const records = recordsOf(restatement);
  const more = records.length - most;
  return [...records.slice(0, most), ...(more > 0 ? [`and ${countOf(more, "more change")}`] : [])].join("; ");
}

function changeInWords(restatement: Restatement): string {
  const { reason, stamp } = restatement;
  const { at, by } = stamp;
  const when = `${longDay(at.slice(0, 10))} at ${at.slice(11, 16)} UTC`;
  const why = reason === undefined ? NO_REASON : `The reason given is “${reason}”`;
  return `${firstRecords(restatement, MOST_RECORDS)}. Recorded on ${when}, ${by ? `by ${by}` : "under no name"}. ${why}.`;
}

/** What was changed, when, by whom and why, and then a line of figures for each period. */
function restatementInWords(books: Books, restatement: Restatement): string[] {
  return [changeInWords(restatement), ...restatement.periods.map((period) => periodInWords(books, period))];
}

/** The same as one paragraph. */
export function restatementLine(books: Books, restatement: Restatement): string {
  return restatementInWords(books, restatement).join(" ");
}

/** The most telling figure of each of its two latest periods or, with one period, of its first two reports. */
function headlineFigures(books: Books, { periods }: Restatement): string[] {
  return periods.slice(0, 2).map((period) => {
    const firsts = groupsOf(period.figures, ({ report }) => report).map(([first]) => first);
    const figures = firsts.slice(0, periods.length > 1 ? 1 : 2).map((figure) => figureInWords(books, figure));
    return `${restatedPeriodInWords(period)}: ${figures.join("; ")}.`;
  });
}

/** One short line, for under a headline. */
export function restatementInBrief(books: Books, restatement: Restatement): string {
  const { reason, stamp } = restatement;
  const who = `${stamp.by || "No name"}, ${longDay(stamp.at.slice(0, 10))}`;
  const why = reason === undefined ? NO_REASON : `Reason: “${shorten(reason, LONGEST_MEMO)}”`;
  return [`${firstRecords(restatement, 1)} (${who}). ${why}.`, ...headlineFigures(books, restatement)].join(
    " ",
  );
}

/** Which restatements are worded one by one, and a line for each kind that is only counted. */
interface Selection {
  readonly given: readonly Restatement[];
  readonly counted: readonly string[];
}

/**
 * Many changes to supporting schedules mustn't bury one to the statements, so those come first and are all given.
 * A package shows its own fiscal year and the one before, so changes to still earlier years are only counted.
 */
export function selectRestatements(books: Books, all: readonly Restatement[], packageTo?: Day): Selection {
  const yearStart = (day: Day): Day => fiscalYearStart(books.company, day);
  const firstShown = packageTo ? yearStart(addDays(yearStart(packageTo), -1)) : "";
  const shown = all.filter(({ periods }) => periods.some(({ to }) => to >= firstShown));
  const titles = new Set(statementsOf(books).map(({ title }) => title));
  const isOfStatements = ({ periods }: Restatement): boolean =>
    periods.some(({ figures }) => figures.some(({ report }) => titles.has(report)));
  const others = shown.filter((each) => !isOfStatements(each));
  const given = [...shown.filter(isOfStatements), ...others.slice(0, MOST_OF_SCHEDULES)];
  const [more, earlier] = [shown.length - given.length, all.length - shown.length];
  const counted = [
    more > 0 && `${countOf(more, "more change")} restated only supporting schedules. ${WHERE_LISTED}`,
    earlier > 0 &&
      `${countOf(earlier, "change")} restated only days before ${longDay(firstShown)}. ${WHERE_LISTED}`,
  ];
  return { given, counted: counted.filter((line) => line !== false) };
}

/** The lines of each that is given, and then those that count the rest. */
export function restatementsInWords(books: Books, all: readonly Restatement[], packageTo?: Day): string[][] {
  const { given, counted } = selectRestatements(books, all, packageTo);
  return [...given.map((each) => restatementInWords(books, each)), ...counted.map((line) => [line])];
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
