import { moneyOf, type Books } from "../../books/books";
import type { Entry } from "../../books/entries/model";
import { totalDebits } from "../../kernel/entry";
import { restatementLine } from "../../reports/restatements/wording";
import { longDay } from "../../values/day";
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
  recorded: "the day on which that checkpoint's last row was recorded",
};

function periodLines({ through, basis }: Extension): string[] {
  if (!through || !basis) return [];
  const measured = `“Dated back” is measured from ${longDay(through)}, ${BASES[basis]}.`;
  const advice = "If you were given a package for another day, compare with that package instead.";
  return basis === "package" ? [measured] : [`${measured} ${advice}`];
}

/** What must stand under the headline: that the figures which the reader was given have changed since. */
export function comparisonCautions(comparison: Comparison): Passage[] {
  if (comparison.kind !== "extends" || !comparison.through) return [];
  const { through, backdated, restated } = comparison;
  const lines = [
    backdated.length > 0 &&
      `${countOf(backdated.length, "entry was", "entries were")} added since, and dated back to ${longDay(through)} or earlier.`,
    restated.length > 0 &&
      `${countOf(restated.length, "change")} since restated figures through ${longDay(through)} without an entry.`,
  ].filter((line) => line !== false);
  return lines.length > 0 ? [{ title: "The period that you were given has changed", lines }] : [];
}

function entryLine(books: Books, { number, date, memo, lines }: Entry): string {
  return `Entry ${number}, ${date}, ${moneyOf(books, totalDebits(lines))}: ${shorten(memo, 80) || "no memo"}`;
}

export function comparisonPassages(books: Books, comparison: Comparison): Passage[] {
  if (comparison.kind !== "extends") {
    const firstLines = comparison.extra.filter((row, index, rows) => row.entry !== rows[index - 1]?.entry);
    const lines = firstLines.map(
      ({ entry, date, memo }) => `Its entry ${entry}, ${date}: ${shorten(memo, 80)}`,
    );
    return [{ title: "Only in the other copy", lines }];
  }
  const { through, backdated, later, restated, records } = comparison;
  const added = countOf(backdated.length + later.length, "entry was", "entries were");
  return [
    {
      title: "Against what you were given before",
      lines: [`Everything that it pins is unchanged, and ${added} added since.`, ...periodLines(comparison)],
    },
    {
      title: `Added since, and dated back to ${through && longDay(through)} or earlier`,
      lines: backdated.map((entry) => entryLine(books, entry)),
    },
    {
      title: "Restated since, without an entry in that period",
      lines: restated.map((restatement) => restatementLine(books, restatement)),
    },
    { title: "Added since, with later dates", lines: later.map((entry) => entryLine(books, entry)) },
    { title: "Other records added since", lines: records },
  ];
}
