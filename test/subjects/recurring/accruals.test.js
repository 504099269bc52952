import { describe, expect, test } from "vitest";
import { netDebitOf } from "../../../src/books/ledger/queries";
import { accrualsOf } from "../../../src/subjects/recurring/rules/accruals";
import { booksAfter, entry, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { after, CHART, ENTRY, FEB, INTEREST, JAN, linesOf, lock, postedIn, RENT, run } from "./example";

const accrue = (date, more) => ({ do: "accrue", date, ...ENTRY, ...more });
const undo = (number) => ({ do: "undoAccrual", entry: number });
const reverse = (number) => ({ do: "reverse", entry: number, date: FEB });
const rentAtYearEnd = (books) => ["2026-12-31", "2027-01-01"].map((to) => netDebitOf(books, "6000", { to }));
const ACCRUED = after(accrue("2026-12-15"));

describe("an accrual", () => {
  test("reverses on the first of the next month", () => {
    expect(sentenceOf(CHART, accrue("2026-12-15"))).toBe(
      "Accrued on December 15, 2026, to reverse on January 1, 2027",
    );
    expect(postedIn(ACCRUED)).toEqual([
      ["2026-12-15", "Rent"],
      ["2027-01-01", "Reversal of the accrual in entry 1", 1],
    ]);
    expect(ACCRUED.entries.first().origin).toBe("accrual");
    expect(rentAtYearEnd(ACCRUED)).toEqual([100_00n, 0n]);
  });

  test("needs a day to reverse on", () => {
    expect(faultsOf(CHART, accrue("9999-12-01"))).toEqual(["bad-date at date"]);
    expect(messageOf(CHART, accrue("9999-12-01"))).toContain("would reverse after December 31, 9999");
  });

  test("needs amounts that can be read", () => {
    expect(faultsOf(CHART, accrue(JAN, { lines: linesOf("ten") }))).toEqual([
      "bad-field at lines.0.debit",
      "bad-field at lines.1.credit",
    ]);
  });

  test("is listed until it is undone, single or recurring, the latest first", () => {
    // Entries 3 and 6 are rent, which isn't accrued, and 4 and 7 are interest.
    const books = after(accrue(JAN), RENT, INTEREST, run(FEB), reverse(3), accrue(FEB), undo(4));
    expect(accrualsOf(books).map(({ number }) => number)).toEqual([10, 7, 1]);
  });
});

describe("undoing an accrual", () => {
  test("takes it out of both months", () => {
    const undone = booksAfter([undo(1)], ACCRUED);
    expect(sentenceOf(ACCRUED, undo(1))).toBe("Undid the accrual in entry 1");
    expect(postedIn(undone).slice(2)).toEqual([
      ["2027-01-01", "Reversal of the accrual in entry 1, undone", 2],
      ["2026-12-15", "Accrual in entry 1, undone", 3],
    ]);
    expect(rentAtYearEnd(undone)).toEqual([0n, 0n]);
  });

  test.each([
    ["one that was undone", [undo(1)], 1],
    ["its reversal", [], 2],
    ["an entry that undid it", [undo(1)], 3],
    ["an ordinary entry", [entry(JAN, "6000", "1000", "5")], 3],
    ["an ordinary entry that was reversed", [entry(JAN, "6000", "1000", "5"), reverse(3)], 3],
    ["a recurring entry that was reversed", [RENT, run(JAN), reverse(3)], 3],
  ])("isn't for %s", (_, commands, number) => {
    const books = booksAfter(commands, ACCRUED);
    expect(faultsOf(books, undo(number))).toEqual(["not-an-accrual at entry"]);
    expect(messageOf(books, undo(number))).toContain(`Entry ${number} isn't an accrual`);
  });

  test("needs an entry that was posted", () => {
    expect(faultsOf(ACCRUED, undo(3))).toEqual(["unknown-entry at entry"]);
  });

  test.each([
    ["locked", lock("2026-12-31"), /Entry 1 is in a locked period.*January 1, 2027.*unlock that first/],
    [
      "closed",
      { do: "close", through: "2026-12-31" },
      /Entry 1 is in a closed period.*January 1, 2027.*close is final/,
    ],
  ])("is refused once its month is %s", (state, shut, message) => {
    const books = booksAfter([shut], ACCRUED);
    expect(faultsOf(books, undo(1))).toEqual([`period-${state} at entry`]);
    expect(messageOf(books, undo(1))).toMatch(message);
  });
});
