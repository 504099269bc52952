import { expect, test } from "vitest";
import { narrowedTo, readFilter } from "../../../src/books/dimensions/filter";
import { narrowedEntry, partsPassing, sharePassing } from "../../../src/books/dimensions/passing";
import { booksAfter } from "../../support/books";
import { NORTH, SOUTH, splitting } from "../../support/tags";
import { started } from "./support";

const lines = [
  { account: "6000", debit: "300", dimensions: NORTH },
  { account: "6000", debit: "100" },
  { account: "1000", credit: "400", dimensions: SOUTH },
];
const parties = [{ party: "Ash", percent: "25" }, { party: "Birch" }];
const books = booksAfter(
  [
    ...["Ash", "Birch"].map((name) => ({ do: "addParty", name, roles: ["vendor"] })),
    { do: "post", date: "2026-01-08", memo: "Rent", lines, parties },
    splitting(1, 2, "3", "1"),
  ],
  started,
);
const entry = books.entries.get(0);
const under = (text) => narrowedTo(books, readFilter(books, text));
const amountsOf = (some) => some.map(({ debit, credit }) => Number(debit - credit) / 100);

test("without a filter, all of an entry passes as it is", () => {
  expect(narrowedEntry(books, entry)).toBe(entry);
  expect(partsPassing(books, entry, entry.lines[1])).toEqual([entry.lines[1]]);
  expect(sharePassing(books, entry, [], 1000n)).toBe(1000n);
});

test.each([
  ["Location=North", [300, 75]],
  ["Location=South", [25, -400]],
  ["Party=Ash", [75, 18.75, 6.25, -100]],
  ["Party=Birch; Location=South", [18.75, -300]],
  ["Location=", []],
])("under %s, an entry keeps the parts %j", (filter, amounts) => {
  expect(amountsOf(narrowedEntry(under(filter), entry).lines)).toEqual(amounts);
});

test("an amount that is spread over lines passes by their sizes, whichever side they are on", () => {
  const shareOf = (filter) => sharePassing(under(filter), entry, entry.lines, 8000n);
  // 300 and 75 of the 800 are North's, and 25 and 400 are South's.
  expect(["Location=North", "Location=South", "Location="].map(shareOf)).toEqual([3750n, 4250n, 0n]);
});
