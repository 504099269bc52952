import { expect, test } from "vitest";
import { booksAfter, doubtsOf, STARTED } from "../../support/books";
import { changingNorth, DIMENSIONS, NORTH, retagging, SOUTH } from "../../support/tags";

const BOOKS = booksAfter([...STARTED, ...DIMENSIONS]);
const REPEAT = ["repeated-entry"];

function rent(dimensions, more, other = { account: "1000" }) {
  const lines = [
    { account: "6000", debit: "900", dimensions },
    { ...other, credit: "900" },
  ];
  return { do: "post", date: "2026-01-31", memo: "Rent", lines, ...more };
}

test("moving an amount from one value to another has an effect", () => {
  const doubts = [SOUTH, undefined, NORTH].map((dimensions) =>
    doubtsOf(BOOKS, rent(NORTH, {}, { account: "6000", dimensions })),
  );
  expect(doubts).toEqual([[], [], ["no-effect"]]);
});

test("different tags tell two entries apart, but no tags at all don't", () => {
  const books = booksAfter([rent(NORTH)], BOOKS);
  expect([SOUTH, NORTH, undefined].map((tags) => doubtsOf(books, rent(tags)))).toEqual([[], REPEAT, REPEAT]);
});

test("an entry is compared by the tags that it has today", () => {
  const books = booksAfter([rent(SOUTH), rent(SOUTH, { memo: "Other" })], BOOKS);
  expect(doubtsOf(books, rent(SOUTH))).toEqual(REPEAT);
  const changed = booksAfter([retagging(1, 1, NORTH), changingNorth({ name: "Uptown" })], books);
  expect([SOUTH, { Location: "Uptown" }].map((tags) => doubtsOf(changed, rent(tags)))).toEqual([[], REPEAT]);
});

test("each store may open with the same balances", () => {
  const books = booksAfter([rent(NORTH, { opening: true })], BOOKS);
  const again = (tags) => doubtsOf(books, rent(tags, { opening: true, date: "2026-02-01" }));
  expect([again(SOUTH), again(NORTH)]).toEqual([[], REPEAT]);
});
