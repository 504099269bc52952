import { expect } from "vitest";
import { stands } from "../../../src/books/entries/lookup";
import { isMove } from "../../../src/subjects/reclassification/rules/moves";
import { someTags } from "./core.subject";

export const commands = {
  reclassify: [
    2,
    (books, dice) => ({
      lines: Array.from({ length: dice.between(1, 3) }, () => ({
        entry: dice.entry(books),
        line: dice.between(1, 2),
      })),
      to: dice.account(books),
      date: dice.maybe(60, dice.day(books)),
      dimensions: dice.maybe(60, someTags(books, dice)),
    }),
  ],
  mergeAccount: [
    0.6,
    (books, dice) => {
      const added = books.chart.filter(({ name }) => name.startsWith("Account "));
      const from = dice.pick(added.valueSeq().sortBy(({ id }) => id));
      return {
        from: from?.code,
        into: dice.account(books, from?.type),
        date: dice.maybe(60, dice.day(books)),
        dimensions: dice.maybe(60, someTags(books, dice)),
      };
    },
  ],
  noteMerge: [
    0.2,
    (books, dice) => {
      const inactive = books.chart.filter(({ active }) => !active);
      const from = dice.pick(inactive.valueSeq().sortBy(({ id }) => id));
      return { from: from?.code, into: dice.account(books, from?.type) };
    },
  ],
};

/** No line is ever moved twice. */
export function check(books) {
  const moves = books.entries.filter((entry) => isMove(entry) && !entry.reverses && stands(books, entry));
  expect(moves.map(({ origin }) => origin).toSet().size).toBe(moves.size);
}
