import { describe, expect, test } from "vitest";
import { sectionOfDeclared } from "../../../src/tasks/import/accounts/section-words";
import { typeOfDeclared } from "../../../src/tasks/import/accounts/words";
import { imported, planOf, said } from "../../interchange/importing";
import { booksAfter, entry, STARTED } from "../../support/books";

const sectionsOf = ({ chart }) => chart.map(({ section }) => section).toObject();
const chartOf = (...rows) => ["Account,Type", ...rows].join("\n");

// The types of QuickBooks Online, IIF, Xero, Wave and GnuCash.
test.each(
  Object.entries({
    currentAsset:
      "Bank; Accounts receivable (A/R); Other Current Assets; AR; OCASSET; Inventory; Prepayment; Asset: Cash and Bank; Money in Transit; Expected Payments from Customers; Vendor Prepayments and Vendor Credits; Other Short-Term Asset; RECEIVABLE",
    fixedAsset: "Fixed Assets; FIXASSET; Asset: Property, Plant, Equipment; Depreciation and Amortization",
    otherAsset: "Other Assets; OASSET; Non-current Asset; Other Long-Term Asset",
    currentLiability:
      "Accounts payable (A/P); Credit Card; Other Current Liabilities; AP; CCARD; OCLIAB; Unpaid Expense Claims; GST; Historical; Rounding; Tracking; Expected Payments to Vendors; Sales Taxes; Due For Payroll; Customer Prepayments and Customer Credits; Other Short-Term Liability; PAYABLE",
    longTermLiability: "Long Term Liabilities; LTLIAB; Non-current Liability; Other Long-Term Liability",
    retainedEarnings: "Retained Earnings",
    sales: "INC; Sales; Discount; Uncategorized Income",
    otherIncome: "Other Income; EXINC; Gain On Foreign Exchange",
    costOfSales: "Cost of Goods Sold; COGS; Direct Costs",
    operatingExpense:
      "EXP; Overhead; Depreciation; Expense: Operating Expense; Payment Processing Fee; Payroll Expense",
    otherExpense:
      "Other Expense; EXEXP; Bank Revaluations; Unrealised Currency Gains; Loss On Foreign Exchange",
    undefined:
      "Liability; Loan and Line of Credit; Due to You and Other Business Owners; ASSET; STOCK; Equity",
  }),
)("the source's types that state %s", (section, types) => {
  const others = types
    .split("; ")
    .filter((words) => String(sectionOfDeclared(words, typeOfDeclared(words))) !== section);
  expect(others).toEqual([]);
});

describe("an account's section", () => {
  test("is the source's, whatever its name suggests", () => {
    const books = imported(
      chartOf(
        "Interest paid,Expenses",
        "Chairs,Fixed Assets",
        "Owner's draws,Equity",
        "Line of credit,Other Current Liabilities",
      ),
    );
    expect(sectionsOf(books)).toEqual({
      "Interest paid": "operatingExpense",
      Chairs: "fixedAsset",
      "Owner's draws": "distributions",
      "Line of credit": "currentLiability",
    });
    expect(books.chart.get("Line of credit").flow).toBe("financing");
  });

  const PLAIN = chartOf(
    "Cost of sales,Expense",
    "Cost of sales:Wages,Expense",
    "Equipment,Asset",
    "Bank loan,Liability",
  );

  test("comes from its name or its parent where the types are plain, and the review says which are open", () => {
    expect(sectionsOf(imported(PLAIN))).toEqual({ "Cost of sales": "costOfSales", Equipment: "fixedAsset" });
    expect(said(planOf(PLAIN), "notice")).toContainEqual(
      expect.stringMatching(/from the accounts' names: .*Equipment \(Fixed assets\)/),
    );
    expect(said(planOf(PLAIN), "warning")).toEqual([
      expect.stringMatching(/section of Bank loan\..*operating in the cash flows/),
    ]);
  });

  test("can be chosen", () => {
    const accounts = new Map([["Bank loan", { section: "longTermLiability" }]]);
    expect(sectionsOf(imported(PLAIN, { accounts }))["Bank loan"]).toBe("longTermLiability");
    expect(said(planOf(PLAIN, { accounts }), "warning")).toEqual([]);
  });

  const UNCLASSIFIED = booksAfter([...STARTED, entry("2026-01-05", "1000", "2500", "9")]);
  const TYPED = chartOf("2500 Loan,Long Term Liabilities", "Van,Fixed Assets");

  test("isn't guessed into books that have none, whose statements stay as they are", () => {
    expect(sectionsOf(imported(PLAIN, { books: UNCLASSIFIED }))).toEqual({});
  });

  test("is given to the books' own accounts by a source that states it, unless a period is locked or they have one", () => {
    expect(sectionsOf(imported(TYPED, { books: UNCLASSIFIED }))).toEqual({
      2500: "longTermLiability",
      Van: "fixedAsset",
    });
    const after = (command) => sectionsOf(imported(TYPED, { books: booksAfter([command], UNCLASSIFIED) }));
    expect(after({ do: "lock", through: "2026-01-31" })).toEqual({});
    expect(after({ do: "updateAccount", code: "2500", section: "currentLiability" })[2500]).toBe(
      "currentLiability",
    );
  });
});

test("asks about income tax, for which QuickBooks has no type", () => {
  const plan = planOf(chartOf("Income Tax Expense,Other Expense", "Interest paid,Other Expense"));
  expect(said(plan, "warning")).toEqual([
    expect.stringContaining("check the section of Income Tax Expense (Other expenses). Until"),
  ]);
});
