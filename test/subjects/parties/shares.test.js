import { describe, expect, test } from "vitest";
import { dealingOf } from "../../../src/subjects/parties/rules/lookup";
import { splitOf } from "../../../src/subjects/parties/rules/shares";
import { booksAfter, faultsOf, messageOf } from "../../support/books";
import { compound } from "../../support/members";
import { after, MASON, MEMBERS, pay, shared, START } from "./example";

const BOOKS = after(...MEMBERS);
const among = (...names) => ({ parties: names.map((party) => ({ party })) });

function splitAfter(post) {
  const books = booksAfter([post], BOOKS);
  const posted = books.entries.last();
  return splitOf(books, posted, dealingOf(books, posted));
}

describe("what the parties of an entry share", () => {
  test.each([
    ["the money paid", { 6000: 100, 1000: -60, 4000: -40 }, among("Mason", "Painter"), 60_00n],
    ["the money received", { 1000: 60, 6000: 40, 4000: -100 }, among("Mason", "Painter"), 60_00n],
    ["the total when no money moved", { 6000: 70, 1400: 30, 4000: -100 }, among("Mason", "Painter"), 100_00n],
    ["members' capital", { 1000: 20, 1400: 80, 3000: -50, 3001: -40, 4000: -10 }, among("Ann", "Bo"), 90_00n],
    ["a member's draw", { 3100: 50, 3001: 30, 1000: -20, 1400: -60 }, among("Ann", "Bo"), 80_00n],
    ["only the named members' equity", { 1000: 100, 3000: -70, 3001: -30 }, among("Bo"), 30_00n],
    ["the money when one is no member", { 1000: 20, 1400: 80, 3000: -100 }, among("Ann", "Mason"), 20_00n],
    [
      "the money when members' equity is still",
      { 6000: 100, 1000: -60, 4000: -40 },
      among("Ann", "Bo"),
      60_00n,
    ],
  ])("is %s", (_, amounts, dealing, whole) => {
    expect(splitAfter(compound("2026-03-01", amounts, dealing)).whole).toBe(whole);
  });
});

test.each([
  [
    [{ amount: "60" }, { amount: "30" }, { amount: "10" }],
    [60_00n, 30_00n, 10_00n],
  ],
  [
    [{ amount: "50" }, { percent: "12.5" }, { percent: "37.5" }],
    [50_00n, 12_50n, 37_50n],
  ],
  [
    [{ amount: "50" }, { percent: "24.995" }, { percent: "25.005" }],
    [50_00n, 25_00n, 25_00n],
  ],
  [
    [{}, {}, {}],
    [33_34n, 33_33n, 33_33n],
  ],
  [
    [{}, { amount: "0.01" }, {}],
    [50_00n, 1n, 49_99n],
  ],
  [
    [{ amount: "59.99" }, { percent: "40" }, {}],
    [59_99n, 40_00n, 1n],
  ],
])("100.00 is shared three ways as %j", (shares, parts) => {
  const parties = ["Mason", "Painter", "Ann"].map((party, at) => ({ party, ...shares[at] }));
  expect(splitAfter(pay("100", { parties })).parts).toEqual(parts);
});

describe("an entry is refused", () => {
  test.each([
    [{ party: "Nobody" }, "unknown-party at party", /“Nobody”/],
    [{ method: "Barter" }, "unknown-method at method", /“Barter”/],
    [shared({}, { party: "Nobody" }), "unknown-party at parties.1.party", /“Nobody”/],
    [shared({}, { party: "MASON" }), "duplicate at parties.1.party", /MASON is named twice.*one share/],
    [shared({ amount: "0" }), "amount-not-positive at parties.0.amount", /above zero/],
    [shared({}, { percent: "0" }), "amount-not-positive at parties.1.percent", /percent above zero/],
    [shared({ percent: "-5" }), "amount-not-positive at parties.0.percent", /percent above zero/],
    [
      shared({ amount: "5", percent: "5" }),
      "bad-field at parties.0.percent",
      /an amount or a percent. Keep one/,
    ],
    [shared({ amount: "100" }), "shares-unbalanced at parties", /100\.00, or 100%.*leave one blank/],
    [shared({ percent: "101" }), "shares-unbalanced at parties", /100\.00, or 100%/],
    [shared({ percent: "60" }, { percent: "41" }), "shares-unbalanced at parties", /100\.00, or 100%/],
    [{ ...MASON, ...shared() }, "bad-field at parties", /one party or a list of parties. Keep one/],
    [{ parties: [] }, "bad-field at parties", /is empty. Name a party/],
  ])("for %j", (dealing, fault, message) => {
    expect(faultsOf(START, pay("100", dealing))).toEqual([fault]);
    expect(messageOf(START, pay("100", dealing))).toMatch(message);
  });

  test("for each party that is unknown, and not as though they were one", () => {
    expect(faultsOf(START, pay("100", among("Nobody", "Stranger")))).toEqual([
      "unknown-party at parties.0.party",
      "unknown-party at parties.1.party",
    ]);
  });

  test("for more than 100 parties", () => {
    expect(messageOf(START, pay("100", { parties: Array(101).fill(MASON) }))).toMatch(
      /at most 100. Split the entry/,
    );
  });
});

test("an inactive party can still be paid", () => {
  expect(faultsOf(after({ do: "updateParty", ...MASON, active: false }), pay("100", MASON))).toEqual([]);
});
