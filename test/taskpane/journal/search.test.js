import { expect, test } from "vitest";
import { searchEntries } from "../../../taskpane/journal/search";
import { booksAfter, entry, STARTED } from "../../support/books";

const ENTRIES = [
  entry("2015-03-05", "6000", "1000", "10"),
  entry("2016-01-31", "1000", "4000", "20"),
  entry("2016-03-05", "6000", "1000", "30"),
  entry("2016-03-31", "1000", "4000", "40"),
  entry("2016-04-01", "6000", "1000", "2015", { memo: "Late, for March" }),
  entry("2016-07-01", "6000", "1000", "60", { memo: "Market stall" }),
];
const found = (books, text) =>
  searchEntries(books, { text, account: "", from: "", to: "" })
    .map(({ number }) => number)
    .sort();

const BOOKS = booksAfter([...STARTED, ...ENTRIES]);

test.each([
  ["march", [1, 3, 4, 5]],
  ["MARCH  2016", [3, 4, 5]],
  ["March, 2015", [1]],
  ["mar 2016", [3, 4]],
  ["mar", [1, 3, 4, 5, 6]],
  ["marc", [5]],
  ["jan 2016", [2]],
  ["mar-16", [3, 4]],
  ["2016-03", [3, 4]],
  ["3/2016", [3, 4]],
  ["Q1", [1, 2, 3, 4]],
  ["q1 2016", [2, 3, 4]],
  ["2016-Q2", [5]],
  ["Q3/16", [6]],
  ["2015", [1, 5]],
  ["sales march", [4]],
  ["market", [6]],
  ["mar 31", [4]],
  ["mar 10", []],
  ["March 5, 2016", [3]],
  ["Q5", []],
  ["february", []],
])("“%s” finds entries %j", (text, numbers) => {
  expect(found(BOOKS, text)).toEqual(numbers);
});

test("a quarter is that of the fiscal year", () => {
  const books = booksAfter([{ ...STARTED[0], fiscalYearStart: "07-01" }, ...STARTED.slice(1), ...ENTRIES]);
  expect([found(books, "Q1"), found(books, "Q4")]).toEqual([[6], [5]]);
});
