import { describe, expect, test } from "vitest";
import { partiesOf } from "../../../src/subjects/parties/lists";
import { namedEntries, partyTotals } from "../../../src/subjects/parties/totals";
import { account, booksAfter, entry } from "../../support/books";
import { compound } from "../../support/members";
import { after, MASON, MEMBERS, pay, shared } from "./example";

const BOOKS = after(
  ...MEMBERS,
  account("1200", "Receivables", "asset"),
  account("1700", "Sinking fund", "asset", { flow: "financing" }),
  account("2000", "Payables", "liability"),
  account("2600", "Note", "liability", { flow: "financing" }),
  account("2900", "Overdraft", "liability", { flow: "cash", card: true }),
  { do: "addParty", name: "Lender", roles: ["lender"], creditorOf: ["2500", "2600"] },
);
const posting = (amounts, dealing) => compound("2026-03-01", amounts, dealing);
const reverse = (number) => ({ do: "reverse", entry: number, date: "2026-04-01" });

/** The figures that aren't zero, as "Mason.paid". */
function figuresAfter(...commands) {
  const books = booksAfter(commands, BOOKS);
  const { totals } = partyTotals(books, {});
  const figures = partiesOf(books).flatMap(({ id, name }) =>
    Object.entries(totals.get(id) ?? {}).map(([figure, amount]) => [`${name}.${figure}`, amount]),
  );
  return Object.fromEntries(figures.filter(([, amount]) => amount !== 0n));
}

describe("money that changes hands", () => {
  test.each([
    ["a check", { 6000: 100, 1000: -100 }, { "Mason.paid": 100_00n }],
    ["a card charge", { 6000: 100, 2050: -100 }, { "Mason.paid": 100_00n }],
    ["a check, a card and a loan", { 6000: 100, 1000: -50, 2050: -30, 2500: -20 }, { "Mason.paid": 100_00n }],
    ["an overdraft with a card, once", { 6000: 100, 2900: -100 }, { "Mason.paid": 100_00n }],
    ["a sale", { 1000: 100, 4000: -100 }, { "Mason.received": 100_00n }],
    ["a refund to the card", { 2050: 100, 6000: -100 }, { "Mason.received": 100_00n }],
    ["a refund to the bank and the card", { 1000: 60, 2050: 40, 6000: -100 }, { "Mason.received": 100_00n }],
    ["a loan repaid with interest", { 2500: 90, 6000: 10, 1000: -100 }, { "Mason.paid": 100_00n }],
    ["a bill not yet paid", { 6000: 100, 2000: -100 }, {}],
    ["a sale not yet collected", { 1200: 100, 4000: -100 }, {}],
    ["an asset marked as financing", { 6000: 100, 1700: -100 }, {}],
  ])("in %s", (_, amounts, figures) => {
    expect(figuresAfter(posting(amounts, MASON))).toEqual(figures);
  });

  test.each([
    ["interest added to its loan", { 6000: 100, 2500: -100 }, {}],
    ["a purchase that it partly finances", { 1400: 100, 1000: -30, 2500: -70 }, { "Lender.paid": 30_00n }],
    ["its loan moved to its note", { 2500: 100, 2600: -100 }, {}],
    ["its loan moved, and part forgiven", { 2500: 100, 2600: -70, 4000: -30 }, { "Lender.received": 30_00n }],
    ["a fee on the card", { 6000: 100, 2050: -100 }, { "Lender.paid": 100_00n }],
  ])("with a creditor, in %s", (_, amounts, figures) => {
    expect(figuresAfter(posting(amounts, { party: "Lender" }))).toEqual(figures);
  });

  test("is the net of several lines on one card", () => {
    const lines = [
      { account: "6000", debit: "70" },
      { account: "2050", credit: "100" },
      { account: "2050", debit: "30" },
    ];
    expect(figuresAfter({ do: "post", date: "2026-03-01", lines, ...MASON })).toEqual({
      "Mason.paid": 70_00n,
    });
  });

  test("adds up over entries, less a reversal, and again when that is reversed", () => {
    const commands = [pay("100", MASON), pay("30", MASON), reverse(1)];
    expect(figuresAfter(...commands)).toEqual({ "Mason.paid": 30_00n });
    expect(figuresAfter(...commands, reverse(3))).toEqual({ "Mason.paid": 130_00n });
  });
});

describe("a member's equity", () => {
  const ANN = { party: "Ann" };
  const BO = { party: "Bo" };
  const BOTH = { parties: [ANN, BO] };

  test.each([
    [
      "cash and property put in",
      { 1000: 30, 1400: 70, 3000: -100 },
      ANN,
      { "Ann.received": 30_00n, "Ann.receivedInKind": 70_00n },
    ],
    ["an expense paid for the company", { 6000: 100, 3000: -100 }, ANN, { "Ann.received": 100_00n }],
    ["a draw given back", { 1000: 100, 3100: -100 }, ANN, { "Ann.received": 100_00n }],
    [
      "a draw of cash, property and a promise",
      { 3100: 100, 1000: -30, 1400: -50, 2000: -20 },
      ANN,
      { "Ann.paid": 30_00n, "Ann.paidInKind": 50_00n },
    ],
    ["a draw paid along with an expense", { 3100: 60, 6000: 40, 1000: -100 }, ANN, { "Ann.paid": 60_00n }],
    ["a draw left owing to the member", { 3001: 100, 2100: -100 }, BO, {}],
    ["a draw that another member's money paid", { 3100: 100, 2100: -100 }, ANN, { "Ann.paid": 100_00n }],
    [
      "two draws",
      { 3100: 75, 3001: 25, 1000: -40, 1400: -20, 2000: -40 },
      BOTH,
      { "Ann.paid": 30_00n, "Ann.paidInKind": 15_00n, "Bo.paid": 10_00n, "Bo.paidInKind": 5_00n },
    ],
    [
      "two draws whose odd cents even out",
      { 3100: 0.03, 3001: 0.03, 1000: -0.03, 1400: -0.03 },
      BOTH,
      { "Ann.paid": 2n, "Ann.paidInKind": 1n, "Bo.paid": 1n, "Bo.paidInKind": 2n },
    ],
    [
      "two contributions that name one member",
      { 1000: 100, 3000: -70, 3001: -30 },
      BO,
      { "Bo.received": 30_00n },
    ],
    ["capital passed to another member", { 3000: 100, 3001: -100 }, BOTH, {}],
  ])("counts in %s", (_, amounts, dealing, figures) => {
    expect(figuresAfter(posting(amounts, dealing))).toEqual(figures);
  });

  test("gives way to the money when a member is paid for something else", () => {
    expect(figuresAfter(pay("100", ANN))).toEqual({ "Ann.paid": 100_00n });
  });

  test("gives way to the money when the entry also names someone who is no member", () => {
    expect(figuresAfter(posting({ 3100: 100, 1000: -100 }, { parties: [ANN, MASON] }))).toEqual({
      "Ann.paid": 50_00n,
      "Mason.paid": 50_00n,
    });
  });
});

test("a period has its first and last days' entries, by date, without opening balances or unnamed entries", () => {
  const on = (date, more = MASON) => entry(date, "6000", "1000", "1", more);
  const books = after(
    on("2026-04-01"),
    on("2026-03-31"),
    on("2026-03-01"),
    on("2026-02-28"),
    on("2026-03-15", { ...MASON, opening: true }),
    on("2026-03-15", {}),
  );
  const numbers = (period) => namedEntries(books, period).map((named) => named.entry.number);
  expect(numbers({ from: "2026-03-01", to: "2026-03-31" })).toEqual([3, 2]);
  expect(numbers({})).toEqual([4, 3, 2, 1]);
});

test("shares that a change to the chart left short are pointed out, and the entry can still be reversed", () => {
  const books = after(
    posting({ 6000: 100, 1000: -60, 2050: -40 }, shared({ amount: "70" }, { amount: "30" })),
    pay("5", MASON),
    { do: "updateAccount", code: "2050", card: false },
    reverse(1),
  );
  const { totals, unresolved } = partyTotals(books, {});
  expect(unresolved.map(({ number }) => number)).toEqual([1, 3]);
  expect([...totals]).toEqual([[1, { paid: 5_00n, received: 0n, paidInKind: 0n, receivedInKind: 0n }]]);
});

test("a credit to an overdraft never pays the bank that it is owed to, and paying it down does", () => {
  const bank = { do: "addParty", name: "Bank", roles: ["bank"], creditorOf: ["2900"] };
  const charge = posting({ 6000: "40", 2900: "-40" }, { party: "Bank" });
  expect(figuresAfter(bank, charge)).toEqual({});
  const repayment = posting({ 2900: "25", 1000: "-25" }, { party: "Bank" });
  expect(figuresAfter(bank, charge, repayment)).toEqual({ "Bank.paid": 25_00n });
});
