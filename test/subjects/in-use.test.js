import { expect, test } from "vitest";
import { findReport, isReportInUse, isSubjectInUse, starterChart } from "../../src/api";
import { sampleCompany } from "../../src/starters/sample";
import * as subjects from "../../src/subjects/index";
import { booksAfter, entry, STARTED } from "../support/books";

const OPTIONAL = Object.keys(subjects).filter((name) => subjects[name].isUsed);
const usedBy = (books) => OPTIONAL.filter((name) => isSubjectInUse(books, name));

test("entries, a lock and a close use none of the optional subjects", () => {
  const books = booksAfter([
    ...STARTED,
    entry("2025-01-10", "6000", "1000", "5"),
    { do: "lock", through: "2025-01-31" },
    { do: "close", through: "2025-12-31" },
  ]);
  expect(usedBy(books)).toEqual([]);
  expect(isSubjectInUse(books, "bank")).toBe(true);
  expect(isReportInUse(books, findReport("balance-sheet"))).toBe(true);
  expect(isReportInUse(books, findReport("fixed-assets"))).toBe(false);
});

test.each([
  ["soleProprietor", []],
  ["corporation", []],
  ["partnership", ["members"]],
])("the starter chart of a %s wants %j", (kind, used) => {
  expect(usedBy(booksAfter([STARTED[0], ...starterChart(kind)]))).toEqual(used);
});

test("the sample company, which signs nothing, uses all the others", () => {
  const books = booksAfter(sampleCompany());
  expect(usedBy(books)).toEqual(OPTIONAL.filter((name) => name !== "signatures"));
  expect(isReportInUse(books, findReport("fixed-assets"))).toBe(true);
});
