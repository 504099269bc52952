import { describe, expect, test } from "vitest";
import { leftOutBeforeCutOver, requireHeld, requireHeldFrom } from "../../../src/books/rollover/cut-over";
import { cutOverOf, isBeforeCutOver } from "../../../src/books/rollover/model";
import { CARRIED, FIRST, YEAR_END } from "./example";

const CUT_OVER = "2026-01-01";

const requireBalanceHeld = (books, to) => requireHeld(books, { to });

/** Undefined when the books answer for the day. */
function refusalFrom(check, books, day) {
  try {
    return check(books, day);
  } catch ({ code, message }) {
    return `${code}: ${message}`;
  }
}

test("the cut-over is the day after the balances brought forward", () => {
  expect([FIRST, CARRIED].map(({ rollover }) => cutOverOf(rollover))).toEqual([undefined, CUT_OVER]);
  expect([YEAR_END, CUT_OVER].map((day) => isBeforeCutOver(CARRIED.rollover, day))).toEqual([true, false]);
  expect(isBeforeCutOver(FIRST.rollover, YEAR_END)).toBe(false);
});

describe("a period", () => {
  test("may start on the cut-over, or on any day in the first workbook", () => {
    expect(refusalFrom(requireHeldFrom, CARRIED, CUT_OVER)).toBeUndefined();
    expect(refusalFrom(requireHeldFrom, FIRST, YEAR_END)).toBeUndefined();
    expect(refusalFrom(requireHeldFrom, FIRST, undefined)).toBeUndefined();
  });

  test("that starts before the cut-over is for the earlier workbook", () => {
    expect(refusalFrom(requireHeldFrom, CARRIED, YEAR_END)).toMatch(
      /^before-cut-over: .*from January 1, 2026.*December 31, 2025, open the earlier workbook/,
    );
  });

  test("needs a first day after a cut-over", () => {
    expect(refusalFrom(requireHeldFrom, CARRIED, undefined)).toMatch(/^before-cut-over: .*as “from”/);
  });
});

describe("a balance", () => {
  test.each([YEAR_END, CUT_OVER, undefined])("is known on %s", (day) => {
    expect(refusalFrom(requireBalanceHeld, CARRIED, day)).toBeUndefined();
  });

  test("before the year end is known only to the first workbook", () => {
    expect(refusalFrom(requireBalanceHeld, CARRIED, "2025-12-30")).toMatch(/^before-cut-over: /);
    expect(refusalFrom(requireBalanceHeld, FIRST, "2025-12-30")).toBeUndefined();
  });
});

describe("an import", () => {
  const leftOut = (books, ...days) =>
    leftOutBeforeCutOver(
      books,
      days.map((date) => ({ date })),
    );

  test("says how many transactions it leaves out for being before the cut-over", () => {
    expect(leftOut(CARRIED, YEAR_END, CUT_OVER)).toEqual([
      expect.stringMatching(/^1 transaction is left out.*through December 31, 2025.*open period/),
    ]);
    expect(leftOut(CARRIED, YEAR_END, "2025-06-01")[0]).toContain("2 transactions are left out");
  });

  test("says nothing when there are none", () => {
    expect([leftOut(CARRIED, CUT_OVER), leftOut(FIRST, YEAR_END)]).toEqual([[], []]);
  });
});
