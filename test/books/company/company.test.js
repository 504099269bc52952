import { describe, expect, test } from "vitest";
import { NO_BOOKS } from "../../../src/subjects/registry";
import { fiscalYearEnd, fiscalYearStart } from "../../../src/books/company/model";
import { decide } from "../../../src/books/decide";
import { booksAfter, faultsOf, messageOf, STAMP } from "../../support/books";

const create = (more) => ({ do: "create", name: "Example Co", currency: "USD", ...more });

describe("creating the books", () => {
  test("records the company, a January year and the format", () => {
    expect(decide(NO_BOOKS, create({ currency: "eur" }), STAMP).records).toEqual([
      {
        note: {
          kind: "create",
          sentence: "Started the books of Example Co, in EUR",
          fields: { name: "Example Co", currency: "EUR", fiscalYearStart: "01-01" },
          result: { format: 2 },
        },
      },
    ]);
  });

  test.each([
    ["USD", 2],
    ["JPY", 0],
    ["KWD", 3],
  ])("in %s counts to %i decimals", (currency, digits) => {
    const { company } = booksAfter([create({ currency, fiscalYearStart: "07-01" })]);
    expect(company).toEqual({ name: "Example Co", currency, digits, fiscalYearStart: "07-01" });
  });

  test.each([
    [{ currency: "DOLLARS" }, "unknown-currency at currency", /“DOLLARS”.*such as USD/],
    [{ fiscalYearStart: "02-29" }, "bad-field at fiscalYearStart", /every year has, written like 07-01/],
    [{ name: " " }, "bad-field at name", /blank/],
  ])("refuses %j", (fields, fault, words) => {
    expect(faultsOf(NO_BOOKS, create(fields))).toEqual([fault]);
    expect(messageOf(NO_BOOKS, create(fields))).toMatch(words);
  });

  test("happens once", () => {
    const books = booksAfter([create()]);
    expect(faultsOf(books, create())).toEqual(["duplicate"]);
    expect(messageOf(books, create({ name: "Other" }))).toMatch(/books of Example Co.*new workbook/);
  });
});

test.each([
  ["01-01", "2026-12-31", "2026-01-01", "2026-12-31"],
  ["04-06", "2026-04-05", "2025-04-06", "2026-04-05"],
  ["04-06", "2026-04-06", "2026-04-06", "2027-04-05"],
  ["03-01", "2027-06-15", "2027-03-01", "2028-02-29"],
  ["07-01", "1900-03-01", "1900-03-01", "1900-06-30"],
  ["07-01", "9999-08-15", "9999-07-01", "9999-12-31"],
])("with years from %s, %s is in the fiscal year from %s to %s", (start, day, first, last) => {
  const { company } = booksAfter([create({ fiscalYearStart: start })]);
  expect([fiscalYearStart(company, day), fiscalYearEnd(company, day)]).toEqual([first, last]);
});
