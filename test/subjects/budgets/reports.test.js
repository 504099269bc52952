import { describe, expect, test } from "vitest";
import { evaluate } from "../../../src/formulas/evaluate";
import { runReport } from "../../../src/reports/catalog";
import { amountOf, isAmount } from "../../../src/reports/report";
import { reportCells } from "../../../src/sheets/report-cells";
import { budgetSections } from "../../../src/subjects/budgets/package";
import { account, booksAfter, entry } from "../../support/books";
import { BOOKS, budgeted, comparison, figuresOf, NORTH, NOVEMBER, plan, setBudget, SOUTH } from "./example";

const tagged = (dimensions, command) => ({
  ...command,
  lines: command.lines.map((line) => ({ ...line, dimensions })),
});
const hold = (id, ...facts) => ({ ...entry(...facts), do: "hold", id });

const YEAR = booksAfter(
  [
    plan(
      ["4000", "2026-10", "900"],
      ["4000", "2026-11", "700", NORTH],
      ["4000", "2026-11", "300", SOUTH],
      ["6000", "2026-11", "200"],
      ["6100", "2026-11", "100"],
    ),
    entry("2026-10-05", "1000", "4000", "950"),
    tagged(NORTH, entry("2026-11-05", "1000", "4000", "800")),
    entry("2026-11-06", "6110", "1000", "70"),
    entry("2026-11-07", "6120", "1000", "10"),
    entry("2026-11-08", "6200", "1000", "45"),
  ],
  BOOKS,
);

const rowOf = ({ rows }, label) => rows.find(({ cells }) => cells[0] === label && cells.some(isAmount));
const amountsOf = (report, label) => rowOf(report, label).cells.filter(isAmount).map(amountOf);
const notesOf = ({ rows }) => rows.flatMap(({ role, cells }) => (role === "note" ? cells[0] : [])).join(" ");

describe("budget against actual", () => {
  test("counts favourable as positive, with accounts that have only a budget or only actuals", () => {
    expect(figuresOf(YEAR)).toMatchObject({
      "variance.4000": -200_00n,
      "actual.6000": 0n,
      "variance.6000": 200_00n,
      "budget.6200": 0n,
      "variance.6200": -45_00n,
      "variance.expenses": 175_00n,
      "actual.netIncome": 675_00n,
      "budget.netIncome": 700_00n,
      "variance.netIncome": -25_00n,
      "ytd.variance.4000": -150_00n,
      "ytd.variance.netIncome": 25_00n,
    });
  });

  test("sets a parent's budget against all that is under it", () => {
    expect(figuresOf(YEAR)).toMatchObject({ "actual.6100": 80_00n, "variance.6100": 20_00n });
    expect(amountsOf(comparison(YEAR), "Total 6100 Utilities").slice(0, 3)).toEqual([
      80_00n,
      100_00n,
      20_00n,
    ]);
  });

  test.each([NOVEMBER, { from: undefined }])(
    "shows the month beside the year to date, asked for %j",
    (period) => {
      const report = comparison(YEAR, period);
      expect(report.columns.map(({ header }) => header).filter((header) => header.includes(","))).toEqual([
        "Actual, Nov 2026",
        "Budget, Nov 2026",
        "Actual, Jan – Nov 2026",
        "Budget, Jan – Nov 2026",
      ]);
      expect(amountsOf(report, "Net income (loss)")).toEqual([
        675_00n,
        700_00n,
        -25_00n,
        1625_00n,
        1600_00n,
        25_00n,
      ]);
    },
  );

  test("writes an expense's variance on a sheet as the budget less the actual", () => {
    const rows = reportCells(comparison(YEAR), 2, 0);
    const formulaOf = (label) =>
      rows.find(([first]) => first === label)[3].formula.replace(/\d+(?=[-,])/g, "");
    expect(["4000 Sales", "6000 Rent", "Total expenses"].map(formulaOf)).toEqual([
      "=ROUND(B-C,2)",
      "=ROUND(C-B,2)",
      "=ROUND(C-B,2)",
    ]);
  });

  test("keeps each section's variance the right way round in a multi-step statement", () => {
    const books = booksAfter(
      [
        account("5000", "Goods", "expense", { section: "costOfSales" }),
        account("8000", "Interest", "expense", { section: "otherExpense" }),
        plan(["5000", "2026-11", "400"], ["8000", "2026-11", "9"]),
        entry("2026-11-09", "5000", "1000", "350"),
      ],
      YEAR,
    );
    const report = comparison(books);
    const expected = { costOfSales: 50_00n, grossProfit: -150_00n, otherExpenses: 9_00n, netIncome: 34_00n };
    for (const [name, variance] of Object.entries(expected)) {
      expect(report.figures.get(`variance.${name}`), name).toBe(variance);
      expect(report.rows.find((row) => row.name === name).cells[3].amount, name).toBe(variance);
    }
  });

  test("takes a filter on both sides", () => {
    expect(figuresOf(YEAR, { where: "Location=North" })).toMatchObject({
      "variance.4000": 100_00n,
      "budget.6000": 0n,
    });
    expect(figuresOf(YEAR, { where: "Location=" })).toMatchObject({
      "budget.4000": 0n,
      "budget.6000": 200_00n,
    });
    expect(notesOf(comparison(YEAR, { where: "Class=Retail" }))).toContain("no amounts that pass the filter");
  });

  test("takes the holds that are open at its end out of what is available, and none frees any", () => {
    const books = booksAfter(
      [
        hold("open", "2026-10-20", "6000", "1000", "30"),
        hold("refund", "2026-11-20", "1000", "6000", "8"),
        hold("released", "2026-11-02", "6000", "1000", "11"),
        { do: "releaseHold", id: "released", date: "2026-11-30" },
        hold("later", "2026-12-01", "6000", "1000", "13"),
        tagged(NORTH, hold("tagged", "2026-11-03", "6110", "1000", "25")),
      ],
      YEAR,
    );
    expect(figuresOf(books)).toMatchObject({
      "committed.6000": 30_00n,
      "available.6000": 170_00n,
      "available.6100": -5_00n,
    });
    expect(amountsOf(comparison(books), "6000 Rent").slice(-2)).toEqual([30_00n, 170_00n]);
    expect(figuresOf(books, { where: "Location=North" })).toMatchObject({
      "committed.6000": 0n,
      "committed.6110": 25_00n,
    });
  });

  test("shows a balance sheet account that has a budget, outside net income", () => {
    const books = booksAfter(
      [plan(["1500", "2026-11", "500"]), entry("2026-11-09", "1500", "1000", "450")],
      YEAR,
    );
    expect(amountsOf(comparison(books), "1500 Equipment").slice(0, 3)).toEqual([450_00n, 500_00n, 50_00n]);
    expect(rowOf(comparison(books), "1000 Bank")).toBeUndefined();
    expect(figuresOf(books)["budget.netIncome"]).toBe(700_00n);
  });

  test("names its version, and warns of a part month and of a budget for other months", () => {
    expect(notesOf(comparison(YEAR))).toContain("Plan, version 1, recorded on June 30, 2026 by Tester.");
    const part = comparison(YEAR, { to: "2026-11-05" });
    expect([part.figures.get("budget.4000"), notesOf(part)]).toEqual([
      1000_00n,
      expect.stringContaining("part of a month"),
    ]);
    const next = booksAfter([setBudget("Next", ["4000", "2027-01", "1"])], YEAR);
    expect(notesOf(comparison(next))).toContain("no amounts for the period. The budget Plan has.");
    expect(budgetSections.sections(next, NOVEMBER)).toMatchObject([{ request: { of: "Plan" } }]);
    expect(budgetSections.sections(BOOKS, NOVEMBER)).toEqual([]);
  });

  test("says so when the year's actuals start before the budget does", () => {
    expect(notesOf(comparison(YEAR))).not.toContain("starts in");
    const earlier = booksAfter([entry("2026-09-30", "1000", "4000", "1")], YEAR);
    expect(notesOf(comparison(earlier))).toContain("The budget starts in Oct 2026");
  });

  test("is the same after the year is closed", () => {
    const closed = booksAfter([{ do: "close", through: "2026-12-31", into: "retainedEarnings" }], YEAR);
    const year = { from: "2026-01-01", to: "2026-12-31" };
    expect(figuresOf(closed, year)).toEqual(figuresOf(YEAR, year));
  });
});

describe("when the chart changes", () => {
  const merge = { do: "mergeAccount", from: "6200", into: "6000" };
  const TRAVEL = booksAfter([plan(["6200", "2026-11", "40"], ["6200", "2027-01", "7"])], YEAR);

  test("a merged account's budget goes with its actuals", () => {
    expect(figuresOf(booksAfter([merge], TRAVEL))).toMatchObject({
      "actual.6000": 45_00n,
      "budget.6000": 240_00n,
      "budget.6200": 0n,
    });
  });

  test("and stays with them in a year that was closed first", () => {
    const books = booksAfter(
      [{ do: "close", through: "2026-12-31", into: "retainedEarnings" }, merge],
      TRAVEL,
    );
    expect([budgeted(books, "6200"), budgeted(books, "6000", { from: "2027-01-01" })]).toEqual([
      40_00n,
      7_00n,
    ]);
  });

  test("retyping an account changes the planned profit no more than the actual one", () => {
    const books = booksAfter([{ do: "updateAccount", code: "6200", type: "revenue" }], TRAVEL);
    expect(figuresOf(books)).toMatchObject({
      "actual.6200": -45_00n,
      "budget.6200": -40_00n,
      "variance.6200": -5_00n,
    });
  });
});

test("the budget by month has a column for each whole month", () => {
  const report = runReport(YEAR, { name: "budget", from: "2026-10-15", to: "2026-11-15" });
  expect(amountsOf(report, "4000 Sales")).toEqual([900_00n, 1000_00n, 1900_00n]);
  expect(Object.fromEntries(report.figures)).toMatchObject({
    "budget.netIncome": 1600_00n,
    "2026-11.expenses": 300_00n,
  });
});

describe("WB.BUDGET", () => {
  const ask = (books, ...given) => {
    const outcome = evaluate({ dateSystem: 1900, standing: { status: "verified", books } }, "BUDGET", given);
    return outcome.result ?? `${outcome.error} ${outcome.message}`;
  };
  const LATER = booksAfter([setBudget("Stretch", ["4000", "2026-11", "5000"])], YEAR);

  test.each([
    [["4000", "2026-10-01", "2026-11-30"], 5000],
    [["4000", "2026-10-31", "2026-11-01", "plan"], 1900],
    [["Sales", "", "", "Plan", "Location=South"], 300],
    [["6*, -6000", "2026-11-01", "2026-11-30", "Plan v1"], 100],
    [
      [[["4000"], ["6000"]], [["2026-10-01", "2026-11-01"]], [["2026-10-31", "2026-11-30"]], "Plan"],
      [
        [900, 1000],
        [0, 200],
      ],
    ],
  ])("of %j is %j", (given, result) => {
    expect(ask(LATER, ...given)).toEqual(result);
  });

  test.each([
    [["4000", "", "", "Other"], /^#N\/A There is no budget “Other”/],
    [["4000, 6000", "", ""], /^#VALUE! .*no one balance/],
    [["4000", "", "", "", "Location=East"], /^#N\/A .*East/],
  ])("refuses %j", (given, error) => {
    expect(ask(LATER, ...given)).toMatch(error);
  });

  test("isn't zero in books that have no budget", () => {
    expect(ask(BOOKS, "4000", "", "")).toMatch(/^#N\/A These books have no budget/);
  });
});
