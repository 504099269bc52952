import { expect } from "vitest";
import { runReport } from "../../../src/reports/catalog";
import { monthOf } from "../../../src/values/month";

const NAMES = ["Plan", "plan", "Forecast", "=Bank, version 1"];

const someBudget = (books, dice) => dice.pick(books.budgets.values())?.name ?? "Plan";

function tags(books, dice) {
  const dimension = dice.pick(books.dimensions.values());
  const value = dimension && dice.pick(dimension.values);
  return value && { [dimension.name]: value };
}

function line(books, dice) {
  const amount = dice.amount(books);
  return {
    account: dice.chance(85) ? dice.account(books, "revenue", "expense") : dice.account(books),
    month: monthOf(dice.day(books)),
    amount: dice.pick([amount, amount, amount, `-${amount}`, "0"]),
    dimensions: dice.maybe(50, tags(books, dice)),
  };
}

export const commands = {
  setBudget: [
    1,
    (books, dice) => ({
      name: dice.pick(NAMES),
      lines: Array.from({ length: dice.between(1, 4) }, () => line(books, dice)),
      note: dice.maybe(30, dice.text()),
    }),
  ],
  restoreBudget: [
    0.3,
    (books, dice) => ({
      name: someBudget(books, dice),
      version: dice.between(1, 2),
      note: dice.maybe(50, dice.text()),
    }),
  ],
  renameBudget: [0.2, (books, dice) => ({ name: someBudget(books, dice), to: dice.name("Budget") })],
  withdrawBudget: [0.2, (books, dice) => ({ name: someBudget(books, dice) })],
};

const firstVersions = (books) => [...books.budgets.values()].slice(-1).map(({ name }) => `${name} v1`);

export const askedOf = { "budget-vs-actual": firstVersions, budget: firstVersions };

/** The actuals are those of the profit and loss, and the variance in profit is that of its accounts together. */
export function check(books) {
  if (!books.span) return;
  const period = { from: books.span.first, to: books.span.last };
  for (const of of firstVersions(books)) {
    const { figures } = runReport(books, { name: "budget-vs-actual", of, ...period });
    const profit = runReport(books, { name: "profit-and-loss", ...period }).figures.get("netIncome");
    const variances = books.chart
      .filter(({ type, parent }) => !parent && (type === "revenue" || type === "expense"))
      .reduce((total, { code }) => total + figures.get(`variance.${code}`), 0n);
    expect(figures.get("actual.netIncome")).toBe(profit);
    expect(figures.get("variance.netIncome")).toBe(variances);
  }
}
