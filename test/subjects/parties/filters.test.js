import { expect, test } from "vitest";
import { divisionNamed } from "../../../src/books/dimensions/divisions";
import { readFilter } from "../../../src/books/dimensions/filter";
import { netsOf } from "../../books/dimensions/support";
import { account, booksAfter, entry } from "../../support/books";
import { PARTNERSHIP, setMembers } from "../../support/members";

const party = (name, more) => ({ do: "addParty", name, roles: ["vendor"], ...more });
const SET_UP = [...PARTNERSHIP, party("Ash"), party("Birch", { creditorOf: ["2500"] })];
const EACH = ["Party=Ash", "Party=Birch", "Party="];
const SHARED = { parties: [{ party: "Ash", percent: "25" }, { party: "Birch" }] };

function posted(lines, dealing) {
  const given = lines.map(([code, amount]) => ({
    account: code,
    [amount > 0 ? "debit" : "credit"]: String(Math.abs(amount)),
  }));
  return { do: "post", date: "2026-01-05", memo: "Entry", lines: given, ...dealing };
}

test("a party has all of its own entry, its share of a shared one, and none of another's", () => {
  const books = booksAfter([
    ...SET_UP,
    entry("2026-01-05", "6000", "1000", "10", { party: "Ash" }),
    entry("2026-01-05", "6000", "1000", "400", SHARED),
    entry("2026-01-05", "6000", "1000", "7"),
  ]);
  expect(netsOf(books, "6000", ...EACH)).toEqual([110, 300, 7]);
  const reversed = booksAfter([{ do: "reverse", entry: 2, date: "2026-01-06" }], books);
  expect(netsOf(reversed, "6000", ...EACH)).toEqual([10, 0, 7]);
});

test("in a shared entry, a debt to one party is all that party's", () => {
  const lines = [
    ["2500", 300],
    ["6000", 100],
    ["1000", -400],
  ];
  const books = booksAfter([...SET_UP, posted(lines, SHARED)]);
  expect(netsOf(books, "2500", ...EACH)).toEqual([0, 300, 0]);
  expect(netsOf(books, "1000", ...EACH)).toEqual([-100, -300, 0]);
});

test("and so is a member's capital, from the day that they are named a member", () => {
  const lines = [
    ["1000", 100],
    ["3000", -80],
    ["3001", -20],
  ];
  const shared = posted(lines, { parties: [{ party: "A" }, { party: "B" }] });
  const books = booksAfter([...PARTNERSHIP, party("A"), party("B"), shared]);
  expect(netsOf(books, "3000", "Party=A", "Party=B")).toEqual([-40, -40]);
  expect(netsOf(booksAfter([setMembers(["1", "1"])], books), "3000", "Party=A", "Party=B")).toEqual([-80, 0]);
});

test("a line keeps its party when it is reclassified, and follows a later change of party", () => {
  const books = booksAfter([
    ...SET_UP,
    account("6200", "Storage", "expense"),
    entry("2026-01-05", "6000", "1000", "10", { party: "Ash" }),
    { do: "reclassify", lines: [{ entry: 1, line: 1 }], to: "6200" },
  ]);
  expect(netsOf(books, "6200", ...EACH)).toEqual([10, 0, 0]);
  const changed = booksAfter([{ do: "setParties", entry: 1, party: "Birch" }], books);
  expect(netsOf(changed, "6200", ...EACH)).toEqual([0, 10, 0]);
});

test("a filter names a party in any letter case, and no one else", () => {
  const books = booksAfter(SET_UP);
  expect(divisionNamed(books, "party").valuesOf(books)).toEqual(["Ash", "Birch"]);
  expect(readFilter(books, "Party=ASH")).toEqual([{ name: "Party", values: ["Ash"] }]);
  expect(() => readFilter(books, "Party=Cedar")).toThrow("There is no “Cedar” under Customers and vendors");
});
