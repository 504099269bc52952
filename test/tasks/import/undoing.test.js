import fc from "fast-check";
import { expect, it } from "vitest";
import { NO_BOOKS } from "../../../src/subjects/registry";
import { undoingOf } from "../../../src/tasks/import/undoing";
import { balancesOf, imported, planOf } from "../../interchange/importing";
import { booksAfter } from "../../support/books";
import { journalOf } from "./sources";

const answers = [
  { kind: "changed", value: "replace" },
  { kind: "missing", value: "remove" },
];
const check = (id, amount, date = "2026-01-15") => ({ id, type: "Check", date, name: `Payee ${id}`, amount });
const undo = (books, number) => booksAfter([{ do: "undoImport", import: number }], books);
const inTurn = (files) => files.reduce((books, text) => imported(text, { books, answers }), NO_BOOKS);

/** An export of the whole month, with something new in it. A check of 0 isn't in the source. */
function exportOf(amounts, at) {
  const checks = amounts.flatMap((amount, id) => (amount > 0 ? check(20 + id, amount * 10 ** id) : []));
  const added = Array.from({ length: at + 1 }, (_, id) => check(50 + id, 1000, "2026-01-31"));
  return journalOf([check(10, 5000, "2026-01-01"), ...checks, ...added]);
}

it("leaves the books as the last standing import's file has them, in whatever order imports are undone", () => {
  const source = fc.array(fc.integer({ min: 0, max: 2 }), { minLength: 3, maxLength: 3 });
  const history = fc.array(source, { minLength: 4, maxLength: 4 });
  const order = fc.shuffledSubarray([1, 2, 3, 4], { minLength: 4 });
  const property = fc.property(history, order, (sources, undone) => {
    const files = sources.map(exportOf);
    let books = inTurn(files);
    for (const number of undone) {
      books = undo(books, number);
      const last = books.imports.findLastIndex(({ isUndone }) => !isUndone);
      expect(balancesOf(books)).toEqual(last < 0 ? {} : balancesOf(imported(files[last])));
    }
  });
  fc.assert(property, { seed: 12, numRuns: 15 });
});

it("says beforehand what an undo takes out and brings back, and what that does to profit", () => {
  const books = inTurn([journalOf([check(1, 900)]), journalOf([check(1, 950)])]);
  const { takenOut, broughtBack, figures } = undoingOf(books, undo(books, 2));
  expect([takenOut, broughtBack]).toMatchObject([[{ number: 3 }], [{ number: 1 }]]);
  expect(figures[0]).toEqual({ label: "Profit (loss) for 2026", now: -95_000n, after: -90_000n });
  expect(planOf(journalOf([check(1, 900)]), { books: undo(books, 2) }).commands).toEqual([]);
});
