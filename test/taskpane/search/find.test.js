import { describe, expect, test } from "vitest";
import { REPORTS } from "../../../src/api";
import { SCREENS } from "../../../taskpane/screens";
import { findPlaces } from "../../../taskpane/search/find";
import { PLACES } from "../../../taskpane/search/places";
import { account, booksAfter, STARTED } from "../../support/books";

const books = booksAfter([
  ...STARTED,
  account("6400", "Café supplies", "expense"),
  { do: "addParty", name: "O'Neill Flour", roles: ["vendor"] },
]);

const first = (text) => findPlaces(books, text)[0]?.places[0];

describe("the first result", () => {
  test.each([
    ["reconc", "reconcile"],
    ["CPA", "package"],
    ["chart of accounts", "accounts"],
    ["journal entry", "post"],
    ["close", "checklist"],
    ["month-end", "checklist"],
    ["payroll", "payroll"],
    ["send to my accountant", "package"],
    ["who owes me", "invoices"],
    ["write off", "invoices"],
    ["sell asset", "assets"],
    ["audit trail", "journal"],
  ])("for “%s” is the screen %s, used by these books or not", (text, screen) => {
    expect(first(text)).toMatchObject({ screen });
    expect(first(text).target).toBeUndefined();
  });

  test.each(["close the month", "closing the month", "close the books", "close period", "month end close"])(
    "for “%s” is never the final close",
    (text) => expect(first(text).title).toMatch(/^Close( a month: lock it)?$/),
  );

  test.each([
    ["p&l", "profit-and-loss"],
    ["income statement", "profit-and-loss"],
    ["TB", "trial-balance"],
    ["balance sheet", "balance-sheet"],
    ["A/R aging", "ar-aging"],
  ])("for “%s” is the report %s", (text, id) => {
    expect(first(text)).toMatchObject({ screen: "reports", target: { id } });
  });

  test("is an account or a name, without its accents or apostrophe too", () => {
    expect(first("6400").target).toEqual({ account: "6400" });
    expect(first("cafe").target).toEqual({ account: "6400" });
    expect(first("oneill").target).toEqual({ id: "O'Neill Flour" });
  });
});

test.each(["  ", "concile", "#1000"])("no place is found for “%s”", (text) => {
  expect(findPlaces(books, text)).toEqual([]);
});

test("every screen and report is among the results for its own title", () => {
  const titlesFor = (text) =>
    findPlaces(books, text).flatMap(({ places }) => places.map(({ title }) => title));
  for (const { title } of [...PLACES, ...REPORTS]) expect(titlesFor(title)).toContain(title);
  expect(SCREENS.map(({ id }) => id)).toEqual(expect.arrayContaining(PLACES.map(({ screen }) => screen)));
});
