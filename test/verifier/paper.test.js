import { expect, test } from "vitest";
import { runReport } from "../../src/reports/catalog";
import { bandsOf, printedRows } from "../../verifier/statements/paper";
import { twoYears } from "../tasks/package/example";

test("a report of 10,000 rows prints whole, and a longer one says which rows are printed", () => {
  expect(printedRows({ rows: Array(10_000) }, 500)).toEqual({ firstRow: 0, rows: 10_000 });
  expect(printedRows({ rows: Array(10_001) }, 500)).toEqual({
    firstRow: 500,
    rows: 500,
    warning: expect.stringContaining("Not the whole report. Rows 501 to 1,000 of 10,001 are printed"),
  });
});

test("a year by month prints as one table, and two years as two that both have the labels", () => {
  const bandsFrom = (from) =>
    bandsOf(runReport(twoYears.tip.books, { name: "profit-and-loss-by-month", from, to: "2026-12-31" }), 2);
  expect(bandsFrom("2026-01-01")).toHaveLength(1);

  const bands = bandsFrom("2025-01-01");
  expect(bands.map(([first]) => first)).toEqual([0, 0]);
  const monthsAndTotal = Array.from({ length: 25 }, (_, index) => index + 1);
  expect(bands.flatMap((band) => band.slice(1))).toEqual(monthsAndTotal);
});
