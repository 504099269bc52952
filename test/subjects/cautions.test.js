import { describe, expect, test } from "vitest";
import { STARTER_KINDS, starterChart } from "../../src/starters/charts";
import { sampleCompany } from "../../src/starters/sample";
import { preview } from "../../src/subjects/preview";
import { NO_BOOKS } from "../../src/subjects/registry";
import { decide } from "../../src/books/decide";
import { account, booksAfter, cautionsOf, doubtsOf, entry, STAMP, STARTED } from "../support/books";

const [CREATE] = STARTED;
const started = (kind, ...commands) => booksAfter([CREATE, ...starterChart(kind), ...commands]);
const party = (name, role, more) => ({ do: "addParty", name, roles: [role], ...more });
const reverse = (number, date) => ({ do: "reverse", entry: number, date });
const base = started(
  "soleProprietor",
  party("Ada", "customer"),
  party("Bo", "contractor", { form1099: "NEC" }),
);
const after = (...commands) => booksAfter(commands, base);
const wordsOn = (books, command) =>
  cautionsOf(books, command)
    .map(({ message }) => message)
    .join(" ");

function doubtsIn(books, commands) {
  const { refusals, cautions } = preview(books, commands, "2026-06-30");
  expect(refusals).toEqual([]);
  return cautions.map(({ code }) => code);
}

/** As the pane would post them, each with its own question. */
function doubtsOneByOne(start, commands) {
  let books = start;
  return commands.flatMap((command) => {
    const decision = decide(books, command, STAMP);
    expect(decision.refusals).toBeUndefined();
    books = decision.books;
    return decision.cautions ?? [];
  });
}

const van = {
  do: "addAsset",
  id: "van",
  name: "Van",
  cost: "3600",
  salvage: "0",
  months: 36,
  inService: "2026-01-01",
  costAccount: "1520",
  accumulatedAccount: "1590",
  expenseAccount: "6040",
};
const retainer = {
  do: "addSchedule",
  id: "r",
  name: "Retainer",
  kind: "deferredRevenue",
  total: "1200",
  start: "2026-01-01",
  months: 12,
  by: "month",
  balanceAccount: "2500",
  plAccount: "4010",
};
const invoice = (id, more) => ({
  do: "invoice",
  id,
  party: "Ada",
  date: "2026-01-05",
  terms: "Net 30",
  lines: [{ account: "4010", amount: "700" }],
  ...more,
});

describe("no false alarm", () => {
  test("in the sample company", () => {
    const commands = sampleCompany();
    expect(doubtsIn(NO_BOOKS, commands)).toEqual([]);
    expect(doubtsOneByOne(NO_BOOKS, commands)).toEqual([]);
  });

  test.each(STARTER_KINDS)("in the starter chart of a %s", (kind) => {
    expect(doubtsOneByOne(NO_BOOKS, [CREATE, ...starterChart(kind)])).toEqual([]);
  });

  test("in ordinary months, which are much alike", () => {
    const month = ([prefix, last], index) => [
      entry(`${prefix}-01`, "6100", "1010", "900", { memo: "Rent" }),
      invoice(`${index}`, { date: `${prefix}-05` }),
      { do: "pay", document: `${index}`, date: `${prefix}-20`, amount: "700", account: "1010" },
      {
        do: "accrue",
        date: `${prefix}-${last}`,
        memo: "Power",
        lines: entry("", "6160", "2200", "80").lines,
      },
      { do: "depreciate", month: prefix },
      { do: "runSchedules", through: `${prefix}-${last}` },
      { do: "lock", through: `${prefix}-${last}` },
    ];
    const months = [
      ["2025-11", 30],
      ["2025-12", 31],
      ["2026-01", 31],
    ];
    const commands = [
      entry("2025-11-03", "1520", "3110", "3600"),
      { ...van, inService: "2025-11-01", acquiredBy: 1 },
      entry("2025-11-15", "1010", "2500", "1200"),
      { ...retainer, start: "2025-11-01", paidBy: 2 },
      account("1040", "Business savings", "asset", { parent: "1000", flow: "cash" }),
      ...months.flatMap(month),
      { do: "close", through: "2025-12-31" },
    ];
    expect(doubtsOneByOne(base, commands)).toEqual([]);
  });
});

test("a payment reversed in the year before says what becomes of the 1099 total", () => {
  const paid = after(entry("2026-01-10", "5020", "1010", "5000", { party: "Bo" }));
  expect(doubtsOf(paid, reverse(1, "2025-12-31"))).toEqual(["before-its-entry", "1099-total"]);
  expect(wordsOn(paid, reverse(1, "2025-12-31"))).toMatch(
    /The 1099 total of Bo for 2025 would go from 0.00 to (-5,000.00|\(5,000.00\))/,
  );
  expect(doubtsOf(paid, reverse(1, "2026-01-02"))).toEqual(["before-its-entry"]);
  const accrued = after(entry("2026-01-10", "5020", "2200", "5000", { party: "Bo" }));
  expect(doubtsOf(accrued, reverse(1, "2025-12-31"))).toEqual(["before-its-entry"]);
});

test("payroll taxes paid before their payroll are questioned", () => {
  const owed = after(entry("2026-02-15", "7010", "2110", "300"));
  const remit = (date) => ({ do: "remitPayroll", date, paidFrom: "1010", federal: "300" });
  expect(wordsOn(owed, remit("2026-01-15"))).toContain("overpay 2110 Federal income tax withheld by 300.00");
  expect(doubtsOf(owed, remit("2026-02-15"))).toEqual([]);
});

describe("given twice", () => {
  test("an invoice under the next number, unless the first is void or differs", () => {
    const issued = after(invoice("1"));
    expect(wordsOn(issued, invoice("2"))).toMatch(
      /^Invoice 1 is also with Ada.* 700.00 would be counted twice/,
    );
    expect(doubtsOf(issued, invoice("2", { memo: "Second site" }))).toEqual([]);
    expect(doubtsOf(booksAfter([reverse(1, "2026-01-05")], issued), invoice("2"))).toEqual([]);
  });

  test("a part payment, but not like payments of two invoices", () => {
    const pay = (document) => ({ do: "pay", document, date: "2026-01-20", amount: "100", account: "1010" });
    const paid = after(invoice("1"), invoice("2"), pay("1"));
    expect([doubtsOf(paid, pay("1")), doubtsOf(paid, pay("2"))]).toEqual([["repeated-entry"], []]);
  });

  test("an accrual, unless the first was undone", () => {
    const accrue = {
      do: "accrue",
      date: "2026-01-31",
      memo: "Power",
      lines: entry("", "6160", "2200", "80").lines,
    };
    const undo = { do: "undoAccrual", entry: 1 };
    expect(doubtsIn(base, [accrue, accrue])).toEqual(["repeated-entry"]);
    expect(doubtsIn(base, [accrue, undo, accrue])).toEqual([]);
  });
});

describe("reconciled lines", () => {
  const rent = entry("2026-01-10", "6100", "1010", "300");
  const books = after(
    entry("2026-01-05", "1010", "4010", "1000"),
    rent,
    entry("2026-01-30", "6160", "1010", "50"),
    { do: "recordImport", name: "january.csv", entries: 3 },
    entry("2026-01-20", "1020", "4010", "70"),
    { do: "reconcile", account: "1010", date: "2026-01-31", balance: "700", cleared: [1, 2] },
  );
  const move = (number, line, to) => ({ do: "reclassify", lines: [{ entry: number, line }], to });
  const correct = (number, command) => [reverse(number, "2026-01-10"), { ...command, corrects: number }];

  test.each([
    [
      reverse(2, "2026-01-10"),
      "entry 2's line of 300.00 out of 1010 Checking, which cleared on the statement of January 31, 2026",
    ],
    [move(2, 2, "1020"), "entry 2's line of 300.00 out of 1010 Checking"],
    [{ do: "mergeAccount", from: "1010", into: "1020" }, "2 lines totaling 1,300.00 out of 1010 Checking"],
    [{ do: "undoImport", import: 1 }, "2 lines totaling 1,300.00 out of 1010 Checking"],
    [{ do: "mergeAccount", from: "1020", into: "1010" }, "Its balance on that day would change by 70.00"],
  ])("are disturbed by %j", (command, words) => {
    expect(cautionsOf(books, command)).toMatchObject([
      { code: "reconciled-lines", message: expect.stringContaining(words) },
    ]);
  });

  test("aren't by voiding an outstanding check, or moving the other side", () => {
    const harmless = [
      reverse(3, "2026-01-30"),
      move(2, 1, "6110"),
      { do: "mergeAccount", from: "6110", into: "6120" },
    ];
    expect(doubtsIn(books, harmless)).toEqual([]);
  });

  test("are by a correction only if it changes the bank's amount, the second time too", () => {
    const recoded = correct(2, entry("2026-01-10", "6110", "1010", "300"));
    const changed = entry("2026-01-10", "6100", "1010", "330");
    expect(doubtsIn(books, recoded)).toEqual([]);
    expect(doubtsIn(books, correct(2, changed))).toEqual(["reconciled-lines"]);
    expect(doubtsIn(booksAfter(recoded, books), correct(6, changed))).toEqual(["reconciled-lines"]);
  });

  test("aren't once the reconciliation is undone", () => {
    expect(
      doubtsIn(books, [
        { do: "undoReconciliation", account: "1010" },
        { do: "undoImport", import: 1 },
      ]),
    ).toEqual([]);
  });
});

describe("a close into retained earnings", () => {
  const close = { do: "close", through: "2025-12-31" };
  const sale = entry("2025-03-01", "1010", "4010", "9000");
  const members = (from, share = "1") => ({
    do: "setMembers",
    from,
    members: [
      { name: "Ann", capital: "3110", share },
      { name: "Cy", capital: "3120", share: "1" },
    ],
  });
  const partnership = started("partnership", sale);
  const isQuestioned = (...setUp) =>
    doubtsOf(booksAfter([...STARTED, ...setUp, entry("2025-03-01", "1000", "4000", "9")]), close).length > 0;
  const equity = (...names) => names.map((name, index) => account(`31${index}0`, name, "equity"));

  test("is questioned in a partnership without members", () => {
    expect(wordsOn(partnership, close)).toMatch(
      /3100 Partners' capital, but no members are set. The profit of 9,000.00 would go to retained earnings/,
    );
    expect(isQuestioned(...equity("Capital, Ann", "Cy's capital"))).toBe(true);
    expect(isQuestioned(...equity("Ann Lee, capital", "Cy Lee, capital"))).toBe(true);
    expect(isQuestioned(party("Ann", "member"), party("Cy", "member"))).toBe(true);
  });

  test("and in one that has them, unless it is asked for by name", () => {
    const set = booksAfter([members()], partnership);
    expect(doubtsOf(set, close)).toEqual(["close-past-members"]);
    expect(["members", "retainedEarnings"].flatMap((into) => doubtsOf(set, { ...close, into }))).toEqual([]);
  });

  test("but not with one owner, shareholders, or nothing to close", () => {
    expect(["soleProprietor", "corporation"].flatMap((kind) => doubtsOf(started(kind, sale), close))).toEqual(
      [],
    );
    expect(isQuestioned(...equity("Ann's capital", "Ann's draws", "Member's contributions"))).toBe(false);
    expect(isQuestioned(...equity("Member capital", "Member draws"))).toBe(false);
    expect(isQuestioned(...equity("Jane Doe, capital", "Jane's draws"))).toBe(false);
    expect(isQuestioned(...equity("Owner's draw: estimated taxes", "Owner's draw: health insurance"))).toBe(
      false,
    );
    expect(doubtsOf(started("partnership"), close)).toEqual([]);
  });

  test("new shares say which later ones they replace", () => {
    const changed = booksAfter([members(), members("2025-07-01", "2")], partnership);
    expect(wordsOn(changed, members("2025-04-01", "3"))).toContain(
      "replaces the shares set from July 1, 2025",
    );
    expect(doubtsOf(changed, members("2025-07-01", "3"))).toEqual([]);
  });
});

describe("an asset", () => {
  const books = after(entry("2026-01-01", "1520", "3110", "3600"), van);
  const dispose = (proceedsAccount, more) => ({
    do: "dispose",
    asset: "van",
    date: "2026-03-31",
    proceeds: "2000",
    proceedsAccount,
    gainLossAccount: "4920",
    ...more,
  });

  test.each([
    ["4920", "the gain or loss account"],
    ["1520", "the asset's own account"],
    ["6040", "on the profit and loss"],
  ])("whose proceeds go to %s is questioned, in a correction too", (code, words) => {
    expect(cautionsOf(books, dispose(code))).toMatchObject([
      { field: "proceedsAccount", message: expect.stringContaining(words) },
    ]);
    const sold = booksAfter([dispose("1010")], books);
    expect(doubtsOf(sold, dispose(code, { do: "correctDisposal" }))).toEqual(["proceeds-account"]);
  });

  test("or to another asset's accumulated depreciation", () => {
    const desk = { ...van, id: "desk", costAccount: "1530", accumulatedAccount: "1595" };
    const both = booksAfter([account("1595", "Wear", "asset"), desk], books);
    expect(wordsOn(both, dispose("1595"))).toContain("holds accumulated depreciation");
  });

  test("may be sold for cash, or scrapped", () => {
    expect(
      [dispose("1010"), dispose("4920", { proceeds: "0" })].flatMap((each) => doubtsOf(books, each)),
    ).toEqual([]);
  });

  test("whose reconciled sale is corrected is questioned only if the deposit changes", () => {
    const sold = booksAfter(
      [
        dispose("1010"),
        { do: "reconcile", account: "1010", date: "2026-03-31", balance: "2000", cleared: [3] },
      ],
      books,
    );
    const correct = (more) => doubtsOf(sold, dispose("1010", { do: "correctDisposal", ...more }));
    expect([correct({ gainLossAccount: "6999" }), correct({ proceeds: "2100" })]).toEqual([
      [],
      ["reconciled-lines"],
    ]);
  });

  test("is questioned when depreciated before its purchase", () => {
    const late = after(entry("2026-02-28", "1520", "3110", "3600"), { ...van, acquiredBy: 1 });
    const run = (month) => doubtsOf(late, { do: "depreciate", month });
    expect([run("2026-01"), run("2026-02")]).toEqual([["before-funding"], []]);
  });
});

describe("a schedule", () => {
  const received = (date, more) => entry(date, "1010", "2500", "1200", more);
  const books = after(received("2026-03-15"), { ...retainer, paidBy: 1 });
  const run = { do: "runSchedules", through: "2026-03-31" };

  test("that runs before its payment says how far the account goes negative", () => {
    expect(wordsOn(books, run)).toMatch(
      /^Retainer would take 200.00 out of 2500 Deferred revenue before entry 1 .* March 15, 2026/,
    );
    expect(doubtsOf(books, { do: "cancelSchedule", schedule: "r", date: "2026-01-31" })).toEqual([
      "before-funding",
    ]);
  });

  test("goes by the payment's corrected date", () => {
    const mended = booksAfter([reverse(1, "2026-03-15"), received("2026-01-31", { corrects: 1 })], books);
    expect(doubtsOf(mended, run)).toEqual([]);
  });
});
