import { describe, expect, test } from "vitest";
import { decide } from "../../../src/books/decide";
import { addDays } from "../../../src/values/day";
import { toDecimal } from "../../../src/values/money";
import { Dice } from "../../books/random/dice";
import { account, journalAfter, STAMP } from "../../support/books";
import { roll } from "../../tasks/rollover/support";
import {
  applyCredit,
  booksWith,
  creditNote,
  figuresOf,
  invoice,
  pay,
  reverse,
  SET_UP,
  vendorCredit,
  bill,
  writeOff,
} from "./example";

const FIRST = "2026-01-01";
const DAYS = 60;
const MONEY = ["1000", "2050", "3000"];
const CHART = [account("2050", "Card", "liability", { card: true }), account("6100", "Repairs", "expense")];
const SIDES = [
  { charge: invoice, credit: creditNote, accounts: ["4000", "4100", "4900"] },
  { charge: bill, credit: vendorCredit, accounts: ["6000", "6100", "6900"] },
];

function randomCommand(books, dice) {
  const amount = (most) => toDecimal(BigInt(dice.between(1, most)), 2);
  const day = (from = 0) => addDays(FIRST, dice.between(from, DAYS - 1));
  const early = addDays(FIRST, dice.below(20));
  const linesOn = (codes) =>
    Array.from({ length: dice.between(1, 3) }, () => ({ account: dice.pick(codes), amount: amount(9000) }));
  const { charge, credit, accounts } = dice.pick(SIDES);
  const anyOf = (...kinds) =>
    dice.pick(books.documents.byId.filter(({ kind }) => kinds.includes(kind)).keys()) ?? "none";
  const anyDocument = anyOf("invoice", "bill", "creditNote", "vendorCredit");
  const application = () => {
    const [given, taken] = dice.pick([
      ["creditNote", "invoice"],
      ["vendorCredit", "bill"],
    ]);
    return applyCredit(anyOf(given), anyOf(taken), day(10), amount(6000));
  };
  return dice.pick([
    () => charge(dice.name("D"), early, "", { lines: linesOn(accounts), terms: "5/60 Net 90" }),
    () => credit(dice.name("C"), early, "", { lines: linesOn([...accounts, ...accounts, ...MONEY]) }),
    () =>
      pay(anyDocument, day(10), amount(6000), {
        account: dice.pick(MONEY),
        discount: dice.maybe(20, "0.07"),
      }),
    application,
    application,
    () => writeOff(anyDocument, day(10), amount(1500)),
    () => reverse(dice.between(1, books.entries.size + 1), day(20)),
  ])();
}

function randomBooks(seed) {
  const dice = new Dice(seed);
  let books = booksWith(...CHART);
  for (let step = 0; step < 120; step++) {
    const decision = decide(books, randomCommand(books, dice), STAMP);
    if (decision.ok) books = decision.books;
  }
  return books;
}

const cashFigures = (books, from, to) =>
  Object.entries(figuresOf(books, "profit-and-loss-cash", { from, to })).filter(
    ([key]) => !key.startsWith("accrual."),
  );

describe.each([1, 2, 3, 4, 5, 6, 7, 8])("random documents of revenue and expenses, seed %i", (seed) => {
  const books = randomBooks(seed);
  const days = Array.from({ length: DAYS }, (_, index) => addDays(FIRST, index));
  const daily = days.map((day) => Object.fromEntries(cashFigures(books, day, day)));
  const moneyLines = (day) =>
    books.entries
      .toArray()
      .flatMap(({ date, lines }) =>
        date === day ? lines.filter((line) => MONEY.includes(line.account)) : [],
      );

  test("each day's net income is the money that moved on it", () => {
    const moved = days.map((day) =>
      moneyLines(day).reduce((net, { debit, credit }) => net + debit - credit, 0n),
    );
    expect(daily.map(({ netIncome }) => netIncome)).toEqual(moved);
  });

  test("a day with no money, and no prepayment applied or taken back, counts nothing on any line", () => {
    const prepayments = books.documents.byId.filter(({ lines }) =>
      lines.some((line) => MONEY.includes(line.account)),
    );
    const touchesPrepayment = (entry) =>
      entry.reverses
        ? touchesPrepayment(books.entries.get(entry.reverses - 1))
        : books.documents.byEntry.get(entry.number).some((id) => prepayments.has(id));
    const isQuiet = (day) =>
      moneyLines(day).length === 0 &&
      !books.entries.some((entry) => entry.date === day && touchesPrepayment(entry));
    const quiet = daily.filter((_, index) => isQuiet(days[index]));
    expect(new Set(quiet.flatMap(Object.values))).toEqual(new Set([0n]));
  });

  test("the days add up to the whole", () => {
    for (const [key, whole] of cashFigures(books, FIRST, days.at(-1)))
      expect(
        daily.reduce((all, figures) => all + figures[key], 0n),
        key,
      ).toBe(whole);
  });
});

describe("across a roll-forward", () => {
  const DECEMBER = "2025-12-20";
  const lines = [
    { account: "4000", amount: "1000" },
    { account: "4100", amount: "4000" },
  ];
  const receipt = {
    do: "post",
    date: "2025-03-01",
    memo: "Receipt",
    lines: [
      { account: "1000", debit: "700" },
      { account: "1200", credit: "700" },
    ],
  };
  const items = [{ id: "P", party: "Ada", date: "2025-03-01", amount: "-700", account: "4000" }];

  test.each([
    ["a credit", [creditNote("P", DECEMBER, "", { lines: [{ account: "1000", amount: "700" }] })]],
    [
      "a listed item",
      [
        account("1200", "Debtors", "asset"),
        receipt,
        { do: "listOpenItems", role: "receivables", asOf: DECEMBER, items },
      ],
    ],
  ])("a prepayment that is open as %s gives the same figures", (_, prepaid) => {
    const { old, rolled } = roll(
      journalAfter([
        ...SET_UP,
        ...prepaid,
        invoice("1", DECEMBER, "", { lines }),
        creditNote("C", DECEMBER, "", { lines: lines.slice(0, 1) }),
        applyCredit("C", "1", DECEMBER, "1000"),
        { do: "close", through: "2025-12-31" },
        applyCredit("P", "1", "2026-01-10", "700"),
        pay("1", "2026-02-10", "300"),
      ]),
    );
    for (const { tip } of [old, rolled]) {
      expect(figuresOf(tip.books, "profit-and-loss-cash", { to: "2026-12-31" })).toMatchObject({
        revenue: 300_00n,
        "prepayments.revenue": -700_00n,
        "account.4000": 0n,
        "account.4100": 1000_00n,
      });
    }
  });
});
