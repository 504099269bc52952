import { describe, expect, test } from "vitest";
import { runReport } from "../../../src/reports/catalog";
import { amountOf, isQuotient } from "../../../src/reports/report";
import { formatQuotient } from "../../../src/reports/quotient";
import { isIncluded } from "../../../src/subjects/pack/contents";
import { planPack } from "../../../src/subjects/pack/plan";
import { spanStart } from "../../../src/subjects/pack/spans";
import { finish } from "../../../src/values/progress";
import { booksAfter, entry, STARTED } from "../../support/books";
import { budget, commentary, covenant, EXAMPLE, pack } from "./example";

const BOOKS = booksAfter(EXAMPLE);
const after = (...commands) => booksAfter(commands, BOOKS);
const wordsOf = ({ rows }) => rows.map(({ cells }) => cells[0]).join("\n");
const PLAN = budget("Plan", "2026-12", { 4000: "32000", 6000: "20000" });

describe("the summary", () => {
  const summaryOf = (books, to = "2026-12-31") => runReport(books, { name: "summary", to });

  /** By title, each series' last value. */
  function chartsOf({ charts, rows }) {
    const shown = (cell) => (isQuotient(cell) ? formatQuotient(cell) : amountOf(cell));
    const lastOf = (chart) => chart.series.map(({ column }) => shown(rows[chart.rows.at(-1)].cells[column]));
    return Object.fromEntries(
      charts.flatMap((band) => band.charts).map((chart) => [chart.title, lastOf(chart)]),
    );
  }

  test("gives the month, the year to date and the position", () => {
    expect(Object.fromEntries(summaryOf(BOOKS).figures)).toMatchObject({
      sales: 30_000_00n,
      grossProfit: 18_000_00n,
      operatingExpenses: 30_000_00n,
      operatingIncome: -12_000_00n,
      otherItems: -7_000_00n,
      netIncome: -19_000_00n,
      "ytd.sales": 100_000_00n,
      "ytd.netIncome": 23_000_00n,
      cash: 49_000_00n,
      workingCapital: 71_000_00n,
      liabilities: 52_000_00n,
      equity: 73_000_00n,
    });
  });

  test("charts sales and margin, cash, and the budget only when the year has one", () => {
    const always = { "Sales and margin by month": [30_000_00n, "60.0%"], "Cash at month end": [49_000_00n] };
    const nextYears = budget("Next", "2027-01", { 4000: "1" });
    expect(chartsOf(summaryOf(after(nextYears)))).toEqual(always);
    expect(chartsOf(summaryOf(after(PLAN, nextYears)))).toEqual({
      ...always,
      "Net income against budget": [-19_000_00n, 12_000_00n],
    });
  });

  test("charts at most twelve months, and none before the books began", () => {
    const monthsTo = (to) => summaryOf(BOOKS, to).charts[0].charts[0].rows.length;
    expect(["2026-01-31", "2026-06-15", "2027-03-15", "2027-03-31"].map(monthsTo)).toEqual([1, 6, 12, 12]);
  });

  test("claims no gross profit for books without sections", () => {
    const books = booksAfter([
      ...STARTED,
      entry("2026-01-05", "1000", "4000", "80"),
      entry("2026-01-06", "6000", "1000", "60"),
    ]);
    const summary = summaryOf(books, "2026-01-31");
    expect(summary.figures.has("grossProfit")).toBe(false);
    expect(chartsOf(summary)["Revenue and margin by month"]).toEqual([80_00n, "25.0%"]);
  });
});

test("the commentary's page says when the figures have changed since", () => {
  const pageOf = (books) => runReport(books, { name: "commentary", to: "2026-12-31" });
  const books = after(commentary("2026-12", "A slow month."));
  expect(wordsOf(pageOf(books)).trim()).toBe("A slow month.\n\nWritten on June 30, 2026 by Tester.");
  const changed = pageOf(booksAfter([entry("2026-12-05", "1000", "4000", "1")], books));
  expect(changed.rows[0].cells.slice(0, 1)).toEqual([
    "The month's figures have changed since this commentary was written.",
  ]);
  expect([pageOf(BOOKS), pageOf(books), changed].map(({ figures }) => figures.get("status"))).toEqual([
    "none",
    "current",
    "outdated",
  ]);
});

test("spans follow the fiscal year, and a leap day", () => {
  const books = booksAfter([{ ...STARTED[0], fiscalYearStart: "11-01" }]);
  const spans = ["month", "quarter", "year", "twelveMonths"];
  expect(spans.map((span) => spanStart(books, span, "2029-02-28"))).toEqual([
    "2029-02-01",
    "2029-02-01",
    "2028-11-01",
    "2028-03-01",
  ]);
});

describe("a month's pack", () => {
  const planOf = (books, month = "2026-12") => finish(planPack(books, month));
  const tabsOf = (...asked) =>
    planOf(...asked)
      .parts.filter(isIncluded)
      .map(({ tab }) => tab);

  test("leaves out what has nothing to show, and tells the sender", () => {
    const statements = ["Balance sheet", "Cash flows", "Trailing 12 months", "BS by month", "Ratios"];
    expect(tabsOf(BOOKS)).toEqual(["Cover", "Summary", "P&L month", "P&L YTD", ...statements]);
    expect(planOf(after(covenant("cash", "atLeast", "50000"))).notices).toEqual([
      "The covenant “Test” is not met.",
      "Left out: Commentary. None has been written for the month.",
      "Left out: Budget against actual. No budget covers the year to date.",
    ]);
    expect(tabsOf(after(PLAN, commentary("2026-12", "Text")))).toEqual(
      expect.arrayContaining(["Commentary", "Budget"]),
    );
    expect(tabsOf(BOOKS, "2026-01")).not.toContain("P&L month");
  });

  test("gives each report its own tab, and none twice", () => {
    const profit = { report: "profit-and-loss", span: "quarter" };
    const others = [{ where: "Project=" }, { show: ["whole"] }, { span: "month" }];
    const books = after(pack("Bank", profit, ...others.map((other) => ({ ...profit, ...other }))));
    const quarterly = ["Cover", "P&L QTD", "P&L QTD no Project", "P&L QTD 2"];
    expect(tabsOf(books, "2026-12")).toEqual([...quarterly, "P&L month"]);
    const sale = entry("2026-10-05", "1000", "4000", "1");
    expect(tabsOf(booksAfter([sale], books), "2026-10")).toEqual(quarterly);
  });

  test("has a cover that lists it, names what the books can't give, and says whether the month is locked", () => {
    const coverOf = (...asked) => planOf(...asked).parts[0].report;
    const books = after(pack("Bank", { report: "ratios" }, { report: "budget-vs-actual", of: "Gone" }));
    expect(coverOf(books)).toMatchObject({ title: "Monthly Pack: Bank", subtitle: "For December 2026" });
    expect(
      coverOf(books)
        .rows.slice(0, 2)
        .map(({ cells }) => cells),
    ).toEqual([
      ["Ratios", "As of December 31, 2026"],
      ["Budget against actual", "Not included, since the books can't give it"],
    ]);
    expect(wordsOf(coverOf(books))).toContain("The month is not locked.");
    expect(wordsOf(coverOf(after({ do: "lock", through: "2026-12-31" })))).toContain("The month is locked.");
    expect(wordsOf(coverOf(BOOKS, "2026-09"))).toContain("Nothing is posted in September 2026.");
  });

  test("is refused for a month that the books don't have", () => {
    expect(() => planOf(BOOKS, "2025-12")).toThrow("The first entry is dated January 1, 2026.");
    expect(() => planOf(BOOKS, "December")).toThrow("Write it as YYYY-MM");
    expect(() => planOf(booksAfter(STARTED))).toThrow("Nothing has been posted yet");
  });
});
