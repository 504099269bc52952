import { plainRows } from "../../src/reports/plain";
import { runReport } from "../../src/reports/catalog";
import { account, entry } from "./books";

/** A shop with a loan and a machine, through its first year. Each amount is in whole dollars. */
export const CORPORATION = [
  { do: "create", name: "Example Co", currency: "USD" },
  account("1000", "Bank", "asset", { flow: "cash" }),
  account("1300", "Inventory", "asset"),
  account("1500", "Equipment", "asset", { section: "fixedAsset" }),
  account("1590", "Accumulated depreciation", "asset", { parent: "1500" }),
  account("2100", "Accrued", "liability"),
  account("2700", "Bank loan", "liability", { section: "longTermLiability" }),
  account("3000", "Common stock", "equity"),
  account("3200", "Dividends", "equity", { section: "distributions" }),
  account("4000", "Goods", "revenue"),
  account("4900", "Interest income", "revenue", { section: "otherIncome" }),
  account("5000", "Purchases", "expense", { section: "costOfSales" }),
  account("6000", "Rent", "expense"),
  account("6100", "Depreciation", "expense"),
  account("8000", "Interest", "expense", { section: "otherExpense" }),
  account("9000", "Federal tax", "expense", { section: "incomeTax" }),
  entry("2025-01-15", "1000", "3000", "500"),
  entry("2025-02-15", "1000", "2700", "1000"),
  entry("2025-03-15", "1500", "1000", "600"),
  entry("2025-04-15", "1300", "1000", "300"),
  entry("2025-05-15", "1000", "4000", "900"),
  entry("2025-06-15", "5000", "1300", "200"),
  entry("2025-07-15", "6000", "1000", "120"),
  entry("2025-08-15", "6100", "1590", "10"),
  entry("2025-09-15", "1000", "4900", "3"),
  entry("2025-10-15", "8000", "1000", "20"),
  entry("2025-11-15", "9000", "2100", "40"),
  entry("2025-12-15", "3200", "1000", "80"),
];

/** The same books, as nobody has classified them. */
export const UNCLASSIFIED = CORPORATION.map(({ section, ...command }) => command);

export const YEAR_END = "2025-12-31";

const dollars = (amount) => Number(amount) / 100;

export function figuresOf(books, name, request) {
  const { figures } = runReport(books, { name, to: YEAR_END, ...request });
  return Object.fromEntries(
    [...figures].map(([key, value]) => [key, typeof value === "bigint" ? dollars(value) : value]),
  );
}

/** Each row but the gaps as one text, such as "Gross profit | 700". */
export function rowsOf(books, name, request) {
  const report = runReport(books, { name, to: YEAR_END, ...request });
  const spelling = { text: String, count: String, day: String, money: dollars };
  return plainRows(report, spelling)
    .slice(1)
    .map((cells) => cells.filter((cell) => cell !== "").join(" | "));
}
