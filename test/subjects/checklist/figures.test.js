import { describe, expect, test } from "vitest";
import {
  coveredFigures,
  largeMovements,
  movementOf,
  statementFigure,
  thresholdOn,
  tiedFigure,
} from "../../../src/subjects/checklist/rules/figures";
import { account, booksAfter, entry, faultsOf, messageOf, sentenceOf, STARTED } from "../../support/books";
import { after, BASE, FEB, JAN, MAR } from "./example";

const LAST_YEARS_RENT = entry("2025-12-10", "6000", "1000", "70");

test("the statements show a balance, or the year to date for an expense, closed or not", () => {
  const books = after(LAST_YEARS_RENT, entry(MAR, "6000", "1000", "1"), { do: "close", through: JAN });
  const figureOf = (code) => statementFigure(books, books.chart.get(code), FEB);
  expect(["1000", "3000", "6000", "3999"].map(figureOf)).toEqual([
    8_930_00n,
    10_000_00n,
    1_000_00n,
    -570_00n,
  ]);
});

test("a tie-out's figure takes in subaccounts, in the workpaper's sign", () => {
  const books = after(
    account("6010", "Storage", "expense", { parent: "6000" }),
    entry(FEB, "6010", "1000", "25"),
  );
  expect(tiedFigure(books, { account: "6000", oppositeSign: false }, FEB)).toBe(1_025_00n);
  expect(tiedFigure(books, { account: "6000", oppositeSign: true }, FEB)).toBe(-1_025_00n);
  expect(tiedFigure(books, { account: "7777", oppositeSign: false }, FEB)).toBe(0n);
});

test("a sign-off covers debits less credits in all, for the year and for the period", () => {
  const books = after(
    entry("2025-12-10", "6000", "2500", "70"),
    entry("2025-12-11", "1000", "4000", "30"),
    entry("2026-01-11", "4000", "1000", "30"),
    account("1100", "Deposit", "asset"),
    account("1200", "Idle", "asset"),
    entry(JAN, "1100", "1000", "5"),
    entry("2026-02-01", "1000", "1100", "5"),
    entry("2026-03-01", "1200", "1000", "9"),
  );
  expect([...coveredFigures(books, FEB)]).toEqual([
    ["1000", { ever: 9_000_00n, year: 8_970_00n, period: -495_00n }],
    ["2500", { ever: -70_00n, year: 0n, period: 0n }],
    ["3000", { ever: -10_000_00n, year: -10_000_00n, period: 0n }],
    ["4000", { ever: 0n, year: 30_00n, period: 0n }],
    ["6000", { ever: 1_070_00n, year: 1_000_00n, period: 500_00n }],
    ["1100", { ever: 0n, year: 0n, period: -5_00n }],
  ]);
});

describe("a movement", () => {
  const spend = (amount) => after(entry("2026-02-01", "6000", "1000", amount));
  const largeIn = (books, end) =>
    largeMovements(books, end).map(({ account: { code }, prior, now }) => [code, prior, now]);

  test("compares two periods' activity for an expense, and two balances for an asset", () => {
    const books = after(
      LAST_YEARS_RENT,
      entry("2026-02-01", "6000", "1000", "20"),
      entry(MAR, "6000", "1000", "1"),
    );
    expect(movementOf(books, books.chart.get("6000"), FEB)).toEqual({ prior: 500_00n, now: 520_00n });
    expect(movementOf(books, books.chart.get("1000"), FEB)).toEqual({ prior: 9_430_00n, now: 8_910_00n });
  });

  test("is large when it reaches both 1,000 and 20%", () => {
    expect(largeIn(spend("999.99"), FEB)).toEqual([]);
    expect(largeIn(spend("1000"), FEB)).toEqual([["6000", 500_00n, 1_500_00n]]);
    expect(largeIn(spend("1400"), FEB)).toEqual([
      ["1000", 9_500_00n, 7_600_00n],
      ["6000", 500_00n, 1_900_00n],
    ]);
  });

  test("isn't looked for in the books' first period", () => {
    expect(largeIn(BASE, JAN)).toEqual([]);
  });
});

describe("the threshold of a large movement", () => {
  const threshold = (more) => ({
    do: "setMovementThreshold",
    from: "2026-02-10",
    amount: "250",
    percent: 5,
    ...more,
  });

  test("starts at 1,000 of the books' currency", () => {
    const yen = booksAfter([{ ...STARTED[0], currency: "JPY" }]);
    expect(thresholdOn(yen, JAN)).toEqual({ amount: 1_000n, percent: 20 });
  });

  test("holds from its period, in place of any later change", () => {
    const books = after(threshold({ from: MAR, amount: "9" }), threshold());
    expect([JAN, FEB, MAR].map((end) => thresholdOn(books, end))).toEqual([
      { amount: 1_000_00n, percent: 20 },
      { amount: 250_00n, percent: 5 },
      { amount: 250_00n, percent: 5 },
    ]);
    expect(sentenceOf(BASE, threshold())).toBe(
      "From February 2026, a movement of 250.00 and 5% or more needs an explanation",
    );
  });

  test("needs an amount above zero", () => {
    expect(faultsOf(BASE, threshold({ amount: "0" }))).toEqual(["amount-not-positive at amount"]);
  });

  test.each([0, 1_000])("takes %d percent", (percent) => {
    expect(thresholdOn(after(threshold({ percent })), FEB).percent).toBe(percent);
  });

  test.each([-1, 2.5, 1_001])("refuses %d percent", (percent) => {
    expect(faultsOf(BASE, threshold({ percent }))).toEqual(["bad-field at percent"]);
    expect(messageOf(BASE, threshold({ percent }))).toContain("whole number from 0 to 1,000");
  });
});
