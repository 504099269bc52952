import { expect, test } from "vitest";
import { booksAfter, codesOf, entry, refusalsOf } from "../../support/books";
import { after, figuresOf, MASON, pay, shared, START } from "./example";

test("a name is taken whatever its case, and a renamed party keeps its entries and its old name", () => {
  const books = after(pay("10", { party: " mason" }), { do: "updateParty", ...MASON, name: "Mason LLC" });
  expect(figuresOf(books, "parties")["Mason LLC.paid"]).toBe(10_00n);
  expect(codesOf(books, { do: "addParty", name: "PAINTER ", roles: [] })).toEqual(["duplicate"]);
  expect(codesOf(books, { do: "addParty", name: "Mason", roles: [] })).toEqual(["duplicate"]);
});

test.each([
  [{ percent: "50" }, { percent: "50" }, 50_01n, 50_00n],
  [{}, {}, 50_01n, 50_00n],
  [{ amount: "30" }, {}, 30_00n, 70_01n],
  [{}, { percent: "25" }, 75_00n, 25_01n],
])("100.01 shared as %o and %o", (first, second, mason, painter) => {
  const books = after(pay("100.01", shared(first, second)));
  for (const name of ["parties", "1099"]) {
    expect(figuresOf(books, name)).toMatchObject({ "Mason.paid": mason, "Painter.paid": painter });
  }
});

test.each([
  [{ party: "Nobody" }, "unknown-party"],
  [{ method: "Barter" }, "unknown-method"],
  [shared({ amount: "60" }, { amount: "39.99" }), "shares-unbalanced"],
  [shared({ percent: "100" }, {}), "shares-unbalanced"],
  [shared({ amount: "-1" }, {}), "amount-not-positive"],
  [shared({}, { party: "mason" }), "duplicate"],
  [{ ...MASON, ...shared() }, "bad-field"],
])("%o is refused", (dealing, code) => {
  expect(codesOf(START, pay("100", dealing))).toEqual([code]);
});

test("a party set later, in a closed period, reaches the entry's reversal too", () => {
  const books = after(
    pay("40"),
    { do: "reverse", entry: 1, date: "2026-04-01" },
    { do: "close", through: "2026-12-31" },
    { do: "setParties", entry: 2, ...MASON },
  );
  expect(figuresOf(books, "parties", "2026-03-31")["Mason.paid"]).toBe(40_00n);
  expect(figuresOf(books, "parties")).toMatchObject({ "Mason.paid": 0n, "Mason.received": 0n });
  const cleared = booksAfter([{ do: "setParties", entry: 1, party: null }], books);
  expect(figuresOf(cleared, "parties", "2026-03-31")["Mason.paid"]).toBe(0n);
});

test("a bill's entry keeps the bill's party", () => {
  const lines = [{ account: "6000", amount: "5" }];
  const books = after({ do: "bill", id: "B1", ...MASON, date: "2026-03-01", terms: "Net 30", lines });
  expect(codesOf(books, { do: "setParties", entry: 1, party: "Painter" })).toEqual(["party-fixed"]);
});

test("a loan is received, and a card paid down by a member is paid once", () => {
  const books = after(
    entry("2026-03-01", "1000", "2500", "900", MASON),
    entry("2026-03-02", "2050", "2100", "125", MASON),
  );
  expect(figuresOf(books, "parties")).toMatchObject({ "Mason.paid": 125_00n, "Mason.received": 900_00n });
});

test("a refusal about shares says what they must come to", () => {
  const [reason] = refusalsOf(START, pay("1200", shared({ amount: "1" }, { amount: "2" })));
  expect(reason.message).toContain("1,200.00");
});

const soleMember = (name) => ({ do: "setMembers", members: [{ name, capital: "3000", share: "1" }] });
const paidIn = (party) => entry("2026-01-05", "1000", "3000", "50", { party });

test("a member is a party at once, and addParty gives their details one time", () => {
  const details = { do: "addParty", name: "Avery", roles: ["member"], creditorOf: ["2100"] };
  const books = after(soleMember("Avery"), paidIn("Avery"), details);
  expect(figuresOf(books, "parties")["Avery.received"]).toBe(50_00n);
  expect(books.parties.list.map(({ creditorOf }) => creditorOf).toArray()).toEqual([[], [], ["2100"]]);
  expect(codesOf(books, details)).toEqual(["duplicate"]);
});

test("correcting a member's name keeps their entries, and leaves no second party", () => {
  const books = after(soleMember("Avrey"), paidIn("Avrey"), soleMember("Avery"));
  expect(figuresOf(books, "parties")["Avery.received"]).toBe(50_00n);
  expect(books.parties.list.size).toBe(3);
});

test("a role has one recorded spelling", () => {
  const books = after({ do: "addParty", name: "State", roles: ["taxAgency", "government"] });
  expect(books.parties.list.last().roles).toEqual(["government"]);
});
