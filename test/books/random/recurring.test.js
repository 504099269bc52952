import { expect, test } from "vitest";
import { recurringDue } from "../../../src/subjects/recurring/due";
import { booksAfter, faultsOf, refusalsOf } from "../../support/books";
import { after, CHART, linesOf, RENT, run } from "../../subjects/recurring/example";

test("a run posts at most 1,000, and says how far one can go", () => {
  const books = after({ ...RENT, start: "1950-01-01" });
  expect(refusalsOf(books, run("9999-12-31"))[0].message).toContain("Run through April 30, 2033 first");
  expect(booksAfter([recurringDue(books, "9999-12-31").command], books).entries.size).toBe(1000);
});

test("a recurring entry has at most 5,000 lines", () => {
  const lines = Array(2_500).fill(linesOf("1")).flat();
  expect(faultsOf(CHART, { ...RENT, lines })).toEqual([]);
  expect(faultsOf(CHART, { ...RENT, lines: [...lines, lines[0]] })).toEqual(["too-many-lines at lines"]);
});
