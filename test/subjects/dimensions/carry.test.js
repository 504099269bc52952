import { expect, test } from "vitest";
import { readFilter } from "../../../src/books/dimensions/filter";
import { netActivityOf } from "../../../src/books/ledger/queries";
import { differences } from "../../../src/tasks/rollover/compare";
import { netsOf, rent, SET_UP, tagged } from "../../books/dimensions/support";
import { booksAfter, faultsOf, journalAfter } from "../../support/books";
import {
  changingNorth,
  NORTH,
  requiring,
  retagging,
  SOUTH,
  splitting,
  taggedLines,
} from "../../support/tags";
import { roll } from "../../tasks/rollover/support";

const NEXT_YEAR = { date: "2027-01-10" };
const { old, rolled } = roll(
  journalAfter([
    ...SET_UP,
    { do: "addParty", name: "Ash", roles: ["vendor"] },
    tagged("2026-01-05", "1000", "4000", "500", NORTH, NORTH),
    rent("90"),
    splitting(2, 1, "1", "2"),
    requiring("1000"),
    { do: "close", through: "2026-12-31" },
    changingNorth({ name: "Uptown" }),
    tagged("2027-01-10", "6000", "1000", "7", NORTH, NORTH, { party: "Ash" }),
    retagging(4, 1, SOUTH),
  ]),
);
const { books } = rolled.tip;

test("balances are brought forward by tag, though a value was renamed after the close", () => {
  expect(books.entries.map(taggedLines).toArray()).toEqual([
    ["1000 -90", "1000 500 Uptown", "3999 60 South", "3999 -470 Uptown"],
    ["6000 7 South", "1000 -7 Uptown"],
  ]);
  expect(netsOf(books, "1000", "Location=North", "Location=")).toEqual([493, -90]);
});

test("a requirement is carried", () => {
  expect(faultsOf(books, rent("1", NORTH, NEXT_YEAR))).toEqual(["missing-dimension at lines.1.dimensions"]);
});

test("a balance that differs only in its tags is a difference", () => {
  const changed = booksAfter([retagging(2, 1, NORTH)], books);
  expect(differences(old.tip.books, changed, "2026-12-31")[0]).toBe(
    "6000 Rent (Location: South) on January 31, 2027 is 7.00 in the old workbook and 0.00 in the new.",
  );
});

test("the new workbook has a party's activity, but not its balances", () => {
  expect(netActivityOf(books, "6000", { from: "2027-01-01", filter: readFilter(books, "Party=Ash") })).toBe(
    700n,
  );
  expect(() => netsOf(books, "1000", "Party=Ash")).toThrow(/weren't brought forward by party/);
});
