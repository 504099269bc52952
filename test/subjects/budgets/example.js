import { runReport } from "../../../src/reports/catalog";
import { budgetOf } from "../../../src/subjects/budgets/amounts";
import { findBudget } from "../../../src/subjects/budgets/lookup";
import { account, booksAfter, STARTED } from "../../support/books";

export const CHART = [
  ...STARTED,
  account("1500", "Equipment", "asset"),
  account("3900", "Retained earnings", "equity"),
  { do: "assignRole", role: "retainedEarnings", account: "3900" },
  account("6100", "Utilities", "expense", { header: true }),
  account("6110", "Power", "expense", { parent: "6100" }),
  account("6120", "Water", "expense", { parent: "6100" }),
  account("6200", "Travel", "expense"),
  { do: "addDimension", name: "Location", values: ["North", "South"] },
  { do: "addDimension", name: "Class", values: ["Retail"] },
];

export const BOOKS = booksAfter(CHART);
export const NORTH = { Location: "North" };
export const SOUTH = { Location: "South" };

/** Each line is [account, month, amount, dimensions]. */
export function setBudget(name, ...lines) {
  const lineOf = ([code, month, amount, dimensions]) => ({ account: code, month, amount, dimensions });
  return { do: "setBudget", name, lines: lines.map(lineOf) };
}

export const plan = (...lines) => setBudget("Plan", ...lines);

export function budgeted(books, code, { of, ...scope } = {}) {
  return budgetOf(books, findBudget(books, of).version, books.chart.get(code), scope);
}

export const NOVEMBER = { from: "2026-11-01", to: "2026-11-30" };

export const comparison = (books, request) =>
  runReport(books, { name: "budget-vs-actual", ...NOVEMBER, ...request });

export const figuresOf = (books, request) => Object.fromEntries(comparison(books, request).figures);
