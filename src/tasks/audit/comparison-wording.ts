import { moneyOf, type Books } from "../../books/books";
import type { Entry } from "../../books/entries/model";
import { totalDebits } from "../../kernel/entry";
import { longDay } from "../../values/day";
import { countOf, shorten } from "../../values/text";
import type { Passage } from "./passage";
import type { Comparison } from "./witness";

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
  const { through, backdated, later, records } = comparison;
  const added = countOf(backdated.length + later.length, "entry was", "entries were");
  return [
    {
      title: "Against what you were given before",
      lines: [`Everything that it pins is unchanged, and ${added} added since.`],
    },
    {
      title: `Added since, and dated back to ${through && longDay(through)} or earlier`,
      lines: backdated.map((entry) => entryLine(books, entry)),
    },
    { title: "Added since, with later dates", lines: later.map((entry) => entryLine(books, entry)) },
    { title: "Other records added since", lines: records },
  ];
}
