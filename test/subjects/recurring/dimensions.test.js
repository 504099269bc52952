import { expect, test } from "vitest";
import { booksAfter, doubtsOf, messageOf, STARTED } from "../../support/books";
import { changingNorth, DIMENSIONS, NORTH, requiring, SOUTH, tagsPostedBy } from "../../support/tags";

const BOOKS = booksAfter([...STARTED, ...DIMENSIONS]);
const rentOf = (dimensions) => ({
  memo: "Rent",
  lines: [
    { account: "6000", debit: "900", dimensions },
    { account: "2500", credit: "900" },
  ],
});
const adding = (dimensions) => ({
  do: "addRecurring",
  id: "Rent",
  start: "2026-01-31",
  every: "month",
  ...rentOf(dimensions),
});
const RUN = { do: "runRecurring", through: "2026-01-31" };

test("an accrual and its reversal have the same tags", () => {
  expect(tagsPostedBy(BOOKS, { do: "accrue", date: "2026-01-31", ...rentOf(NORTH) })).toEqual([
    ["6000 900 North", "2500 -900"],
    ["6000 -900 North", "2500 900"],
  ]);
});

test("a template meets a requirement after its dimension and its value are renamed", () => {
  const renames = [
    changingNorth({ name: "Uptown" }),
    { do: "updateDimension", dimension: "Location", name: "Store" },
  ];
  expect(tagsPostedBy(BOOKS, requiring("6000"), adding(NORTH), ...renames, RUN)).toEqual([
    ["6000 900 Uptown", "2500 -900"],
  ]);
});

test("a template that lacks a value which has since been required is named, and can be changed", () => {
  const books = booksAfter([adding(), requiring("6000")], BOOKS);
  expect(messageOf(books, RUN)).toMatch(
    /^The recurring entry Rent can't be posted.*requires a value of Location/,
  );
  const change = { do: "changeRecurring", recurring: "Rent", ...rentOf(SOUTH) };
  expect(tagsPostedBy(books, change, RUN)).toEqual([["6000 900 South", "2500 -900"]]);
});

test("another store's rent by hand isn't a repeat of the run", () => {
  const books = booksAfter([adding(NORTH), RUN], BOOKS);
  const doubts = [SOUTH, NORTH].map((tags) =>
    doubtsOf(books, { do: "post", date: "2026-02-01", ...rentOf(tags) }),
  );
  expect(doubts).toEqual([[], ["repeated-entry"]]);
});
