import { describe, expect, test } from "vitest";
import { disclosuresOf } from "../../../src/reports/disclosures";
import { booksAfter, entry, faultsOf, messageOf, sentenceOf, STARTED } from "../../support/books";

const BOOKS = booksAfter([...STARTED, entry("2025-03-01", "6000", "1000", "5")]);
const toldAfter = (...commands) => disclosuresOf(booksAfter(commands, BOOKS));
const repair = (restored, lost, was) => ({ do: "recordRepair", restored, lost, was });
const continuation = (more) => ({
  do: "recordContinuation",
  from: "12-abc",
  closeThrough: "2025-12-31",
  reason: "A late bill",
  ...more,
});

test("a Journal with no past has nothing to disclose", () => {
  expect(disclosuresOf(BOOKS)).toEqual([]);
});

describe("a repair", () => {
  test.each([
    [repair(3, 0, "12-abc"), "3 rows restored, 0 rows lost", "3 rows restored, and nothing was lost"],
    [repair(1, 2, "12-abc"), "1 row restored, 2 rows lost", "1 row restored, and 2 rows could not be"],
    [
      repair(0, 0),
      "0 rows restored, 0 rows lost as far as can be told without a checkpoint",
      "0 rows restored, and no checkpoint was left to show whether any were cut from its end",
    ],
  ])("%j is recorded and disclosed", (command, recorded, disclosed) => {
    expect(sentenceOf(BOOKS, command)).toBe(`Repaired the Journal: ${recorded}`);
    expect(toldAfter(command)).toEqual([`The Journal was repaired on June 30, 2026: ${disclosed}.`]);
  });

  test("counts whole rows", () => {
    expect(faultsOf(BOOKS, repair(-1, 0.5))).toEqual(["bad-field at restored", "bad-field at lost"]);
    expect(messageOf(BOOKS, repair(-1, 0))).toContain("can't be negative");
  });
});

describe("a continuation", () => {
  test("is recorded and disclosed, with its reason and the old checkpoint", () => {
    expect(sentenceOf(BOOKS, continuation())).toBe(
      "Continued in this workbook from just before a close through December 31, 2025: A late bill",
    );
    expect(toldAfter(continuation())).toEqual([
      expect.stringMatching(/continue another workbook.*December 31, 2025.*“A late bill”.*12-abc/),
    ]);
  });

  test("doesn't hide an earlier one", () => {
    expect(toldAfter(continuation(), continuation({ from: "40-def", reason: "Audit" }))).toEqual([
      expect.stringMatching(/“Audit”.*40-def/),
      expect.stringMatching(/“A late bill”.*12-abc/),
    ]);
  });
});

test("books that were rolled forward name the earlier workbook", () => {
  const books = booksAfter([STARTED[0], { do: "beginCarry", from: "12-abc", through: "2025-12-31" }]);
  expect(disclosuresOf(books)).toEqual([
    expect.stringMatching(/through December 31, 2025 are in an earlier workbook.*12-abc/),
  ]);
});

test("a continuation is told first, then a retirement, each repair, and the memos removed", () => {
  const told = toldAfter(
    { do: "redact", entry: 1, reason: "Private" },
    repair(1, 0),
    continuation(),
    { do: "close", through: "2025-12-31" },
    { do: "retire" },
    repair(2, 0),
  );
  expect(told).toEqual([
    expect.stringContaining("continue another workbook"),
    expect.stringMatching(/retired.*from January 1, 2026/),
    expect.stringContaining("1 row restored"),
    expect.stringContaining("2 rows restored"),
    expect.stringContaining("memos of 1 entry were removed"),
  ]);
});
