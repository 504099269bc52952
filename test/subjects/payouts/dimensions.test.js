import { expect, test } from "vitest";
import { booksAfter, faultsOf, STARTED } from "../../support/books";
import { DIMENSIONS, lastTagged, NORTH, SOUTH } from "../../support/tags";

const BOOKS = booksAfter([...STARTED, ...DIMENSIONS]);
const payout = (dimensions) => ({
  do: "recordPayout",
  date: "2026-03-05",
  depositTo: "1000",
  feeAccount: "6000",
  net: "850",
  fees: "150",
  dimensions,
});

test("every line of a payout has its tags", () => {
  expect(lastTagged(BOOKS, payout(NORTH))).toEqual(["1000 850 North", "6000 150 North", "4000 -1000 North"]);
  expect(faultsOf(BOOKS, payout({ Location: "East" }))).toEqual(["unknown-dimension at dimensions"]);
});

test("two stores may have the same payout on one day, but one store can't have it twice", () => {
  const books = booksAfter([payout(NORTH)], BOOKS);
  expect([SOUTH, { location: "north" }].map((tags) => faultsOf(books, payout(tags)))).toEqual([
    [],
    ["duplicate at ref"],
  ]);
});
