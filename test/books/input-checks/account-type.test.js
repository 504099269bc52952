import { describe, expect, test } from "vitest";
import { ACCOUNT_TYPES } from "../../../src/books/chart/model";
import { typesNamedBy } from "../../../src/books/input-checks/type-names";
import { account, booksAfter, cautionsOf, STARTED } from "../../support/books";

const [CREATE] = STARTED;
const small = booksAfter(STARTED);
const typeDoubts = (books, command) =>
  cautionsOf(books, command).filter(({ code }) => code === "doubtful-type");
const chartOf = (codesByType) =>
  booksAfter([
    CREATE,
    ...Object.entries(codesByType).flatMap(([type, codes]) =>
      codes.map((code) => account(code, `No. ${code}`, type)),
    ),
  ]);
const isDoubted = (books, code, type) => typeDoubts(books, account(code, "New", type)).length > 0;
const typesTaken = (books, code) => ACCOUNT_TYPES.filter((type) => !isDoubted(books, code, type));

describe("an account's code", () => {
  test("says another type: 1040 Business savings as an expense", () => {
    expect(typeDoubts(small, account("1040", "Business savings", "expense"))).toEqual([
      {
        code: "doubtful-type",
        field: "type",
        message:
          "1040 Business savings is set up as an expense account, but it is numbered like 1000 Bank, which is an asset account. What is posted to it would show as an expense, and count in profit. Change its type or, if that is right, its code.",
      },
    ]);
    expect(typesTaken(small, "1040")).toEqual(["asset"]);
    expect(typesTaken(small, "6100")).toEqual(["expense"]);
  });

  test("is judged by this chart's own numbering", () => {
    const xero = chartOf({
      revenue: ["200", "260"],
      expense: ["400", "404"],
      asset: ["610", "620"],
      liability: ["800"],
      equity: ["960"],
    });
    expect(["210", "410", "630"].map((code) => typesTaken(xero, code))).toEqual([
      ["revenue"],
      ["expense"],
      ["asset"],
    ]);
    expect(typesTaken(xero, "2100")).toEqual(ACCOUNT_TYPES);
    expect(typeDoubts(xero, account("630", "New", "equity"))[0].message).toContain("numbered like 610 ");
  });

  test("may be in any of its type's series", () => {
    const chart = chartOf({ asset: ["0010", "1000"], liability: ["2000"] });
    expect(["0020", "1100"].map((code) => isDoubted(chart, code, "asset"))).toEqual([false, false]);
  });

  test.each([
    ["6100", "asset", "among the assets"],
    ["6100", "liability", "among the liabilities"],
    ["6100", "equity", "in equity"],
    ["1100", "revenue", "as revenue"],
  ])("says where %s would show as %s", (code, type, words) => {
    expect(typeDoubts(small, account(code, "New", type))[0].message).toContain(`would show ${words}`);
  });

  test("may be a path, or start with its class", () => {
    const paths = chartOf({
      asset: ["Assets:Bank", "Payroll:Advances", "1-1000"],
      expense: ["Expenses:Rent", "6-1000"],
    });
    const codes = ["Assets:Safe", "1-2000", "Payroll:Wages", "Safe", "A1"];
    expect(codes.map((code) => isDoubted(paths, code, "expense"))).toEqual([true, true, false, false, false]);
  });

  test("says nothing where accounts are merely counted, or a series is mixed", () => {
    expect(isDoubted(chartOf({ asset: ["10", "11"], expense: ["20"] }), "12", "expense")).toBe(false);
    const assets = ["1000", "1100", "1200"];
    expect(
      isDoubted(chartOf({ asset: assets, equity: ["1900"], expense: ["6000"] }), "1300", "expense"),
    ).toBe(false);
    expect(
      isDoubted(
        chartOf({ equity: ["1900"], asset: [...assets, "1400"], expense: ["6000"] }),
        "1300",
        "expense",
      ),
    ).toBe(true);
  });

  test("from 7000 on may be other income or another expense", () => {
    const chart = chartOf({
      asset: ["1000"],
      liability: ["2000"],
      revenue: ["4000"],
      expense: ["6000", "8000"],
      equity: ["9000"],
    });
    expect(typesTaken(chart, "8100")).toEqual(["revenue", "expense"]);
    expect(isDoubted(chart, "9100", "revenue")).toBe(true);
  });

  test("of a type's first account starts that type's numbers, on its own statement", () => {
    const chart = chartOf({ liability: ["2000", "2100"], asset: ["1000"] });
    expect(typesTaken(chart, "2900")).toEqual(["liability", "equity"]);
    expect(isDoubted(chart, "1900", "expense")).toBe(false);
  });

  test("is judged again when the type changes, and only then", () => {
    const books = booksAfter([account("1040", "Reserve", "asset"), account("6100", "Odd", "asset")], small);
    const update = (code, more) => typeDoubts(books, { do: "updateAccount", code, ...more }).length;
    expect([
      update("1040", { type: "expense" }),
      update("6100", { type: "expense" }),
      update("6100", { active: false }),
    ]).toEqual([1, 0, 0]);
  });
});

describe("an account's name", () => {
  test("says another type, when it is added or renamed", () => {
    expect(typeDoubts(small, account("6100", "Business savings", "expense"))[0].message).toMatch(
      /its name is that of an asset account\..* its name\.$/,
    );
    expect(typeDoubts(small, { do: "renameAccount", code: "4000", name: "Rent expense" })).toHaveLength(1);
    expect(typeDoubts(small, { do: "renameAccount", code: "6000", name: "Rent expense" })).toEqual([]);
  });

  test.each([
    [
      "asset",
      [
        "Prepaid expenses",
        "Pre-paid rent",
        "Prepaid expense",
        "Accumulated amortization",
        "Accumulated depreciation, vans",
        "Notes receivable",
        "Receivables",
      ],
    ],
    ["asset liability", ["Checking", "Savings", "Chase bank account", "Petty cash"]],
    ["liability", ["Deferred revenue", "Accrued expenses", "Wages payable", "Trade payables"]],
    ["liability asset", ["Company credit card", "Van loan"]],
    [
      "equity",
      [
        "Retained earnings",
        "Owner's draws",
        "Member capital",
        "Partners' distributions",
        "Owner drawing",
        "Owner draw",
        "Member distribution",
        "Partner contribution",
      ],
    ],
    ["revenue", ["Interest income", "Sales", "Product sales"]],
    ["expense", ["Income tax expense", "Office expenses"]],
  ])("is that of: %s", (types, names) => {
    expect(names.map((name) => typesNamedBy({ name })?.join(" "))).toEqual(names.map(() => types));
  });

  test("says nothing unless it is sure", () => {
    const names = [
      "Cost of sales",
      "Prepaid office expenses",
      "Recoverable expenses",
      "Organization expenses",
      "Organisational expenses",
      "Capitalized interest expense",
      "Uncollectible rent receivable",
      "Write-off of prepaid rent",
      "Change in deferred revenue",
      "Dividends on common stock",
      "Common stock issue costs",
      "Tax on owner's draws",
      "Savings plan match",
      "Commission sales",
      "Interest on savings",
      "Gain or loss on disposals",
      "Reimbursed expenses",
      "Accrued interest income",
      "Unbilled revenue",
      "Net income",
      "Credit card fees",
      "Loan interest",
      "Checking fees",
      "Income summary",
      "Sales tax",
      "Taxes:Income",
      "Tax - income",
      "Energy savings",
      "Expense advances",
      "Receivables write-off",
      "Payables discount",
      "Deferred revenue recognized",
      "Owner's draws tax",
    ];
    expect(names.filter((name) => typesNamedBy({ name }))).toEqual([]);
    expect(typesNamedBy({ name: "Income", parent: "Taxes" })).toBeUndefined();
    expect(typesNamedBy({ name: "Interest income", parent: "8000" })).toEqual(["revenue"]);
  });
});
