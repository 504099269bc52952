import { expect, test } from "vitest";
import { runReport } from "../../src/reports/catalog";
import { sampleJournal } from "../support/sample";

test("the sample company is recorded week by week, so testing its entries singles out few", () => {
  const { tip, rows } = sampleJournal();
  const recorded = rows.map((row) => row.recorded);
  expect(recorded).toEqual(recorded.toSorted());
  const { figures } = runReport(tip.books, { name: "entry-testing", to: "2025-12-31" });
  expect([figures.get("late"), figures.get("backdated")]).toEqual([0, 0]);
  expect(figures.get("weekend")).toBeLessThan(tip.books.entries.size / 4);
});
