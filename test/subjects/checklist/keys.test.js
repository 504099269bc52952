import { expect, test } from "vitest";
import { checklistOf } from "../../../src/subjects/checklist/checklist";
import { checklistReport } from "../../../src/subjects/checklist/report";
import { standingSignOff } from "../../../src/subjects/checklist/rules/lapse";
import { booksAfter, sentenceOf } from "../../support/books";
import { after, ANN, JANUARY, PREPARED, REQUIRE, WORKED } from "../signatures/example";

const booksOf = (...steps) => after(WORKED, ...steps).tip.books;

test("a sign-off stands without a key only if the books required none when it was made", () => {
  const stands = (books) => standingSignOff(books, JANUARY, "preparer") !== undefined;
  const unsigned = booksAfter([PREPARED], booksOf(REQUIRE));
  expect([booksOf(PREPARED, REQUIRE), booksOf(REQUIRE, [PREPARED, ANN]), unsigned].map(stands)).toEqual([
    true,
    true,
    false,
  ]);
});

test("the same sign-off is recorded again only to get the key that is now required", () => {
  const isRecorded = (books) => sentenceOf(books, PREPARED) !== undefined;
  const all = [booksOf(PREPARED), booksOf([PREPARED, ANN], REQUIRE), booksOf(PREPARED, REQUIRE)];
  expect(all.map(isRecorded)).toEqual([false, false, true]);
});

test("the report points to the verifier only when a sign-off is signed", () => {
  const lastNote = (books) => checklistReport(checklistOf(books, JANUARY)).rows.at(-1).cells[0];
  expect(lastNote(booksOf(PREPARED))).toBe("Names are as typed, and are not authenticated.");
  expect(lastNote(booksOf([PREPARED, ANN]))).toMatch(/^The verifier shows which key signed/);
});
