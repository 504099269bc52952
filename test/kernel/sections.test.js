import { expect, test } from "vitest";
import { incomeSteps, workingCapital } from "../../src/kernel/sections";

test("each step takes in the sections above it", () => {
  const totals = {
    sales: 900n,
    costOfSales: 200n,
    operatingExpenses: 130n,
    otherIncome: 3n,
    otherExpenses: 20n,
    incomeTax: 40n,
  };
  expect(incomeSteps(totals)).toEqual({
    revenue: 903n,
    expenses: 390n,
    grossProfit: 700n,
    operatingIncome: 570n,
    netIncome: 513n,
  });
});

test("working capital is negative when more is due than is on hand", () => {
  expect(workingCapital(40n, 100n)).toBe(-60n);
});
