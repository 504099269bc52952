import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { postingsOf } from "../../src/books/ledger/queries";
import { REPORTS, runReport } from "../../src/reports/catalog";
import { priorPeriod, shortPeriod } from "../../src/reports/periods";
import { exactSpelling, plainRows } from "../../src/reports/plain";
import { addDays } from "../../src/values/day";
import { account, booksAfter, entry, STARTED } from "../support/books";
import { EXAMPLE } from "./example";

const books = booksAfter(EXAMPLE);
const rowsOf = (request, from = books) =>
  plainRows(runReport(from, request), { ...exactSpelling(2), indent: " " });
const figuresOf = (request, from = books) => Object.fromEntries(runReport(from, request).figures);
const closedThrough = (through) => booksAfter([{ do: "close", through }], books);

describe("a request", () => {
  test("runs from the start of the fiscal year through the last posting", () => {
    expect(runReport(books, { name: "Profit and Loss" }).request).toEqual({
      name: "profit-and-loss",
      from: "2026-01-01",
      to: "2026-02-28",
    });
    const july = booksAfter([{ ...EXAMPLE[0], fiscalYearStart: "07-01" }, ...EXAMPLE.slice(1)]);
    expect(runReport(july, { name: "profit-and-loss" }).request.from).toBe("2025-07-01");
  });

  test("passes over a later year that holds only a cancelled pair, unless the period starts there", () => {
    const slip = entry("2062-02-01", "1000", "4000", "5", { key: "slip" });
    const mended = booksAfter([slip, { do: "reverse", entry: "slip", date: "2062-02-01" }], books);
    const name = "profit-and-loss";
    expect(runReport(mended, { name }).request.to).toBe("2026-02-28");
    expect(figuresOf({ name }, mended)).toEqual(figuresOf({ name }));
    expect(runReport(mended, { name, from: "2062-01-01" }).request.to).toBe("2062-02-01");
  });

  test.each([
    [{ name: "nonsense" }, /no report “nonsense”.*trial-balance/],
    [{ name: "trial-balance", from: "2026-02-02", to: "2026-02-01" }, /Swap the dates/],
    [{ name: "profit-and-loss", from: "2026-03-01" }, /after the last posting on February 28, 2026/],
    [{ name: "balance-sheet", from: "2026-01-31" }, /as of one day/],
    [{ name: "balance-sheet", to: "2026-02-30" }, /isn't a date/],
    [{ name: "profit-and-loss", of: "6000" }, /Leave out “of”/],
    [{ name: "entry" }, /needs its entry number/],
    [{ name: "entry", of: "99" }, /no entry 99/],
    [{ name: "general-ledger", of: "9999" }, /no account “9999”/],
    [{ name: "profit-and-loss-by-month", from: "2016-02-01" }, /121 months/],
  ])("%j is refused", (request, message) => {
    expect(() => runReport(books, request)).toThrow(message);
  });

  test("names no date on books with no postings", () => {
    const report = runReport(booksAfter(STARTED), { name: "trial-balance" });
    expect(report).toMatchObject({
      subtitle: "Nothing has been posted yet",
      rows: [],
      request: { name: "trial-balance" },
    });
    expect(report.figures.get("debits")).toBe(0n);
  });
});

test("the trial balance puts each balance on its side", () => {
  expect(rowsOf({ name: "trial-balance" })).toEqual([
    ["Account", "Name", "Debit", "Credit"],
    ["1000", "Bank", "7155.15", ""],
    ["2500", "Loan", "", "2000.00"],
    ["3000", "Capital", "", "5000.00"],
    ["", "Prior years' earnings, not yet closed", "", "700.00"],
    ["4000", "Sales", "", "300.25"],
    ["6000", "Rent", "800.00", ""],
    ["6100", "Parking", "45.10", ""],
    ["Total", "", "8000.25", "8000.25"],
  ]);
  expect(figuresOf({ name: "trial-balance" })).toMatchObject({
    "account.4000": -100025n,
    "account.6200": 0n,
    "total.6000": 84510n,
  });
});

describe("the balance sheet", () => {
  const equityOf = (from, to) => rowsOf({ name: "balance-sheet", to }, from).slice(8, -2);

  test("shows earlier years' earnings apart from this year's", () => {
    expect(equityOf(books)).toEqual([
      [" 3000 Capital", "5000.00"],
      [" Prior years' earnings, not yet closed", "700.00"],
      [" Net income (loss), fiscal year to date", "-544.85"],
    ]);
    expect(figuresOf({ name: "balance-sheet" })).toMatchObject({
      assets: 715515n,
      liabilities: 200000n,
      equity: 515515n,
    });
  });

  test("counts only what follows a close in the middle of the year", () => {
    expect(equityOf(closedThrough("2026-01-31")).slice(1)).toEqual([
      [expect.stringMatching(/Retained/), "-100.00"],
      [" Net income (loss) since the close of January 31, 2026", "255.15"],
    ]);
  });

  test("takes no notice of a close after its date", () => {
    expect(equityOf(closedThrough("2026-01-31"), "2026-01-25").map(([, amount]) => amount)).toEqual([
      "5000.00",
      "700.00",
      "-800.00",
    ]);
  });

  test("doesn't repeat a section's name, and drops what a path repeats", () => {
    const paths = booksAfter([
      STARTED[0],
      account("Assets", "Assets", "asset"),
      account("Assets:Bank", "Bank", "asset", { parent: "Assets" }),
      account("Owner", "Owner", "equity"),
      entry("2026-01-01", "Assets:Bank", "Owner", "10.00"),
      entry("2026-01-01", "Assets", "Owner", "1.00"),
    ]);
    expect(rowsOf({ name: "balance-sheet" }, paths).slice(1, 5)).toEqual([
      ["Assets", ""],
      [" Bank", "10.00"],
      [" Assets – other", "1.00"],
      ["Total assets", "11.00"],
    ]);
  });
});

describe("profit and loss", () => {
  test("foots a parent that has postings of its own, and is the same after a close", () => {
    const expected = [
      ["Account", "Jan – Feb 2026"],
      ["Revenue", ""],
      [" 4000 Sales", "300.25"],
      ["Total revenue", "300.25"],
      ["Expenses", ""],
      [" 6000 Rent", ""],
      ["  6100 Parking", "45.10"],
      ["  6000 Rent – other", "800.00"],
      [" Total 6000 Rent", "845.10"],
      ["Total expenses", "845.10"],
      ["Net income (loss)", "-544.85"],
    ];
    expect(rowsOf({ name: "profit-and-loss" })).toEqual(expected);
    expect(rowsOf({ name: "profit-and-loss" }, closedThrough("2026-02-28"))).toEqual(expected);
  });

  test("by month cuts the first and last months to the period", () => {
    const request = { name: "profit-and-loss-by-month", from: "2025-12-11", to: "2026-02-15" };
    expect(rowsOf(request)[0]).toEqual([
      "Account",
      "Dec 11 – 31, 2025",
      "Jan 2026",
      "Feb 1 – 15, 2026",
      "Total",
    ]);
    expect(rowsOf(request).at(-1)).toEqual(["Net income (loss)", "0.00", "-800.00", "-45.10", "-845.10"]);
    expect(figuresOf(request)).toMatchObject({ netIncome: -84510n, "2026-01.expenses": 80000n });
  });

  test("against the prior period keeps an account that only that period used", () => {
    const request = { name: "profit-and-loss-comparison", to: "2026-01-31" };
    expect(rowsOf(request)).toContainEqual([" 4000 Sales", "0.00", "700.00", "-700.00"]);
    expect(figuresOf(request)).toMatchObject({
      netIncome: -80000n,
      "prior.netIncome": 70000n,
      "change.netIncome": -150000n,
    });
  });

  test.each([
    ["2026-04-01", "2026-06-30", "Jan – Mar 2026"],
    ["2024-03-01", "2024-03-31", "Feb 2024"],
    ["2026-02-01", "2026-02-28", "Jan 2026"],
    ["2025-07-01", "2026-06-30", "Jul 2024 – Jun 2025"],
    ["2026-01-01", "2026-12-26", "Jan 1 – Dec 26, 2025"],
    ["2026-01-05", "2026-01-11", "Dec 29, 2025 – Jan 4, 2026"],
  ])("the period before %s to %s is %s", (from, to, prior) => {
    expect(shortPeriod(priorPeriod({ from, to }))).toBe(prior);
  });
});

test("the general ledger runs from the opening balance, on the normal side", () => {
  expect(rowsOf({ name: "general-ledger", of: "Sales" }).slice(1)).toEqual([
    ["Prior years' earnings, not yet closed, in these accounts", "", "", "", "", "", "", ""],
    ["2026-01-01", "", "", "Opening balance", "", "", "", "700.00"],
    ["4000 Sales", "", "", "", "", "", "", ""],
    ["2026-01-01", "", "", "Opening balance", "", "", "", "0.00"],
    ["2026-02-28", 6, "", "February sale", "1000 Bank", "", "300.25", "300.25"],
    ["Total 4000 Sales", "", "", "", "", "0.00", "300.25", "300.25"],
    ["Total", "", "", "", "", "0.00", "300.25", ""],
  ]);
  expect(figuresOf({ name: "general-ledger" })).toEqual({ entries: 4, debits: 314535n, credits: 314535n });
  expect(figuresOf({ name: "general-ledger", of: "6000" })).toEqual({
    entries: 2,
    debits: 84510n,
    credits: 0n,
  });
});

test("the general journal goes by date, and says what was reversed", () => {
  const reversed = booksAfter([{ do: "reverse", entry: "rent", date: "2026-01-21" }], books);
  const request = { name: "general-journal", from: "2026-01-10", to: "2026-02-03" };
  const rows = rowsOf(request, reversed);
  expect(rows[1]).toEqual([
    "2026-01-20",
    4,
    "R-1",
    "6000 Rent",
    "January rent · Reversed by entry 7",
    "800.00",
    "",
  ]);
  expect(rows.map((row) => row[1]).filter(Number.isInteger)).toEqual([4, 7, 5]);
  expect(figuresOf(request, reversed)).toEqual({ entries: 3, debits: 164510n, credits: 164510n });
});

test("an entry's figures add up the lines of each account", () => {
  const lines = [
    { account: "6000", debit: "1.00" },
    { account: "6000", debit: "2.00" },
    { account: "1000", credit: "3.00" },
  ];
  const posted = booksAfter([{ do: "post", date: "2026-03-01", memo: "Two", lines, key: "two" }], books);
  expect(figuresOf({ name: "entry", of: "two" }, posted)).toMatchObject({
    "debit.6000": 300n,
    "credit.1000": 300n,
  });
});

test("on any books, the balance sheet balances and each trace adds up to its figure", () => {
  const day = fc.integer({ min: 0, max: 800 }).map((days) => addDays("2025-01-01", days));
  const pair = fc.shuffledSubarray(["1000", "2500", "3000", "4000", "6000", "6100"], {
    minLength: 2,
    maxLength: 2,
  });
  const post = fc
    .tuple(day, pair, fc.integer({ min: 1, max: 999 }))
    .map(([date, [debit, credit], amount]) => entry(date, debit, credit, String(amount)));
  const check = (posts, through, to) => {
    const random = booksAfter([...posts, { do: "close", through }], books);
    const { assets, liabilities, equity } = figuresOf({ name: "balance-sheet", to }, random);
    expect(assets).toBe(liabilities + equity);
    const statements = REPORTS.filter(({ name, of }) => !of && /^(balance-sheet|profit-and-loss)/.test(name));
    const cells = statements.flatMap(({ name }) =>
      runReport(random, { name, to }).rows.flatMap((row) => row.cells),
    );
    for (const { amount, trace } of cells.filter((cell) => cell.trace)) {
      const net = postingsOf(random, trace.accounts, trace)
        .filter((posting) => trace.includesClosing || !posting.entry.closing)
        .reduce((total, { line }) => total + line.debit - line.credit, 0n);
      expect([net, -net]).toContain(amount);
    }
  };
  fc.assert(fc.property(fc.array(post, { maxLength: 15 }), day, day, check), { seed: 2, numRuns: 40 });
});
