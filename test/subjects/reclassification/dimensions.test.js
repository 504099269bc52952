import { expect, test } from "vitest";
import { account, booksAfter, entry, faultsOf, STARTED } from "../../support/books";
import { DIMENSIONS, lastTagged, NORTH, requiring, retagging, SOUTH, splitting } from "../../support/tags";

const BOOKS = booksAfter([
  ...STARTED,
  ...DIMENSIONS,
  account("6100", "Storage", "expense"),
  entry("2026-01-05", "6000", "1000", "100"),
]);
const MOVE = { do: "reclassify", lines: [{ entry: 1, line: 1 }], to: "6100" };
const MERGE = { do: "mergeAccount", from: "6000", into: "6100" };

test.each([MOVE, MERGE])("$do keeps a line's tags and its split", (command) => {
  expect(lastTagged(BOOKS, retagging(1, 1, NORTH), { ...command, dimensions: SOUTH })).toEqual([
    "6100 100 North",
    "6000 -100 North",
  ]);
  expect(lastTagged(BOOKS, splitting(1, 1, "3", "1"), command)).toEqual([
    "6100 75 North",
    "6100 25 South",
    "6000 -75 North",
    "6000 -25 South",
  ]);
});

test.each([MOVE, MERGE])("$do can give a locked line the value that its new account requires", (command) => {
  const books = booksAfter([requiring("6100"), { do: "lock", through: "2026-01-31" }], BOOKS);
  const dated = { ...command, date: "2026-02-01" };
  expect(faultsOf(books, dated)).toEqual(["missing-dimension at lines.0.dimensions"]);
  expect(faultsOf(books, { ...dated, dimensions: { Fund: "A" } })).toEqual([
    "unknown-dimension at dimensions",
  ]);
  expect(lastTagged(books, { ...dated, dimensions: SOUTH })).toEqual(["6100 100 South", "6000 -100"]);
});

test.each([
  ["the line that was moved", retagging(1, 1, NORTH)],
  ["the line that it was moved to", retagging(2, 1, NORTH)],
])("a retag of %s changes it in both accounts, and no other line", (_, retag) => {
  const books = booksAfter([MOVE, entry("2026-01-06", "6000", "1000", "5"), retag], BOOKS);
  const locations = books.entries.map(({ lines }) => lines.map(({ dimensions }) => dimensions?.Location));
  expect(locations.toArray()).toEqual([
    ["North", undefined],
    ["North", "North"],
    [undefined, undefined],
  ]);
});
