import { describe, expect, test } from "vitest";
import { ACCOUNT_TYPES } from "../../src/books/chart/model";
import { sectionOf, SECTIONS_OF_TYPE } from "../../src/books/chart/sections";
import { runReport } from "../../src/reports/catalog";
import { restatementsOf } from "../../src/reports/restatements/find";
import { SECTION_TOTALS } from "../../src/reports/section-rows";
import { tieOutOf } from "../../src/tasks/package/tie-out";
import { retired, rollForward } from "../../src/tasks/rollover/roll-forward";
import { finish } from "../../src/values/progress";
import { Dice } from "../books/random/dice";
import { account, booksAfter, entry, journalAfter, steadyClerk } from "../support/books";
import { CORPORATION, figuresOf, rowsOf, UNCLASSIFIED, YEAR_END } from "../support/corporation";
import { seedsOf } from "../support/seeds";

const books = booksAfter(CORPORATION);
const plain = booksAfter(UNCLASSIFIED);
const classify = (code, section, more) => ({ do: "updateAccount", code, section, ...more });

describe("a profit and loss", () => {
  test("goes by steps from sales to net income", () => {
    expect(rowsOf(books, "profit-and-loss")).toEqual([
      ...["Sales", "4000 Goods | 900", "Total sales | 900"],
      ...["Cost of sales", "5000 Purchases | 200", "Total cost of sales | 200", "Gross profit | 700"],
      ...[
        "Operating expenses",
        "6000 Rent | 120",
        "6100 Depreciation | 10",
        "Total operating expenses | 130",
      ],
      "Operating income (loss) | 570",
      ...["Other income", "4900 Interest income | 3", "Total other income | 3"],
      ...["Other expenses", "8000 Interest | 20", "Total other expenses | 20"],
      "Income (loss) before income tax | 553",
      ...["Income tax", "9000 Federal tax | 40", "Total income tax | 40"],
      "Net income (loss) | 513",
    ]);
    expect(figuresOf(books, "profit-and-loss")).toMatchObject({
      revenue: 903,
      expenses: 390,
      grossProfit: 700,
    });
  });

  test("leaves out the sections and steps that a period has nothing for", () => {
    expect(rowsOf(books, "profit-and-loss", { from: "2025-11-01" })).toEqual([
      ...["Sales", "Total sales | 0", "Operating expenses", "Total operating expenses | 0"],
      "Operating income (loss) | 0",
      ...["Income tax", "9000 Federal tax | 40", "Total income tax | 40"],
      "Net income (loss) | -40",
    ]);
  });

  test("keeps one step in books without sections, and has the figures all the same", () => {
    expect(rowsOf(plain, "profit-and-loss").filter((row) => !/^\d/.test(row))).toEqual([
      ...["Revenue", "Total revenue | 903", "Expenses", "Total expenses | 390", "Net income (loss) | 513"],
    ]);
    expect(figuresOf(plain, "profit-and-loss-by-month")).toMatchObject({
      grossProfit: 903,
      costOfSales: 0,
      operatingIncome: 513,
      "2025-06.operatingExpenses": 200,
    });
  });

  test.each([
    [
      "profit-and-loss-by-month",
      {},
      { "2025-06.grossProfit": -200, "2025-11.expenses": 40, grossProfit: 700 },
    ],
    [
      "profit-and-loss-comparison",
      { from: "2025-07-01" },
      {
        operatingIncome: -130,
        "prior.grossProfit": 700,
        "change.operatingIncome": -830,
        "change.revenue": -897,
      },
    ],
    [
      "profit-and-loss-prior-year",
      { to: "2026-12-31" },
      { sales: 0, "prior.incomeTax": 40, "prior.expenses": 390 },
    ],
    [
      "trailing-twelve-months",
      { to: "2026-05-31" },
      { sales: 0, costOfSales: 200, "2025-06.netIncome": -200 },
    ],
  ])("has the steps in each column of %s", (name, request, expected) => {
    expect(figuresOf(books, name, request)).toMatchObject(expected);
  });

  test("has them on the cash basis", () => {
    const lines = [{ account: "5000", amount: "50" }];
    const bill = { do: "bill", id: "B1", party: "Mill", date: "2025-12-01", terms: "Net 30", lines };
    const billed = booksAfter([{ do: "addParty", name: "Mill", roles: ["vendor"] }, bill], books);
    expect(figuresOf(billed, "profit-and-loss-cash")).toMatchObject({
      grossProfit: 700,
      expenses: 390,
      "accrual.grossProfit": 650,
    });
  });

  test("shows a subaccount in its own section, and keeps it in its parent's figure", () => {
    const nested = booksAfter(
      [
        account("Auto", "Auto", "expense"),
        account("Auto:Fuel", "Fuel", "expense", { parent: "Auto" }),
        account("Auto:Interest", "Interest", "expense", { parent: "Auto", section: "otherExpense" }),
        account("5100", "Cost of goods sold", "expense", { section: "costOfSales", header: true }),
        account("5110", "Freight", "expense", { parent: "5100" }),
        entry("2026-01-05", "Auto:Fuel", "1000", "7"),
        entry("2026-01-05", "Auto:Interest", "1000", "2"),
        entry("2026-01-05", "5110", "1000", "1"),
      ],
      books,
    );
    const request = { to: "2026-01-31" };
    expect(rowsOf(nested, "profit-and-loss", request).slice(2)).toEqual([
      ...["Cost of sales", "5110 Freight | 1", "Total cost of sales | 1", "Gross profit | -1"],
      ...["Operating expenses", "Auto", "Fuel | 7", "Total Auto | 7", "Total operating expenses | 7"],
      "Operating income (loss) | -8",
      ...["Other expenses", "Auto:Interest | 2", "Total other expenses | 2", "Net income (loss) | -10"],
    ]);
    expect(figuresOf(nested, "profit-and-loss", request)["total.Auto"]).toBe(9);
  });
});

describe("trailing twelve months", () => {
  test("say when the books are younger", () => {
    const report = runReport(books, { name: "trailing-twelve-months", to: "2025-06-20" });
    expect(report.columns.map(({ header }) => header)).toEqual([
      ...["Account", "Jul 2024", "Aug 2024", "Sep 2024", "Oct 2024", "Nov 2024", "Dec 2024", "Jan 2025"],
      ...["Feb 2025", "Mar 2025", "Apr 2025", "May 2025", "Jun 1 – 20, 2025", "Total"],
    ]);
    expect(report.rows.at(-1).cells[0]).toMatch(
      /January 15, 2025, so the total is of fewer than twelve months/,
    );
    expect(rowsOf(books, "trailing-twelve-months").at(-1)).toMatch(/^Net income/);
  });

  test("are refused while some of them are in the earlier workbook", () => {
    const journal = journalAfter([...CORPORATION, { do: "close", through: YEAR_END }]);
    const rolled = finish(rollForward(finish(retired(journal, steadyClerk())), steadyClerk())).tip.books;
    expect(() => figuresOf(rolled, "trailing-twelve-months", { to: "2026-11-30" })).toThrow(/by month/);
    expect(figuresOf(rolled, "trailing-twelve-months", { to: "2026-12-31" }).netIncome).toBe(0);
  });
});

describe("a balance sheet", () => {
  test("sets current apart from long-term", () => {
    expect(rowsOf(books, "balance-sheet")).toEqual([
      ...["Current assets", "1000 Bank | 1283", "1300 Inventory | 100", "Total current assets | 1383"],
      ...[
        "Fixed assets",
        "1500 Equipment",
        "1590 Accumulated depreciation | -10",
        "1500 Equipment – other | 600",
      ],
      ...["Total 1500 Equipment | 590", "Total fixed assets | 590", "Total assets | 1973"],
      ...["Current liabilities", "2100 Accrued | 40", "Total current liabilities | 40"],
      ...["Long-term liabilities", "2700 Bank loan | 1000", "Total long-term liabilities | 1000"],
      ...["Total liabilities | 1040", "Equity", "3000 Common stock | 500", "3200 Dividends | -80"],
      ...["Net income (loss), fiscal year to date | 513", "Total equity | 933"],
      ...["Total liabilities and equity | 1973", "Working capital | 1343"],
    ]);
  });

  test("takes everything as current in books without sections, and keeps their rows", () => {
    expect(figuresOf(plain, "balance-sheet")).toMatchObject({
      currentAssets: 1973,
      fixedAssets: 0,
      workingCapital: 933,
    });
    expect(rowsOf(plain, "balance-sheet").join()).not.toMatch(/current|Working/i);
  });

  test("has the sections in the prior column, and at each month's end", () => {
    expect(figuresOf(books, "balance-sheet-comparison", { to: "2026-03-31" })).toMatchObject({
      "prior.workingCapital": 1343,
      "prior.longTermLiabilities": 1000,
    });
    expect(figuresOf(books, "balance-sheet-by-month", { to: "2025-03-20" })).toMatchObject({
      "2025-01.equity": 500,
      "2025-02.workingCapital": 1500,
      "2025-03.fixedAssets": 600,
      workingCapital: 900,
      "account.1500": 600,
    });
  });
});

test("the tie-out points at each section's total and each step", () => {
  const { report } = tieOutOf(journalAfter(CORPORATION).tip, { to: YEAR_END });
  const stated = Object.fromEntries(report.rows.map(({ cells }) => [cells[0], cells[5].amount]));
  expect(stated).toMatchObject({
    "Total fixed assets": 590_00n,
    "Total liabilities": 1040_00n,
    "Gross profit": 700_00n,
    "Operating income (loss)": 570_00n,
    "Net income (loss)": 513_00n,
  });
});

describe("a change of section in a locked period", () => {
  const lock = { do: "lock", through: YEAR_END };
  const restatedBy = (start, ...commands) => finish(restatementsOf(booksAfter([lock, ...commands], start)));
  const figuresIn = ({ periods }) =>
    periods[0].figures.map(({ label, before, after }) => [label, before, after]);

  test("is disclosed with the steps that it moves", () => {
    const [restatement] = restatedBy(books, classify("6000", "costOfSales"));
    expect(restatement.what).toEqual(["Changed account 6000 Rent: its section from none to cost of sales"]);
    expect(figuresIn(restatement)).toEqual([
      ["Gross profit", 700_00n, 580_00n],
      ["Total cost of sales", 200_00n, 320_00n],
      ["Total operating expenses", 130_00n, 10_00n],
    ]);
  });

  test("is not when it moves nothing", () => {
    expect(restatedBy(plain, classify("6000", "operatingExpense"))).toEqual([]);
  });

  test("is disclosed once for all the accounts that were classified together", () => {
    const restatements = restatedBy(
      plain,
      classify("5000", "costOfSales"),
      classify("2700", "longTermLiability"),
    );
    expect(restatements.map(({ what }) => what.length)).toEqual([2]);
    expect(figuresIn(restatements[0])).toContainEqual(["Working capital", 933_00n, 1933_00n]);
  });
});

/** Books with nested accounts of every type, and the same with a section on some of them. */
function randomPair(dice) {
  const accounts = [];
  for (let number = 0; number < 25; number++) {
    const type = ACCOUNT_TYPES[number % ACCOUNT_TYPES.length];
    const parent = dice.maybe(
      50,
      dice.pick([undefined, ...accounts.filter((each) => each.type === type)])?.code,
    );
    accounts.push(account(`A${number}`, `Account ${number}`, type, { parent }));
  }
  const code = () => dice.pick(accounts).code;
  const day = () => `${dice.between(2024, 2025)}-0${dice.between(1, 9)}-10`;
  const entries = Array.from({ length: 40 }, () =>
    entry(day(), code(), code(), `${dice.between(1, 9999)}.37`),
  );
  const before = booksAfter([CORPORATION[0], ...accounts, ...entries]);
  const changes = accounts
    .filter(() => dice.chance(50))
    .map((each) => classify(each.code, dice.pick(SECTIONS_OF_TYPE[each.type])));
  return [before, booksAfter(changes, before)];
}

test.each(seedsOf(12))("sections add up to the totals of the same books without them (seed %i)", (seed) => {
  const [before, after] = randomPair(new Dice(seed));
  for (const [name, totals] of [
    ["profit-and-loss-prior-year", { revenue: "revenue", expense: "expenses" }],
    ["balance-sheet-comparison", { asset: "assets", liability: "liabilities" }],
  ]) {
    const [was, now] = [before, after].map((each) => runReport(each, { name, to: YEAR_END }));
    const kept = [...was.figures].filter(([key]) =>
      /^(account|total)\.|revenue|expenses|netIncome|equity/.test(key),
    );
    expect(Object.fromEntries(now.figures)).toMatchObject(Object.fromEntries(kept));

    for (const [type, total] of Object.entries(totals)) {
      for (const prefix of ["", "prior."]) {
        const parts = SECTIONS_OF_TYPE[type].map((section) =>
          now.figures.get(prefix + SECTION_TOTALS[section]),
        );
        expect(parts.reduce((sum, part) => sum + part)).toBe(was.figures.get(prefix + total));
      }
      for (const section of SECTIONS_OF_TYPE[type]) {
        const own = after.chart.filter((each) => sectionOf(after.chart, each) === section);
        const expected = own.reduce((sum, { code }) => sum + was.figures.get(`account.${code}`), 0n);
        const shown = now.rows.find((row) => row.name === SECTION_TOTALS[section])?.cells[1].amount ?? 0n;
        expect([now.figures.get(SECTION_TOTALS[section]), shown]).toEqual([expected, expected]);
      }
    }
  }
});
