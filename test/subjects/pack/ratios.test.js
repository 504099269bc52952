import { describe, expect, test } from "vitest";
import { runReport } from "../../../src/reports/catalog";
import { suggestedAccounts } from "../../../src/subjects/pack/ratios/suggest";
import { PARTS } from "../../../src/subjects/pack/rules/model";
import { account, booksAfter, entry } from "../../support/books";
import { ANSWERS, CHART, covenant, EXAMPLE, NAMED_PARTS, part, YEAR } from "./example";

const BOOKS = booksAfter(EXAMPLE);
const after = (...commands) => booksAfter(commands, BOOKS);
const ratiosOf = (books, to = "2026-12-31") => runReport(books, { name: "ratios", to });
const figuresOf = (...asked) => Object.fromEntries(ratiosOf(...asked).figures);
const wordsOf = (...asked) =>
  ratiosOf(...asked)
    .rows.map(({ cells }) => cells[0])
    .join("\n");
const resultOf = (...asked) => figuresOf(...asked)["covenant.Test"];

test("each measure is what its definition gives, before a close and after", () => {
  const expected = {
    currentRatio: 4.55,
    "numerator.currentRatio": 91_000_00n,
    "denominator.currentRatio": 20_000_00n,
    quickRatio: 3.95,
    workingCapital: 71_000_00n,
    cash: 49_000_00n,
    debtToEquity: 0.712328767123,
    debtToTangibleNetWorth: 0.825396825397,
    netWorth: 73_000_00n,
    tangibleNetWorth: 63_000_00n,
    grossMargin: 0.6,
    operatingMargin: 0.3,
    netMargin: 0.23,
    ebitda: 36_000_00n,
    interestCoverage: 15,
    debtServiceCoverage: 3.6,
    loansToEbitda: 0.888888888889,
    receivableDays: 109.5,
    inventoryDays: 109.5,
    payableDays: 182.5,
  };
  expect(figuresOf(BOOKS)).toMatchObject(expected);
  expect(figuresOf(after({ do: "close", through: "2026-12-31" }))).toMatchObject(expected);
});

test("results are of the twelve months to the day", () => {
  expect(figuresOf(BOOKS, "2027-05-31")["denominator.grossMargin"]).toBe(100_000_00n);
  expect(figuresOf(BOOKS, "2027-06-30")["denominator.grossMargin"]).toBe(30_000_00n);
});

test("debt service is what was repaid, whatever was borrowed, moved or reversed", () => {
  const serviceOf = (...commands) => figuresOf(after(...commands))["denominator.debtServiceCoverage"];
  const reversal = (date) => ({ do: "reverse", entry: "repayment", date });
  expect(serviceOf(entry("2026-12-21", "1000", "2500", "9000"))).toBe(10_000_00n);
  expect(serviceOf(entry("2026-12-31", "2500", "2400", "8000"))).toBe(10_000_00n);
  expect(serviceOf({ do: "reverse", entry: 2, date: "2026-12-31" })).toBe(10_000_00n);
  expect(serviceOf(reversal("2026-12-31"))).toBe(2_000_00n);
  expect(serviceOf(reversal("2027-01-01"))).toBe(10_000_00n);
});

test("what the books can't know is left out and named, and is only suggested", () => {
  const books = booksAfter([...CHART, ...YEAR]);
  expect(figuresOf(books)).toMatchObject({ currentRatio: 4.55, grossMargin: 0.6 });
  expect(figuresOf(books)).not.toHaveProperty("ebitda");
  expect(wordsOf(books)).toMatch(/Not shown: Quick ratio, .*EBITDA.*which accounts are: .*interest expense/);
  expect(Object.fromEntries(PARTS.map((name) => [name, suggestedAccounts(books, name)]))).toEqual(
    NAMED_PARTS,
  );
});

describe("a covenant", () => {
  test.each([
    ["currentRatio", "atLeast", "4.55", "Met"],
    ["currentRatio", "atLeast", "4.5500001", "Not met"],
    ["currentRatio", "atMost", "4.55", "Met"],
    ["debtToEquity", "atMost", "0.71", "Not met"],
    ["grossMargin", "atLeast", "60", "Met"],
    ["grossMargin", "atLeast", "60.01", "Not met"],
    ["tangibleNetWorth", "atLeast", "63000", "Met"],
    ["tangibleNetWorth", "atLeast", "63000.01", "Not met"],
    ["receivableDays", "atMost", "109", "Not met"],
  ])("%s %s %s is %s", (measure, bound, threshold, result) => {
    expect(resultOf(after(covenant(measure, bound, threshold)))).toBe(result);
  });

  test("that only rounding would meet says so", () => {
    const { rows } = ratiosOf(after(covenant("debtToEquity", "atMost", "0.71")));
    expect(rows[1].cells).toMatchObject({ 1: "Debt to equity: at most 0.71", 5: "Not met (note 1)" });
    expect(rows.at(-1).cells[0]).toBe("Note 1. Debt to equity is tested before it is rounded.");
  });

  test("is tested only on its own days", () => {
    const books = after(covenant("cash", "atLeast", "1", { from: "2026-06-30", until: "2026-11-30" }));
    const days = ["2026-05-31", "2026-06-30", "2026-11-30", "2026-12-31"];
    expect(days.map((day) => resultOf(books, day))).toEqual([undefined, "Met", "Met", undefined]);
  });

  test("isn't met over a negative equity, or over nothing", () => {
    const insolvent = after(
      entry("2026-12-31", "6000", "2000", "80000"),
      covenant("debtToEquity", "atMost", "3"),
    );
    expect(figuresOf(insolvent)).toMatchObject({
      debtToEquity: "n/m",
      "covenant.Test": "Not met",
      notMet: 1,
    });
    const debtless = after(
      entry("2026-12-31", "2000", "1000", "20000"),
      covenant("currentRatio", "atLeast", "1"),
    );
    expect(figuresOf(debtless)).toMatchObject({ currentRatio: "n/m", "covenant.Test": "Not tested", met: 0 });
  });

  const MARGIN = covenant("grossMargin", "atLeast", "1");

  test("isn't tested on less than twelve months", () => {
    expect(resultOf(after(MARGIN), "2026-11-30")).toBe("Not tested");
    expect(wordsOf(after(MARGIN), "2026-11-30")).toContain(
      "from January 1, 2026, which is less than twelve months",
    );
  });

  test("isn't tested on results that were brought in as opening balances", () => {
    const opening = entry("2026-01-01", "1000", "4000", "900", { opening: true });
    expect(resultOf(booksAfter([...CHART, opening, ...YEAR, MARGIN]))).toBe("Not tested");
    expect(resultOf(booksAfter([...CHART, opening, ...YEAR, MARGIN]), "2027-01-31")).toBe("Met");
    const balancesOnly = entry("2026-01-01", "1000", "3000", "900", { opening: true });
    expect(resultOf(booksAfter([...CHART, balancesOnly, ...YEAR, MARGIN]))).toBe("Met");
  });

  test("isn't tested while accounts that it rests on have no section", () => {
    const floor = covenant("currentRatio", "atLeast", "1");
    const plain = CHART.map(({ section, ...command }) => command);
    expect(resultOf(booksAfter([...plain, ...YEAR, ...ANSWERS, floor]))).toBe("Not tested");

    const van = account("1510", "Van", "asset");
    expect(resultOf(after(floor, van))).toBe("Met");
    const bought = after(floor, van, entry("2026-12-31", "1510", "2500", "9000"));
    expect(resultOf(bought)).toBe("Not tested");
    expect(wordsOf(bought)).toContain("No section has been given to 1510 Van.");
  });

  test("isn't tested once a new account could belong to a part, until the user has said", () => {
    const coverage = covenant("debtServiceCoverage", "atLeast", "3");
    const second = (more) => [
      coverage,
      account("2600", "Second loan", "liability", { section: "longTermLiability", ...more }),
      entry("2026-03-01", "1000", "2600", "9000"),
      entry("2026-09-01", "2600", "1000", "9000"),
    ];
    expect(resultOf(after(...second()))).toBe("Not tested");
    expect(resultOf(after(...second(), part("loans", ["2500"])))).toBe("Met");
    expect(resultOf(after(...second(), part("loans", ["2500", "2600"])))).toBe("Not met");
    expect(resultOf(after(...second({ parent: "2500" })))).toBe("Not met");
  });
});
