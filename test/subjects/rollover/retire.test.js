import { describe, expect, test } from "vitest";
import { yearEndToCarry } from "../../../src/subjects/rollover/rules/commands";
import { booksAfter, entry, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { CARRIED, FIRST, YEAR_END } from "../../books/rollover/example";

const RETIRE = { do: "retire" };
const closed = (books, ...days) =>
  booksAfter(
    days.map((through) => ({ do: "close", through })),
    books,
  );

describe("the year end to roll forward from", () => {
  test("is the latest that was closed", () => {
    expect(yearEndToCarry(closed(FIRST, "2024-12-31", YEAR_END, "2026-03-31"))).toBe(YEAR_END);
    expect(yearEndToCarry(closed(FIRST, "2025-12-30"))).toBeUndefined();
  });

  test("is never the one that these books started from", () => {
    expect(yearEndToCarry(CARRIED)).toBeUndefined();
    expect(yearEndToCarry(closed(CARRIED, "2026-12-31"))).toBe("2026-12-31");
  });
});

describe("retiring a workbook", () => {
  const RETIRED = booksAfter([RETIRE], closed(FIRST, YEAR_END));

  test("needs a closed year end", () => {
    expect(faultsOf(FIRST, RETIRE)).toEqual(["not-closed"]);
    expect(messageOf(FIRST, RETIRE)).toContain("Close the books through the last day of a fiscal year");
  });

  test("records the day of the balances that go on", () => {
    expect(sentenceOf(closed(FIRST, YEAR_END), RETIRE)).toBe(
      "Retired this workbook. The books go on in a new one, from the balances of December 31, 2025",
    );
  });

  test("keeps where the workbook itself came from", () => {
    expect(booksAfter([RETIRE], closed(CARRIED, "2026-12-31")).rollover).toEqual({
      carried: CARRIED.rollover.carried,
      retiredAfter: "2026-12-31",
    });
  });

  test.each([entry("2026-01-05", "6000", "1000", "5"), { do: "lock", through: "2026-01-31" }, RETIRE])(
    "ends $do",
    (command) => {
      expect(faultsOf(RETIRED, command)).toEqual(["retired"]);
      expect(messageOf(RETIRED, command)).toMatch(/December 31, 2025.*Work in the new workbook/);
    },
  );

  test.each([
    { do: "recordRepair", restored: 1, lost: 0 },
    { do: "redact", entry: 1, reason: "Private" },
  ])("still allows $do, which changes no figure", (command) => {
    expect(faultsOf(RETIRED, command)).toEqual([]);
  });
});
