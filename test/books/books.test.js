import { describe, expect, test } from "vitest";
import { decideAll } from "../../src/books/batch";
import { preview } from "../../src/subjects/preview";
import { hasStarted, moneyOf, withEntry } from "../../src/books/books";
import { NO_BOOKS } from "../../src/subjects/registry";
import { account, booksAfter, entry, STAMP, STARTED } from "../support/books";

const books = booksAfter(STARTED);
const sale = (date) => entry(date, "1000", "4000", "100");

test("a workbook without books counts dollars and cents, by calendar years", () => {
  expect([hasStarted(NO_BOOKS), hasStarted(books)]).toEqual([false, true]);
  expect(NO_BOOKS.company).toEqual({ name: "", currency: "USD", digits: 2, fiscalYearStart: "01-01" });
});

test("money is shown in the books' currency", () => {
  const inYen = booksAfter([{ ...STARTED[0], currency: "JPY" }]);
  expect([moneyOf(books, 123450n), moneyOf(inYen, 123450n)]).toEqual(["1,234.50", "123,450"]);
});

describe("the books know", () => {
  const posted = booksAfter(["2026-03-10", "2026-01-20", "2026-03-05"].map(sale), books);

  test("their earliest and latest dates, and the months that have entries", () => {
    expect(posted.span).toEqual({ first: "2026-01-20", last: "2026-03-10" });
    expect([...posted.months].sort()).toEqual(["2026-01-01", "2026-03-01"]);
  });

  test("no date before a cut-over", () => {
    const carried = booksAfter([STARTED[0], { do: "beginCarry", from: "earlier", through: "2026-12-31" }]);
    const { span, months } = withEntry(carried, posted.entries.first());
    expect([span, [...months]]).toEqual([{ first: "2027-01-01", last: "2027-01-01" }, ["2027-01-01"]]);
  });

  test("which entry reversed which", () => {
    const { reversals } = booksAfter([{ do: "reverse", entry: 2, date: "2026-04-01" }], posted);
    expect([...reversals]).toEqual([[2, 4]]);
  });

  test("what made each entry that wasn't keyed in", () => {
    const made = [4, 5].map((number) => ({ ...posted.entries.first(), number, origin: "asset:van" }));
    expect(made.reduce(withEntry, posted).origins.toJS()).toEqual({ "asset:van": made });
  });
});

describe("a batch", () => {
  const commands = [
    account("6100", "Travel", "expense"),
    entry("soon", "6200", "1000", "5"),
    entry("2026-01-10", "6100", "1000", "5"),
  ];

  test("builds on its earlier commands, and goes on past a refusal", () => {
    const batch = preview(books, commands);
    expect(batch.refusals).toMatchObject([
      { command: 1, code: "bad-date", field: "date" },
      { command: 1, code: "unknown-account", field: "lines.0.account" },
    ]);
    expect(batch.accepted).toHaveLength(2);
    expect(batch.entries).toMatchObject([{ number: 1, date: "2026-01-10" }]);
    expect(batch.books.entries.toArray()).toEqual(batch.entries);
  });

  test("is previewed under no one's name, at a fixed time", () => {
    expect(preview(books, commands).entries[0].stamp).toEqual({ at: "2000-01-01T00:00:00Z", by: "" });
  });

  test("tells how far it has come", () => {
    expect([...decideAll(books, commands, STAMP)]).toEqual(
      [1, 2, 3].map((done) => ({ label: "Checking the entries", done, total: 3 })),
    );
  });
});
