import { expect, test } from "vitest";
import { entry, journalAfter } from "../../support/books";
import { roll } from "../../tasks/rollover/support";
import { budgeted, CHART, NORTH, plan, setBudget } from "./example";

test("every version is rolled forward, with its renames, merges and withdrawals", () => {
  const { old, rolled } = roll(
    journalAfter([
      ...CHART,
      entry("2026-03-05", "6200", "1000", "45"),
      plan(["6200", "2027-01", "40", NORTH], ["6000", "2027-01", "100", NORTH]),
      { do: "updateDimensionValue", dimension: "Location", value: "North", name: "Uptown" },
      plan(["6000", "2027-01", "110", { Location: "Uptown" }]),
      { do: "renameBudget", name: "Plan", to: "Bank plan" },
      setBudget("Stretch", ["4000", "2027-01", "900"]),
      { do: "withdrawBudget", name: "Stretch" },
      { do: "mergeAccount", from: "6200", into: "6000" },
      setBudget("Bank plan", ["6000", "2027-01", "120", { Location: "Uptown" }]),
      { do: "close", through: "2026-12-31", into: "retainedEarnings" },
    ]),
  );
  const { books } = rolled.tip;
  expect([undefined, "Plan v2"].map((of) => budgeted(books, "6000", { of }))).toEqual([120_00n, 150_00n]);
  expect(books.budgets.get("bank plan").current.stamp).toEqual(
    old.tip.books.budgets.get("bank plan").current.stamp,
  );
});
