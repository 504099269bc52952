import { describe, expect, test } from "vitest";
import { runReport } from "../../src/reports/catalog";
import { plainRows } from "../../src/reports/plain";
import { percentChange } from "../../src/reports/presentation/percents";
import { tidied } from "../../src/reports/presentation/tidy";
import { shownMoney } from "../../src/reports/presentation/wording";
import { moneyColumn, ReportBuilder, textColumn } from "../../src/reports/builder";
import { formatQuotient } from "../../src/reports/quotient";
import { account, booksAfter, entry, STARTED } from "../support/books";

const books = booksAfter([
  ...STARTED,
  account("6100", "Parking", "expense", { parent: "6000" }),
  account("6200", "Fuel", "expense"),
  entry("2026-01-05", "1000", "4000", "400"),
  entry("2026-01-06", "6200", "1000", "50"),
  entry("2026-02-05", "1000", "4000", "1000.40"),
  entry("2026-02-06", "6000", "1000", "100.40"),
  entry("2026-02-06", "6100", "1000", "20.45"),
  entry("2026-02-07", "6200", "1000", "30.30"),
]);
const FEBRUARY = { from: "2026-02-01", to: "2026-02-28" };
const run = (name, ...show) => runReport(books, { name, ...FEBRUARY, show });

function shown(report) {
  const spelling = { text: String, money: shownMoney(report, 2), quotient: formatQuotient };
  return plainRows(report, spelling).map((cells) => cells.filter(Boolean).join(" | "));
}

describe("a profit and loss", () => {
  test("without codes names each account alone", () => {
    expect(shown(run("profit-and-loss", "no-codes")).slice(4, -2)).toEqual([
      "Expenses",
      "Rent",
      "Parking | 20.45",
      "Rent – other | 100.40",
      "Total Rent | 120.85",
      "Fuel | 30.30",
    ]);
  });

  test("collapsed has a parent as one line, which its total adds", () => {
    const report = run("profit-and-loss", "collapsed", "percent-of-sales");
    expect(shown(report).slice(4)).toEqual([
      "Expenses",
      "6000 Rent | 120.85 | 12.1%",
      "6200 Fuel | 30.30 | 3.0%",
      "Total expenses | 151.15 | 15.1%",
      "Net income (loss) | 849.25 | 84.9%",
    ]);
    const { total } = report.rows.find(({ name }) => name === "expense");
    expect(total.add.map((row) => report.rows[row].account)).toEqual(["6000", "6200"]);
  });

  test("in whole dollars moves the line that is nearest to a half, and no figure", () => {
    const report = run("profit-and-loss", "whole");
    expect(
      shown(report)
        .filter((line) => line.includes("|"))
        .slice(1),
    ).toEqual([
      "4000 Sales | 1,000",
      "Total revenue | 1,000",
      "6100 Parking | 21",
      "6000 Rent – other | 100",
      "Total 6000 Rent | 121",
      "6200 Fuel | 30",
      "Total expenses | 151",
      "Net income (loss) | 849",
    ]);
    expect(report.figures).toEqual(run("profit-and-loss").figures);
  });

  test("against the prior period has each period's percents, and the change as one", () => {
    const lines = shown(run("profit-and-loss-comparison", "percent-change", "percent-of-sales"));
    expect(lines[0]).toBe("Account | Feb 2026 | % of sales | Jan 2026 | % of sales | Change | % change");
    expect(lines).toContain("6200 Fuel | 30.30 | 3.0% | 50.00 | 12.5% | (19.70) | (39.4%)");
    expect(lines).toContain("6100 Parking | 20.45 | 2.0% | 0.00 | 0.0% | 20.45 | n/m");
  });
});

test.each([
  [-50n, -100n, "50.0%"],
  [-150n, -100n, "(50.0%)"],
  [0n, 100n, "(100.0%)"],
  [50n, -100n, "n/m"],
  [-50n, 100n, "n/m"],
  [0n, 0n, "n/m"],
])("a change to %s from %s is %s", (current, prior, text) => {
  expect(formatQuotient(percentChange(current, prior))).toBe(text);
});

test("options are recorded in one order, and one that the report lacks is refused", () => {
  expect(run("profit-and-loss", "whole", "no-codes", "whole").request.show).toEqual(["no-codes", "whole"]);
  expect(() => run("balance-sheet", "percent-of-sales")).toThrow(
    /doesn't have the option “Percent of sales”/,
  );
  expect(() => run("general-ledger", "whole")).toThrow(/“In whole dollars”/);
});

describe("tidied for a sheet", () => {
  test("a statement has no subtotal over one line, and no prior column that is empty", () => {
    const { report, rowOf } = tidied(run("profit-and-loss-prior-year", "percent-of-sales", "percent-change"));
    expect([report.title, ...shown(report).slice(0, 4)]).toEqual([
      "Profit and Loss",
      "Account | Feb 2026 | % of sales",
      "Revenue",
      "4000 Sales | 1,000.40 | 100.0%",
      "Expenses",
    ]);
    expect(report.rows.at(-1)).toMatchObject({ name: "netIncome", total: { add: [1] } });
    expect([1, 2].map(rowOf)).toEqual([1, 1]);
  });

  test("a prior column with anything in it stays", () => {
    expect(tidied(run("profit-and-loss-comparison")).report.columns).toHaveLength(4);
  });

  test("prose is wrapped between words, and a chart keeps to its rows", () => {
    const report = new ReportBuilder([textColumn("Month"), moneyColumn("Sales")]);
    report.paragraph(`${"Sales rose. ".repeat(12)}\r\n\r\n${"x".repeat(120)}`);
    report.charts([{ title: "Sales", rows: [2], series: [] }], 1);
    report.line(["January", { amount: 1n }]);
    const { rows, charts } = tidied(report.finish("", "")).report;
    expect(rows.map(({ cells }) => cells[0].length)).toEqual([113, 29, 0, 115, 5, 0, 7]);
    expect(charts).toMatchObject([{ row: 5, charts: [{ rows: [6] }] }]);
  });
});
