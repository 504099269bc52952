import { account, entry } from "../../support/books";

const placed = (code, name, type, section, more) => account(code, name, type, { section, ...more });

export const CHART = [
  { do: "create", name: "Example Co", currency: "USD" },
  placed("1000", "Bank", "asset", "currentAsset", { flow: "cash" }),
  placed("1200", "Accounts receivable", "asset", "currentAsset"),
  placed("1300", "Inventory", "asset", "currentAsset"),
  placed("1500", "Machine", "asset", "fixedAsset"),
  placed("1700", "Goodwill", "asset", "otherAsset"),
  placed("2000", "Accounts payable", "liability", "currentLiability"),
  placed("2400", "Loan, current part", "liability", "currentLiability"),
  placed("2500", "Loan", "liability", "longTermLiability"),
  placed("3000", "Capital", "equity", "capital"),
  placed("4000", "Sales", "revenue", "sales"),
  placed("5000", "Goods sold", "expense", "costOfSales"),
  placed("6000", "Rent", "expense", "operatingExpense"),
  placed("6500", "Depreciation", "expense", "operatingExpense"),
  placed("8000", "Interest", "expense", "otherExpense"),
  placed("9000", "Income tax", "expense", "incomeTax"),
];

export const MEMO = "Paid to Hushed Supplier";

/**
 * At December 31, 2026, in thousands: cash 49, receivables 30, inventory 12, machine 24 and goodwill 10, against
 * payables 20, a loan of 32 and equity 73. Sales are 100, gross profit 60, operating income 30 and net income 23.
 */
export const YEAR = [
  entry("2026-01-01", "1000", "3000", "50000"),
  entry("2026-01-02", "1000", "2500", "40000"),
  entry("2026-01-03", "1500", "1000", "30000", { memo: MEMO }),
  entry("2026-01-04", "1700", "1000", "10000"),
  entry("2026-02-01", "1300", "2000", "52000"),
  entry("2026-06-15", "1000", "4000", "70000"),
  entry("2026-06-15", "5000", "1300", "28000"),
  entry("2026-07-01", "2000", "1000", "32000"),
  entry("2026-12-01", "6000", "1000", "24000"),
  entry("2026-12-10", "1200", "4000", "30000"),
  entry("2026-12-10", "5000", "1300", "12000"),
  entry("2026-12-20", "8000", "1000", "2000"),
  entry("2026-12-20", "2500", "1000", "8000", { key: "repayment" }),
  entry("2026-12-31", "6500", "1500", "6000"),
  entry("2026-12-31", "9000", "1000", "5000"),
];

export const NAMED_PARTS = {
  receivables: ["1200"],
  inventory: ["1300"],
  intangibles: ["1700"],
  payables: ["2000"],
  loans: ["2400", "2500"],
  interest: ["8000"],
  depreciation: ["6500"],
};

export const part = (name, accounts) => ({ do: "setRatioAccounts", part: name, accounts });

export const ANSWERS = Object.entries(NAMED_PARTS).map(([name, accounts]) => part(name, accounts));

export const EXAMPLE = [...CHART, ...YEAR, ...ANSWERS];

export const covenant = (measure, bound, threshold, more) => ({
  do: "setCovenant",
  name: "Test",
  measure,
  bound,
  threshold,
  from: "2026-01-01",
  ...more,
});

export const commentary = (month, ...paragraphs) => ({ do: "setCommentary", month, paragraphs });

export const pack = (name, ...reports) => ({ do: "setPack", name, reports });

export const budget = (name, month, amounts) => ({
  do: "setBudget",
  name,
  lines: Object.entries(amounts).map(([code, amount]) => ({ account: code, month, amount })),
});
