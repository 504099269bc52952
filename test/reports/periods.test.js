import { expect, test } from "vitest";
import { runReport } from "../../src/reports/catalog";
import { inFrame } from "../../src/reports/layouts";
import { booksAfter } from "../support/books";

const booksFrom = (fiscalYearStart) =>
  booksAfter([{ do: "create", name: "Co", currency: "USD", fiscalYearStart }]);
const headingOf = (books, from, to) => runReport(books, { name: "profit-and-loss", from, to }).subtitle;

test.each([
  ["01-01", "2025-01-01", "2025-12-31", "For the year ended December 31, 2025"],
  ["01-01", "2024-12-01", "2025-11-30", "For the twelve months ended November 30, 2025"],
  ["12-01", "2024-12-01", "2025-11-30", "For the year ended November 30, 2025"],
  ["07-01", "2025-01-01", "2025-12-31", "For the twelve months ended December 31, 2025"],
  ["04-06", "2024-04-06", "2025-04-05", "For the year ended April 5, 2025"],
  ["01-01", "2025-04-01", "2025-06-30", "For the three months ended June 30, 2025"],
  ["01-01", "2025-02-01", "2025-02-28", "For the month ended February 28, 2025"],
  ["01-01", "2025-01-01", "2025-03-15", "For the period from January 1, 2025 through March 15, 2025"],
  ["01-01", "2024-01-01", "2025-12-31", "For the period from January 1, 2024 through December 31, 2025"],
])("in years that start on %s, %s to %s is headed “%s”", (start, from, to, heading) => {
  expect(headingOf(booksFrom(start), from, to)).toBe(heading);
});

test("an earlier sheet keeps its heading", () => {
  const books = inFrame(booksFrom("01-01"), 1);
  expect(headingOf(books, "2024-12-01", "2025-11-30")).toBe("For the year ended November 30, 2025");
});
