import fc from "fast-check";
import { expect, test } from "vitest";
import { runReport } from "../../src/reports/catalog";
import { amountOf, isAmount, totalAcross } from "../../src/reports/report";
import { toDecimal } from "../../src/values/money";
import { account, booksAfter, entry, STARTED } from "../support/books";
import { seedsOf } from "../support/seeds";

const CHART = booksAfter([
  ...STARTED,
  account("1200", "Stock", "asset"),
  account("1500", "Van", "asset", { section: "fixedAsset" }),
  account("2100", "Card", "liability"),
  account("4100", "Fees", "revenue"),
  account("5000", "Goods", "expense", { section: "costOfSales" }),
  account("6100", "Parking", "expense", { parent: "6000" }),
  account("6200", "Fuel", "expense"),
  account("8000", "Interest", "expense", { section: "otherExpense" }),
  { do: "addDimension", name: "Store", values: ["North", "South"] },
]);
const CODES = [...CHART.chart.keys()];
const PERIOD = { from: "2026-01-01", to: "2026-03-31" };
const REQUESTS = [
  ...["profit-and-loss", "profit-and-loss-by-month", "profit-and-loss-prior-year"].map((name) => ({ name })),
  ...["balance-sheet", "balance-sheet-comparison", "cash-flow", "shareholders-equity"].map((name) => ({
    name,
  })),
  { name: "profit-and-loss-by", of: "Store" },
  { name: "budget-vs-actual" },
];

// Halves are where roundings disagree.
const cents = fc
  .oneof(fc.bigInt(1n, 999n), fc.constantFrom(50n, 150n, 49n))
  .map((amount) => toDecimal(amount, 2));
const posting = fc
  .tuple(
    fc.constantFrom("2025-02-01", "2026-01-15", "2026-02-15", "2026-03-15"),
    fc.shuffledSubarray(CODES, { minLength: 2, maxLength: 2 }),
    cents,
    fc.constantFrom({}, { Store: "North" }, { Store: "South" }),
  )
  .map(([day, codes, amount, dimensions]) => {
    const command = entry(day, ...codes, amount);
    return { ...command, lines: command.lines.map((line) => ({ ...line, dimensions })) };
  });
const budget = fc.array(cents, { minLength: 4, maxLength: 4 }).map((amounts) => ({
  do: "setBudget",
  name: "Plan",
  lines: ["4000", "4100", "5000", "6200"].map((code, at) => ({
    account: code,
    month: "2026-03",
    amount: amounts[at],
  })),
}));

const sumOf = ({ add, subtract = [] }, amountAt) =>
  add.reduce((sum, index) => sum + amountAt(index), 0n) -
  subtract.reduce((sum, index) => sum + amountAt(index), 0n);

/** The cells at which a sheet's formula wouldn't give what is shown. */
function unfooted({ columns, rows }) {
  return rows.flatMap((row) =>
    row.cells.flatMap((cell, index) => {
      const [down, across] = [!columns[index].skipsTotals && row.total, totalAcross(columns[index], row)];
      const sums = [
        ...(down ? [sumOf(down, (part) => amountOf(rows[part].cells[index]))] : []),
        ...(across ? [sumOf(across, (part) => amountOf(row.cells[part]))] : []),
      ];
      return isAmount(cell) && sums.some((sum) => sum !== cell.amount) ? [[row.cells[0], index]] : [];
    }),
  );
}

const nearest = (amount) => (amount < 0n ? -nearest(-amount) : ((amount + 50n) / 100n) * 100n);
const isNetIncome = ({ cells }) => /^Net income/.test(cells[0]);

test("statements in whole dollars foot, balance, agree on net income and stay close to the truth", () => {
  const property = fc.property(
    fc.array(posting, { minLength: 15, maxLength: 40 }),
    budget,
    (entries, plan) => {
      const books = booksAfter([...entries, plan], CHART);
      const netIncome = runReport(books, { name: "profit-and-loss", ...PERIOD }).figures.get("netIncome");
      for (const request of REQUESTS) {
        const report = runReport(books, { ...request, ...PERIOD, show: ["whole"] });
        const { rows, columns } = report;
        expect(unfooted(report), request.name).toEqual([]);
        const [assets, claims] = ["assets", "liabilitiesAndEquity"].map((side) =>
          rows.find(({ name }) => name === side)?.cells.map(amountOf),
        );
        expect(assets).toEqual(claims);
        if (netIncome !== 0n) {
          const shown = rows
            .find(isNetIncome)
            .cells.findLast((cell, column) => cell.exact === netIncome && !columns[column].total?.subtract);
          expect(shown.amount, request.name).toBe(nearest(netIncome));
        }
        // Working capital and what a budget has left are differences of amounts that are rounded for other totals.
        const errors = rows
          .filter(({ name }) => name !== "workingCapital")
          .flatMap(({ cells }) =>
            cells.filter((cell, column) => isAmount(cell) && !/^Available/.test(columns[column].header)),
          )
          .filter(
            ({ amount, exact }) => amount % 100n !== 0n || amount - exact > 100n || exact - amount > 100n,
          );
        expect(errors, request.name).toEqual([]);
      }
    },
  );
  for (const seed of seedsOf(1)) fc.assert(property, { seed, numRuns: 20 });
});

test("the summary and the profit and loss have the same sales, gross profit and operating income", () => {
  const books = booksAfter(
    [
      entry("2026-01-15", "1000", "4000", "1000.51"),
      entry("2026-01-15", "5000", "1000", "600.41"),
      entry("2026-01-15", "6200", "1000", "100.59"),
      entry("2026-01-15", "8000", "1000", "10"),
    ],
    CHART,
  );
  for (const report of ["summary", "profit-and-loss"]) {
    const { rows } = runReport(books, { name: report, to: "2026-01-31", show: ["whole"] });
    const shown = (line) => rows.find(({ name }) => name === line).cells[1].amount;
    expect(["sales", "grossProfit", "operatingIncome"].map(shown)).toEqual([1001_00n, 400_00n, 300_00n]);
  }
});
