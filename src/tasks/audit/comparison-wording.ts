import { moneyOf, type Books } from "../../books/books";
import type { Entry } from "../../books/entries/model";
import type { Restatement } from "../../books/trail/model";
import { totalDebits } from "../../kernel/entry";
import { forYearOrPart } from "../../reports/periods";
import { restatementInBrief, restatementLine } from "../../reports/restatements/wording";
import { longDay } from "../../values/day";
import { isSameData } from "../../values/json";
import { countOf, shorten } from "../../values/text";
import type { Delivered } from "./delivered";
import type { Passage } from "./passage";
import type { Comparison, Extension } from "./witness";

const BASES: Record<Delivered["basis"], string> = {
  package: "the last day of the package that you were given",
  cover: "the last day of the package that was made at that checkpoint",
  lock: "the day through which the books were then locked or closed",
  signOff: "the end of the last period that had then been signed off",
  month: "the end of the month of what was then the latest entry",
};

const ADVICE =
  "A checkpoint doesn't say which period you were given. To be sure, compare with the package itself, or put its last day after the checkpoint, as “to YYYY-MM-DD”.";

function periodLines({ through, basis }: Extension): string[] {
  if (!through || !basis) return [];
  const measured = `“Dated back” is measured from ${longDay(through)}, ${BASES[basis]}.`;
  return basis === "package" ? [measured] : [`${measured} ${ADVICE}`];
}

/** The entries dated back into days that were over, and those of a month that was still under way. */
function sureAndDoubtful({ backdated, sureThrough = "" }: Extension): [Entry[], Entry[]] {
  return [
    backdated.filter(({ date }) => date <= sureThrough),
    backdated.filter(({ date }) => date > sureThrough),
  ];
}

function netIncomeLines({ netIncome, basis }: Extension): string[] {
  if (!netIncome) return [];
  const { delivered, now } = netIncome;
  const when = basis === "package" ? "as delivered" : "at that checkpoint";
  return [
    `${forYearOrPart(netIncome)}, net income was ${delivered} ${when}, and ${now === delivered ? "is the same now" : `is now ${now}`}.`,
  ];
}

/** What must stand under the headline: that the figures which the reader was given have changed since, or may have. */
export function comparisonCautions(comparison: Comparison): Passage[] {
  if (comparison.kind !== "extends") return [];
  const { through, sureThrough, basis, restated } = comparison;
  if (!through || !sureThrough) return [];
  const [sure, doubtful] = sureAndDoubtful(comparison);
  const added = ({ length }: readonly Entry[]): string =>
    `${countOf(length, "entry was", "entries were")} added since`;
  const lines = [
    sure.length > 0 && `${added(sure)}, and dated back to ${longDay(sureThrough)} or earlier.`,
    doubtful.length > 0 &&
      `${added(doubtful)}, and dated back to ${longDay(through)} or earlier, into a month that was still under way. If you weren't given that month, this is ordinary work.`,
    restated.length > 0 &&
      `${countOf(restated.length, "change")} to the set-up of the books, such as an account's type or name, altered what they show through ${longDay(through)}.`,
  ].filter((line) => line !== false);
  if (lines.length === 0) return [];
  const isSure =
    sure.length > 0 || restated.some(({ periods }) => periods.some(({ from }) => from <= sureThrough));
  return [
    {
      title: `The period that you were given ${isSure ? "has" : "may have"} changed`,
      lines: [...lines, ...netIncomeLines(comparison), ...(basis === "package" ? [] : [ADVICE])],
    },
  ];
}

function entryLine(books: Books, { number, date, memo, lines }: Entry): string {
  return `Entry ${number}, ${date}, ${moneyOf(books, totalDebits(lines))}: ${shorten(memo, 80) || "no memo"}`;
}

/** The lists of what was added. A restatement that is among `toldAbove` isn't given in full again. */
export function addedPassages(
  books: Books,
  extension: Extension,
  toldAbove: readonly Restatement[] = [],
): Passage[] {
  const { through, sureThrough, closing, later, restated, records } = extension;
  const [sure, doubtful] = sureAndDoubtful(extension);
  const linesOf = (entries: readonly Entry[]): string[] => entries.map((entry) => entryLine(books, entry));
  const isTold = ({ what, stamp }: Restatement): boolean =>
    toldAbove.some((told) => isSameData([told.what, told.stamp], [what, stamp]));
  return [
    {
      title: `Added since, and dated back to ${sureThrough && longDay(sureThrough)} or earlier`,
      lines: linesOf(sure),
    },
    {
      title: `Added since, and dated back to ${through && longDay(through)} or earlier, if you were given that month`,
      lines: linesOf(doubtful),
    },
    {
      title: "Changes to the set-up since, which altered that period",
      lines: restated.map((each) => (isTold(each) ? restatementInBrief : restatementLine)(books, each)),
    },
    { title: "Closing entries added since, which only move earnings into equity", lines: linesOf(closing) },
    { title: "Added since, with later dates", lines: linesOf(later) },
    { title: "Other records added since", lines: records },
  ];
}

export function comparisonPassages(
  books: Books,
  comparison: Comparison,
  toldAbove?: readonly Restatement[],
): Passage[] {
  if (comparison.kind !== "extends") {
    const firstLines = comparison.extra.filter((row, index, rows) => row.entry !== rows[index - 1]?.entry);
    const lines = firstLines.map(
      ({ entry, date, memo }) => `Its entry ${entry}, ${date}: ${shorten(memo, 80)}`,
    );
    return [{ title: "Only in the other copy", lines }];
  }
  const { backdated, closing, later } = comparison;
  const added = countOf(backdated.length + closing.length + later.length, "entry was", "entries were");
  const lines = [
    `Every record of that time is still here unchanged, and ${added} added since.`,
    ...periodLines(comparison),
  ];
  return [
    { title: "Against what you were given before", lines },
    ...addedPassages(books, comparison, toldAbove),
  ];
}
