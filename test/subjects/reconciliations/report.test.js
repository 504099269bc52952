import { expect, test } from "vitest";
import { runReport } from "../../../src/reports/catalog";
import { atLayout } from "../../../src/reports/layouts";
import { reconciliation } from "../../../src/subjects/reconciliations/report";
import { account, booksAfter, entry } from "../../support/books";
import { booksWith, invoice, pay } from "../documents/example";
import { figuresOf, POSTED, reverse, statement, TWO_DEPOSITS } from "./example";

const asReleased = (books) => atLayout(books, reconciliation.earlierLayouts, 1);
const clearedIn = (books, to = "2026-01-31") => {
  const { clearedAdditions, clearedDeductions } = figuresOf(books, to);
  return [clearedAdditions, clearedDeductions];
};

test.each([
  ["a void check and its reversal", reverse(2, "2026-01-29")],
  ["a line and its move", { do: "reclassify", lines: [{ entry: 2, line: 2 }], to: "2100" }],
])("%s aren't counted as cleared, except in the first layout", (_, cancellation) => {
  const books = booksAfter([cancellation, statement("2026-01-31", "1000", [1, 2, 4])], POSTED);
  expect(clearedIn(books)).toEqual([1000_00n, 0n]);
  expect(clearedIn(asReleased(books))).toEqual([1100_00n, 100_00n]);
});

test("a payment that is divided between two offices is one deposit, and so is its return", () => {
  const line = (amount, Office) => ({ account: "4000", amount, dimensions: { Office } });
  const books = booksWith(
    { do: "addDimension", name: "Office", values: ["Town", "Harbor"] },
    invoice("I1", "2026-01-05", "", { lines: [line("700", "Town"), line("300", "Harbor")] }),
    pay("I1", "2026-01-10", "500"),
    reverse(2, "2026-01-12"),
    TWO_DEPOSITS,
    statement("2026-01-31", "0", []),
  );
  const { rows } = runReport(books, { name: "reconciliation", of: "1000", to: "2026-01-31" });
  const listed = rows.filter((row) => row.entry).map(({ entry, cells }) => [entry, cells.at(-1).amount]);
  expect(listed).toEqual([
    [2, 500_00n],
    [4, 20_00n],
    [4, 30_00n],
    [3, 500_00n],
  ]);
});

test("a check that cleared and came back on the next statement counts on both", () => {
  const books = booksAfter(
    [statement("2026-01-31", "900", [1, 2]), reverse(2, "2026-02-02"), statement("2026-02-28", "1000", [4])],
    POSTED,
  );
  expect([clearedIn(books), clearedIn(books, "2026-02-28")]).toEqual([
    [1000_00n, 100_00n],
    [100_00n, 0n],
  ]);
});

test("a merged line shows its own memo and check number, except in the first layout", () => {
  const books = booksAfter(
    [
      account("1001", "Bank again", "asset"),
      entry("2026-01-09", "6000", "1001", "333", { memo: "Attorney", ref: "1003" }),
      { do: "mergeAccount", from: "1001", into: "1000" },
      statement("2026-01-31", "1000", [1]),
    ],
    POSTED,
  );
  const rowIn = (some) => {
    const { rows } = runReport(some, { name: "reconciliation", of: "1000", to: "2026-01-31" });
    const [memo, , , ref] = rows.find(({ cells }) => cells[2] === 5).cells;
    return [memo, ref];
  };
  expect(rowIn(books)).toEqual(["Attorney", "1003"]);
  expect(rowIn(asReleased(books))).toEqual(["Reclassification of entry 4, line 2", ""]);
});
