import type { MonthOfEarnings } from "../../src/api";

/** The month to point out, among those with a profit or a loss, and what can truly be said of it. */
export function bestMonthOf(months: readonly MonthOfEarnings[]): { index: number; title: string } {
  const profits = months.map(({ profit }) => Number(profit));
  const active = profits.filter((profit) => profit !== 0);
  const best = Math.max(...active);
  const amongSeveral = best < 0 ? "Smallest loss" : "Best month";
  return { index: profits.indexOf(best), title: active.length === 1 ? "Only month" : amongSeveral };
}
