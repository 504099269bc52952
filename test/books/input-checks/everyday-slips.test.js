import { describe, expect, test } from "vitest";
import { starterChart } from "../../../src/starters/charts";
import { preview } from "../../../src/subjects/preview";
import { account, booksAfter, entry, STARTED } from "../../support/books";

const TODAY = "2027-01-02";
const party = (name, ...roles) => ({ do: "addParty", name, roles });
const reverse = (number, date) => ({ do: "reverse", entry: number, date });
const base = booksAfter([
  STARTED[0],
  ...starterChart("partnership"),
  party("Acme Corp", "customer"),
  party("Paper Co", "vendor"),
]);
const after = (...commands) => booksAfter(commands, base);

function cautionsIn(books, commands) {
  const { refusals, cautions } = preview(books, commands, TODAY);
  expect(refusals).toEqual([]);
  return cautions;
}
const doubts = (books, ...commands) => cautionsIn(books, commands).map(({ code }) => code);
const words = (books, ...commands) =>
  cautionsIn(books, commands)
    .map(({ message }) => message)
    .join(" ");

describe("a date typed in January without its year", () => {
  const spend = (date, more) => entry(date, "6160", "1010", "10", more);
  const winter = after(spend("2026-12-01"), spend("2027-01-02"));

  test("is questioned in new books, and doesn't make the right date look far", () => {
    expect(words(base, spend("2027-12-31"))).toMatch(/after today.* Did you mean December 31, 2026\?$/);
    expect(doubts(after(spend("2027-12-31")), spend("2026-10-01"))).toEqual([]);
  });

  test("vouches for no other, in its month or a later one", () => {
    expect(words(winter, spend("2027-07-15"))).toContain("Did you mean July 15, 2026?");
    const slipped = booksAfter([spend("2027-07-15")], winter);
    expect(doubts(slipped, spend("2027-07-16"), spend("2027-12-20"))).toEqual(["far-date", "far-date"]);
  });

  test("is questioned on a statement and a lock", () => {
    const statement = { do: "reconcile", account: "1010", date: "2027-06-30", balance: "0", cleared: [] };
    expect(words(winter, statement)).toContain("Did you mean June 30, 2026?");
    expect(doubts(winter, { do: "lock", through: "2027-06-30" })).toEqual(["not-ended"]);
  });

  test("names no year that is as unlikely", () => {
    expect(words(winter, spend("2027-03-05"))).toMatch(/Check the year\.$/);
    expect(words(base, spend("2028-03-05"))).toMatch(/Check the year\.$/);
  });

  test("may be a few weeks ahead, or take such a slip back", () => {
    expect([doubts(winter, spend("2027-02-16")), doubts(winter, spend("2027-02-17"))]).toEqual([
      [],
      ["far-date"],
    ]);
    const slipped = booksAfter([spend("2027-12-20")], winter);
    expect(doubts(slipped, reverse(3, "2027-12-20"), spend("2026-12-20", { corrects: 3 }))).toEqual([]);
  });

  test("may follow a close, which leaves no earlier day", () => {
    const close = { do: "close", through: "2027-12-31", into: "retainedEarnings" };
    expect(doubts(booksAfter([close], winter), spend("2028-01-05"))).toEqual([]);
  });
});

const van = {
  do: "addAsset",
  id: "van",
  name: "Van",
  cost: "3600",
  salvage: "0",
  months: 36,
  inService: "2026-10-01",
  costAccount: "1520",
  accumulatedAccount: "1590",
  expenseAccount: "6040",
  acquiredBy: 1,
};
const retainer = {
  do: "addSchedule",
  id: "Retainer",
  kind: "deferredRevenue",
  total: "3600",
  start: "2026-10-01",
  months: 36,
  by: "month",
  balanceAccount: "2500",
  plAccount: "4010",
  paidBy: 1,
};
const REGISTERS = [
  ["an asset", van, ["1520", "1010"], ["6040", "1590"], { do: "depreciate", month: "2026-10" }],
  ["a schedule", retainer, ["1010", "2500"], ["2500", "4010"], { do: "runSchedules", through: "2026-10-31" }],
];

describe("a run and an entry by hand", () => {
  const rent = (date, more) => entry(date, "6100", "1010", "1500", { memo: "November rent", ...more });
  const recurring = (more) => ({
    do: "addRecurring",
    id: "Rent",
    memo: "Rent",
    start: "2026-11-01",
    every: "month",
    lines: rent("").lines,
    ...more,
  });
  const run = { do: "runRecurring", through: "2026-11-01" };

  test("are questioned whichever comes second, whatever the memo", () => {
    expect(words(after(recurring(), rent("2026-10-30")), run)).toMatch(
      /^Entry 1, “November rent”, of October 30, 2026.* 1,500.00 would be counted twice/,
    );
    expect(doubts(after(recurring(), run), rent("2026-11-03"))).toEqual(["repeated-entry"]);
    expect(doubts(after(recurring(), run), rent("2026-11-01", { memo: "Rent" }))).toEqual(["repeated-entry"]);
  });

  test("aren't for a bank file's line, which has a caution of its own", () => {
    const line = rent("2026-11-03", { key: "bank:1:2026-11-03:-150000:ofx:ab:1" });
    expect(doubts(after(recurring(), run), line)).not.toContain("repeated-entry");
  });

  test("are questioned when both are accruals", () => {
    const accrued = after(recurring({ accrual: true }), { ...rent("2026-11-02"), do: "accrue" });
    expect(doubts(accrued, run)).toEqual(["repeated-entry"]);
    expect(doubts(accrued, { do: "undoAccrual", entry: 1 }, run)).toEqual([]);
  });

  test.each([
    ["last month's", [recurring(), rent("2026-10-01")]],
    ["last week's", [recurring({ every: "week" }), rent("2026-10-25")]],
    ["reversed", [recurring(), rent("2026-11-01"), reverse(1, "2026-11-01")]],
    ["another party's", [recurring({ party: "Paper Co" }), rent("2026-11-01", { party: "Acme Corp" })]],
    ["of another amount", [recurring(), entry("2026-11-01", "6100", "1010", "1501")]],
  ])("aren't when the entry is %s", (_, commands) => {
    expect(doubts(after(...commands), run)).toEqual([]);
  });

  test.each(REGISTERS)("are questioned for %s", (_, item, funding, charge, monthly) => {
    const books = after(entry("2026-10-01", ...funding, "3600"), item);
    const byHand = entry("2026-10-30", ...charge, "100");
    expect([doubts(books, byHand, monthly), doubts(books, monthly, byHand)]).toEqual([
      ["repeated-entry"],
      ["repeated-entry"],
    ]);
  });
});

describe.each(REGISTERS)("the entry that funds %s", (_, item, funding, charge, run) => {
  const paid = (amount, more) => entry("2026-10-01", ...funding, amount, more);
  const books = after(paid("3600"), item);
  const undo = reverse(1, "2026-10-01");

  test("is questioned when reversed, and so is the next run", () => {
    expect(words(books, undo)).toMatch(/^Entry 1 put the 3,600.00 of (Van|Retainer) in /);
    expect(doubts(booksAfter([undo], books), run)).toEqual(["funding-reversed"]);
  });

  test("may be corrected, entered afresh or brought back", () => {
    expect(doubts(books, undo, paid("3600", { corrects: 1 }), run)).toEqual([]);
    expect(doubts(booksAfter([undo, paid("3600")], books), run)).toEqual([]);
    expect(doubts(booksAfter([undo], books), reverse(2, "2026-10-01"), run)).toEqual([]);
  });

  test("is questioned when a correction drops or lowers it, the second time too", () => {
    const elsewhere = entry("2026-10-01", "6160", "1010", "3600", { corrects: 1 });
    expect(doubts(books, undo, elsewhere, run)).toEqual(["funding-reversed", "funding-reversed"]);
    const corrected = booksAfter([undo, paid("3600", { corrects: 1 })], books);
    const again = reverse(3, "2026-10-01");
    expect(doubts(corrected, again)).toEqual(["funding-reversed"]);
    expect(doubts(corrected, again, paid("360", { corrects: 3 }))).toEqual(["funding-reversed"]);
  });
});

describe("an asset that isn't marked as cash", () => {
  test.each([
    ["1040", "Business savings", true],
    ["1040", "Chase 4411", true],
    ["1700", "Payroll checking", true],
    ["1050", "Undeposited funds", false],
    ["1700", "Savings bonds", false],
    ["1700", "Cash advances to staff", false],
  ])("%s %s is questioned: %s", (code, name, isQuestioned) => {
    expect(doubts(base, account(code, name, "asset"))).toEqual(isQuestioned ? ["cash-unmarked"] : []);
  });

  test("is questioned when it becomes an asset, and not at each later change", () => {
    const change = (more) => ({ do: "updateAccount", code: "1040", ...more });
    const books = after(account("1040", "Business savings", "expense"));
    expect(doubts(books, change({ type: "asset" }), change({ taxLine: "Cash" }))).toEqual(["cash-unmarked"]);
    expect(doubts(books, change({ type: "asset", flow: "cash" }))).toEqual([]);
  });
});

describe("a near twin", () => {
  const bill = (id, ref, more) => ({
    do: "bill",
    id,
    ref,
    party: "Paper Co",
    terms: "Net 30",
    date: `2026-10-0${id}`,
    lines: [{ account: "6160", amount: "450" }],
    ...more,
  });

  test("of a name is questioned, when added or renamed", () => {
    const names = ["Acme Corp.", "ACME Corporation", "The Acmé", "Acme Corporation West", "Paper Clips"];
    expect(names.map((name) => doubts(base, party(name, "customer")).length)).toEqual([1, 1, 1, 0, 0]);
    expect(doubts(base, party("A & B", "vendor"), party("A and B, Inc.", "vendor"))).toEqual([
      "similar-name",
    ]);
    const rename = (from, name) => doubts(base, { do: "updateParty", party: from, name });
    expect([rename("Paper Co", "Acme Inc"), rename("Paper Co", "Paper Co.")]).toEqual([["similar-name"], []]);
  });

  test("of a vendor's number is questioned, unless that bill is void or another vendor's", () => {
    const books = after(party("Ink Co", "vendor"), bill("1", "A-77"));
    expect(words(books, bill("2", "A77"))).toMatch(/^Bill 1, of October 1, 2026.* A-77.* 450.00 would be/);
    expect(doubts(books, bill("2", "#a 077"))).toEqual(["repeated-entry"]);
    expect(doubts(books, bill("2", "A-707"), bill("3", "A77", { party: "Ink Co" }))).toEqual([]);
    expect(doubts(books, reverse(1, "2026-10-01"), bill("2", "A77"))).toEqual([]);
  });

  test("of the opening balances is questioned on any day", () => {
    const opening = (date, amount = "20000") => entry(date, "1010", "3110", amount, { opening: true });
    const books = after(opening("2026-10-01"));
    expect(words(books, opening("2026-12-07"))).toContain(
      "Entry 1 already brought in these opening balances",
    );
    expect(doubts(books, opening("2026-10-01"))).toEqual(["repeated-entry"]);
    expect(doubts(books, opening("2026-10-02", "500"))).toEqual([]);
    expect(doubts(books, reverse(1, "2026-10-01"), opening("2026-09-30"))).toEqual([]);
  });

  test("of a role is no customer, or no vendor", () => {
    const invoice = (name) => bill("1", undefined, { do: "invoice", party: name });
    expect(words(base, invoice("Paper Co"))).toMatch(/^Paper Co is a vendor, and not a customer/);
    expect(doubts(base, bill("1", "7", { party: "Acme Corp" }))).toEqual(["other-role"]);
    expect(doubts(after(party("Both", "vendor", "customer")), invoice("Both"))).toEqual([]);
  });
});

test("an entry within one account is questioned, unless it moves a project's cost", () => {
  const swap = entry("2026-12-06", "6160", "6160", "12");
  expect(doubts(base, swap)).toEqual(["no-effect"]);
  expect(doubts(after(swap), reverse(1, "2026-12-06"))).toEqual([]);
  const lines = [{ ...swap.lines[0], project: "p" }, swap.lines[1]];
  expect(doubts(after({ do: "addProject", id: "p", name: "P" }), { ...swap, lines })).toEqual([]);
});

test("shares that read as percentages are questioned unless they come to 100", () => {
  const members = (shares) => ({
    do: "setMembers",
    members: shares.split(" ").map((share, at) => ({ name: `M${at}`, capital: `31${at + 1}0`, share })),
  });
  expect(words(base, members("60 30"))).toMatch(/come to 90%.* M0 66.6667%, M1 33.3333%/);
  expect(["0.6 0.3", "60 50"].map((shares) => doubts(base, members(shares)).length)).toEqual([1, 1]);
  const right = ["60 40", "0.6 0.4", "1 1", "2 1", "66.66 33.33", "600 400", "60"];
  expect(right.flatMap((shares) => doubts(base, members(shares)))).toEqual([]);
});
