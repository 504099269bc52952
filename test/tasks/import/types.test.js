import { describe, expect, it } from "vitest";
import { typeOfDeclared } from "../../../src/tasks/import/accounts/words";
import { balancesOf, imported, planOf, said } from "../../interchange/importing";
import { journalOf } from "./sources";

const listed = (byType) =>
  Object.entries(byType).flatMap(([type, names]) => names.split(/;\s*/).map((name) => [name, type]));

/** The planned accounts of a journal with debits on some accounts and credits on others. */
function accountsOf(debits, credits = []) {
  const [date, amount, other] = ["2026-03-02", 5, "Assets:Till"];
  const plan = planOf(
    journalOf([
      ...debits.map((debit) => ({ date, debit, credit: other, amount })),
      ...credits.map((credit) => ({ date, debit: other, credit, amount: amount + 1 })),
    ]),
  );
  return new Map(plan.accounts.map((account) => [account.source, account]));
}

it("knows the types of QuickBooks, Xero, Wave, Sage and GnuCash", () => {
  const expected = listed({
    asset: `Bank; Accounts receivable (A/R); Other Current Assets; AR; OCASSET; FIXASSET; OASSET; Inventory; Prepayment;
      Cash and Bank; Money in Transit; Expected Payments from Customers; Vendor Prepayments and Vendor Credits;
      Property, Plant, Equipment; Depreciation and Amortization; Accumulated Depreciation; Loans receivable; MUTUAL`,
    liability: `Accounts payable (A/P); Credit Card; AP; CCARD; OCLIAB; LTLIAB; Unpaid Expense Claims; GST; Sales Tax;
      Historical; Rounding; Tracking; Expected Payments to Vendors; Sales Taxes; Due For Payroll; CREDIT;
      Customer Prepayments and Customer Credits; Loan and Line of Credit; Due to You and Other Business Owners`,
    equity:
      "Retained Earnings; Business Owner Contribution and Drawing; Equity-gets closed; TRADING; Net Assets",
    revenue: "INC; EXINC; Sales; Discount; Uncategorized Income; Other Income; Gain On Foreign Exchange",
    expense: `COGS; EXEXP; Direct Costs; Cost of Sales; Overhead; Depreciation; Payment Processing Fee; Payroll Expense;
      Bank Revaluations; Realised Currency Gains; Unrealised Currency Gains; Loss On Foreign Exchange`,
  });
  expect(expected.map(([words]) => [words, typeOfDeclared(words)])).toEqual(expected);
  expect(typeOfDeclared("Income Statement")).toBeUndefined();
});

describe("a type that nothing states", () => {
  it("comes from the name and the side", () => {
    const debits = listed({
      asset:
        "Accounts Receivable; Prepaid Insurance Expense; Supplies; Delivery Equipment; Furniture at Cost; Loan to Ash; Debitor - Ash",
      equity: "Dividends; Owner's Drawings; Treasury Stock; Income Summary",
      revenue: "Sales Returns and Allowances; Discounts given",
      expense: `Rent Expense; Supplies Expense; Sales Tax Expense; Cost of Goods Sold; Sales Commissions; Bank Fees;
        Equipment Rental; Interest on Bank Loan; Liability Insurance; Consulting; Loss on Sale of Equipment;
        Promotional; Repairing; Travelling & Accommodation`,
    });
    const credits = listed({
      asset: "Accumulated Depreciation - Equipment; Allowance for Doubtful Accounts",
      liability: "Unearned Service Revenue; Interest Payable; Income Tax Payable; Bank Loan; Payroll Taxes",
      equity: "Owner's Capital; Common Stock",
      revenue: "Service Revenue; Fees Earned; Rent; Donations; Dividend Income; Gain on Sale of Equipment",
      expense: "Purchase Returns",
    });
    const accounts = accountsOf(...[debits, credits].map((side) => side.map(([name]) => name)));
    const all = [...debits, ...credits];
    expect(all.map(([name]) => [name, accounts.get(name).type])).toEqual(all);
  });

  it("is called a guess unless the name is plain and the side is its own", () => {
    const accounts = accountsOf(["Rent Expense", "Supplies"], ["Travel Expense"]);
    expect([...accounts.values()].filter(({ isGuess }) => isGuess)).toMatchObject([
      { source: "Supplies", type: "asset" },
      { source: "Travel Expense", type: "expense" },
    ]);
  });

  it("is asked for when nothing tells it", () => {
    const plan = planOf(journalOf([{ date: "2026-03-02", debit: "Birch", amount: 5 }]));
    expect(said(plan, "problem")).toEqual([expect.stringContaining("Choose a type for Birch")]);
  });

  it("follows a numbering that the chart bears out, and shows where a name disagrees", () => {
    const debits = ["1-1100 Cash", "1-1300 Birch", "6-1000 Wages", "6-2000 Rent", "6-5160 Leave accruals"];
    const accounts = accountsOf(debits, ["2-1000 Trade Creditors", "4-1000 Sales", "8-1000 Interest"]);
    expect(accounts.get("1-1300 Birch")).toMatchObject({ type: "asset", isGuess: false });
    expect(accounts.get("6-5160 Leave accruals")).toMatchObject({ type: "expense", isGuess: true });
    expect(accounts.get("8-1000 Interest").type).toBe("revenue");
  });

  it("follows MYOB's numbering from few accounts", () => {
    const accounts = accountsOf(["1-1110 BNZ Cheque Account", "6-1000 Birch"]);
    expect(accounts.get("1-1110 BNZ Cheque Account")).toMatchObject({ type: "asset", cash: true });
    expect(accounts.get("6-1000 Birch").type).toBe("expense");
  });

  it("is asked for when neither names nor sides bear the numbering out", () => {
    const accounts = accountsOf(
      ["4210 · Miete", "4930 · Bürobedarf", "3400 · Wareneingang"],
      ["1600 · Lieferanten", "8400 · Erlöse"],
    );
    expect(accounts.get("4210 · Miete").type).toBeUndefined();
  });

  it("follows the French classes in a French chart", () => {
    const debits = [
      "215400 · Matériel",
      "411000 · Clients",
      "445660 · TVA",
      "512000 · Banque",
      "622600 · Honoraires",
    ];
    const types = [...accountsOf(debits, ["401000 · Fournisseurs", "706000 · Ventes"]).values()]
      .filter(({ code }) => /^\d/.test(code))
      .map(({ type }) => type);
    expect(types).toEqual(["asset", "asset", "asset", "asset", "expense", "liability", "revenue"]);
  });

  it("is read together with the accounts above and below", () => {
    const accounts = accountsOf(
      ["Automobile:Fuel", "Truck:Original Cost", "Payroll:Wages", "Payroll:Tax"],
      ["Truck:Depreciation", "Payroll:Tax Payable"],
    );
    const names = ["Automobile:Fuel", "Truck:Depreciation", "Payroll:Tax Payable"];
    expect(names.map((name) => accounts.get(name).type)).toEqual(["expense", "asset", "liability"]);
  });
});

it("takes a credit card that Xero calls a bank for a liability", () => {
  const { chart } = imported("Code,Name,Type\n090,Visa Debit,Bank\n091,Company Visa,Bank");
  expect([chart.get("090"), chart.get("091")]).toMatchObject([
    { type: "asset" },
    { type: "liability", card: true },
  ]);
});

it("takes a name typed in other capitals for the same account", () => {
  const rows = ["Checking", "CHECKING", "checking."].map((credit) => ({
    date: "2026-03-02",
    credit,
    amount: 5,
  }));
  expect(balancesOf(imported(journalOf(rows))).Checking).toBe("-15.00");
});

it("finds an account that has gained a number since it was imported", () => {
  const paid = (credit, date) => journalOf([{ date, credit, amount: 5 }]);
  const books = imported(paid("1010 · Checking", "2026-04-02"), {
    books: imported(paid("Checking", "2026-03-02")),
  });
  expect(balancesOf(books).Checking).toBe("-10.00");
});

it("leaves out an account that has no amounts and no known type, unless it is given one", () => {
  const text =
    "Trial Balance\nAs of 2026-03-31\n\nAccount,Debit,Credit\nCash,5,\nBirch,0,0\nOwner Capital,,5";
  expect(said(planOf(text), "warning")).toContainEqual(expect.stringContaining("left out: Birch"));
  expect(imported(text).chart.has("Birch")).toBe(false);
  const accounts = new Map([["Birch", { type: "asset" }]]);
  expect(imported(text, { accounts }).chart.has("Birch")).toBe(true);
});
