import { describe, expect, test } from "vitest";
import { isWatched, largeExpensesOf, needsReceipt } from "../../../src/subjects/evidence/queries";
import { account, booksAfter, entry } from "../../support/books";
import { bill, booksWith, invoice, item, list, pay, vendorCredit } from "../documents/example";

const DAY = "2026-01-10";
const BOOKS = booksWith(
  account("2000", "Creditors", "liability"),
  account("2100", "Visa", "liability", { card: true }),
  account("6200", "Supplies", "expense"),
  account("6300", "Tools", "expense"),
  { do: "setEvidenceThresholds", from: "2025-01-01", receiptsOver: "75", capitalizeOver: "75" },
);
const SUPPLIES = { lines: [{ account: "6200", amount: "100" }] };
const PURCHASE = entry(DAY, "6200", "1000", "100");
const PAYOUT = {
  do: "recordPayout",
  date: DAY,
  net: "900",
  fees: "100",
  depositTo: "1000",
  feeAccount: "6200",
};
const PAYROLL = { do: "runPayroll", date: DAY, paidFrom: "1000", employees: [{ gross: "100", net: "100" }] };
const move = (number, to, line = 1) => ({ do: "reclassify", lines: [{ entry: number, line }], to });

describe("a receipt", () => {
  const isNeededAfter = (commands) => {
    const books = booksAfter(commands, BOOKS);
    return needsReceipt(books, books.entries.last());
  };

  test.each([
    ["a purchase by card", [entry(DAY, "6200", "2100", "75.01")]],
    ["a bill", [bill("B", DAY, "100")]],
    ["a payroll run", [PAYROLL]],
    ["a payout", [PAYOUT]],
  ])("is needed for %s", (_, commands) => {
    expect(isNeededAfter(commands)).toBe(true);
  });

  test.each([
    ["paying off a card", [entry(DAY, "2100", "1000", "100")]],
    ["opening balances", [{ ...PURCHASE, opening: true }]],
    ["a close", [PURCHASE, { do: "close", through: "2026-01-31" }]],
    ["an invoice", [invoice("1", DAY, "100")]],
    ["a vendor's credit", [vendorCredit("V", DAY, "100")]],
    ["a bill's payment", [bill("B", DAY, "100"), pay("B", DAY, "100")]],
    [
      "the payment of a bill that was listed as an open item",
      [
        entry("2025-12-31", "3000", "2000", "100"),
        { ...list(item("B", "100")), role: "payables" },
        pay("B", DAY, "100"),
      ],
    ],
    ["a reclassification", [PURCHASE, move(1, "6300")]],
  ])("isn't needed for %s", (_, commands) => {
    expect(isNeededAfter(commands)).toBe(false);
  });
});

describe("a large expense", () => {
  const split = (...debits) => ({
    ...PURCHASE,
    lines: [...debits.map((debit) => ({ account: "6200", debit })), { account: "1000", credit: "150" }],
  });

  test.each([
    ["is one line of an entry", [split("75.01", "74.99")], [["6200"]]],
    ["isn't several lines added up", [split("75", "75")], [[]]],
    ["is a bill's line", [bill("B", DAY, "", SUPPLIES)], [["6200"]]],
    ["isn't a payout's fee", [PAYOUT], [[]]],
    ["isn't in opening balances", [{ ...PURCHASE, opening: true }], [[]]],
    ["follows its line to another expense account", [PURCHASE, move(1, "6300")], [[], ["6300"]]],
    [
      "isn't the debit that moves a refund away",
      [entry(DAY, "1000", "6200", "100"), move(1, "6300", 2)],
      [[], []],
    ],
    [
      "is nothing once the threshold is turned off",
      [PURCHASE, { do: "setEvidenceThresholds", from: DAY }],
      [[]],
    ],
  ])("%s", (_, commands, accounts) => {
    const books = booksAfter(commands, BOOKS);
    const found = books.entries
      .toArray()
      .map((one) => largeExpensesOf(books, one).map((line) => line.account));
    expect(found).toEqual(accounts);
  });

  const watches = (name, type = "expense") => isWatched(BOOKS, { code: "7000", name, type });

  test("isn't looked for in costs that buy no property", () => {
    const names = [
      "Office rent",
      "Wage",
      "Wages",
      "Salary",
      "Salaries",
      "Payroll",
      "Officer compensation",
      "Benefit plans",
      "Benefits",
      "Guaranteed payments",
      "Franchise tax",
      "Taxes",
      "Interest",
      "Insurance",
      "Depreciation",
      "Amortization",
      "Amortisation",
      "Utilities",
      "Bad debt",
      "Bad debts",
      "Cost of goods sold",
      "Cost of sales",
    ];
    expect(names.filter((name) => watches(name))).toEqual([]);
  });

  test("is looked for in other expenses, and in nothing but expenses", () => {
    expect(["Repairs", "Taxidermy", "Current projects"].map((name) => watches(name))).toEqual([
      true,
      true,
      true,
    ]);
    expect(watches("Equipment", "asset")).toBe(false);
  });
});
