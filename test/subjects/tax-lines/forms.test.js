import { describe, expect, test } from "vitest";
import { editionNote, splitFormName, taxYearOf } from "../../../src/subjects/tax-lines/forms";
import { booksAfter, STARTED } from "../../support/books";
import { editionOf, formOf } from "./example";

describe("a form's name", () => {
  test.each([
    ["1065: Rent", "1065", ": Rent"],
    [" form 1065 ", "1065", ""],
    ["1120-S", "1120-S", ""],
    ["Form 1120s, line 7", "1120-S", ", line 7"],
    ["1120 S", "1120-S", ""],
    ["Schedule C: Meals", "Schedule C", ": Meals"],
    ["Schedule C (Form 1040)", "Schedule C", ""],
    ["Sch. C 8", "Schedule C", " 8"],
    ["SchC", "Schedule C", ""],
    ["c", "Schedule C", ""],
  ])("starts “%s”", (text, id, rest) => {
    const named = splitFormName(text);
    expect([named.form.id, named.rest]).toEqual([id, rest]);
  });

  test.each(["1120", "10650", "Cash", "Schedule K", "Not 1065", "Not 1120-S", "Not Schedule C"])(
    "doesn't start “%s”",
    (text) => expect(splitFormName(` ${text} `)).toEqual({ rest: text }),
  );
});

describe("a form's year", () => {
  test("is the calendar year that the fiscal year begins in", () => {
    const books = booksAfter([{ ...STARTED[0], fiscalYearStart: "07-01" }]);
    expect(["2026-06-30", "2026-07-01"].map((day) => taxYearOf(books, day))).toEqual([2025, 2026]);
  });

  test("takes its own edition, or the nearest", () => {
    expect([2020, 2024, 2025, 2030].map((year) => editionOf("Schedule C", year).year)).toEqual([
      2024, 2024, 2025, 2025,
    ]);
  });

  test.each([
    ["1065", 2025, "The lines are those of the 2025 Form 1065."],
    ["Schedule C", 2024, "The lines are those of the 2024 Schedule C (Form 1040)."],
    [
      "1120-S",
      2026,
      "The lines are those of the 2024 Form 1120-S. Check their numbers against the form for 2026.",
    ],
  ])("is noted on %s for %i", (id, year, note) => expect(editionNote(formOf(id), year)).toBe(note));
});
