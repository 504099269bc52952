import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/formulas/evaluate";
import { entry, STARTED } from "../support/books";
import { COMMANDS, DAMAGED, verified } from "./example";

const BOOKS = verified(COMMANDS);
const NONE = { status: "no-books" };

const caller =
  (standing, dateSystem = 1900) =>
  (name, ...given) => {
    const outcome = evaluate({ standing, dateSystem }, name, given);
    return "error" in outcome ? `${outcome.error} ${outcome.message}` : outcome.result;
  };
const call = caller(BOOKS);

test.each([
  [["BALANCE", 1000], 6000],
  [["BALANCE", "bank", 46_032], 4100],
  [["BALANCE", "bank", "2026-01-09"], 5000],
  [["BALANCE", "bank", 0, 0], 6000],
  [["BALANCE", "bank", null, null], 6000],
  [["BALANCE", "bank", "", ""], 6000],
  [["BALANCE", "Sales"], 0],
  [["BALANCE", "Rent", null, "P1"], 100],
  [
    ["BALANCE", [[1000], [null], [0], ["Capital"]]],
    [[6000], [""], [""], [5000]],
  ],
  [["ACTIVITY", "Rent", "2026-01-01", "2026-02-28"], 1000],
  [["ACTIVITY", "Rent", "2026-01-01", "2026-01-31", "P1"], 0],
  [["DEBITS", "4000..6999"], 1000],
  [["CREDITS", "4000..6999"], 2000],
  [["CREDITS", 1000, "2026-02-03", "2026-02-03"], 100],
  [["FIGURE", "profit-and-loss", "netIncome"], 1000],
  [["FIGURE", "profit-and-loss", "account.4000", "2026-02-01", "2026-02-28"], 0],
  [["FIGURE", "balance-sheet", "assets", null, "2026-01-10"], 4100],
  [["FIGURE", "entry", "debit.6000", null, null, 2], 900],
  [["PRORATE", 0.1 + 0.2, "2026-01-01", 3, "2026-01-31"], 0.1],
  [
    ["PRORATE", 930, "2026-01-15", 3, 0],
    [
      [46_053, 170],
      [46_081, 310],
      [46_112, 310],
      [46_142, 140],
    ],
  ],
  [["DEPRECIATION", 1030, 100, "2026-01-15", 3, "2026-04-01", "2026-04-13"], 130],
  [
    [
      "ALLOCATE",
      100,
      [
        [1 / 3, 1 / 3],
        [null, 1 / 3],
      ],
    ],
    [
      [33.34, 33.33],
      [0, 33.33],
    ],
  ],
  [["DUEDATE", "2026-01-05", "Net 30"], 46_057],
  [["AGING", "2026-01-05", "2026-02-05"], "31-60"],
  [
    ["CHECK", "2026-02-05", [["rent"], [null], [1000]], [[0.1 + 0.2], [null], [0]], [[0], [null], [0.3]]],
    "OK",
  ],
  [["VERIFY"], true],
])("%j gives %j", (given, expected) => {
  expect(call(...given)).toEqual(expected);
});

test.each([
  [["BALANCE", "Slaes"], /^#N\/A .*Did you mean 4000 Sales/],
  [["BALANCE", 90], /^#N\/A .*"0090"/],
  [["BALANCE", [[1000], ["Zebras"]]], /^#N\/A .*Zebras/],
  [["BALANCE", [[null]]], /^#VALUE! .*blank/],
  [["BALANCE", "4000..6999"], /^#VALUE! .*WB.DEBITS and WB.CREDITS/],
  [["BALANCE", 1000, null, "P2"], /^#N\/A .*no project/],
  [["BALANCE", 1000, "2026-02-30"], /^#VALUE! .*not a date/],
  [["BALANCE", 1000, "01/02/2026"], /^#VALUE! .*could be/],
  [["BALANCE", 1000, 2026], /^#VALUE! .*not a date/],
  [["BALANCE", 1000, true], /^#VALUE! /],
  [["BALANCE", 1000, { code: "#REF!" }], /^#VALUE! .*holds an error/],
  [["ENTRIES", 1000, [[46_032, 46_033]]], /^#VALUE! .*one value/],
  [["ACTIVITY", 1000, "2026-02-01", "2026-01-31"], /^#VALUE! .*Swap/],
  [["REPORT", "horoscope"], /^#N\/A /],
  [["FIGURE", "profit-and-loss", "netincom"], /^#N\/A /],
  [["FIGURE", "profit-and-loss", "account.4001"], /^#N\/A /],
  [["FIGURE", "profit-and-loss", "account.1000"], /^#N\/A /],
  [["PRORATE", 10.005, "2026-01-01", 3], /^#VALUE! .*finer than 0.01/],
  [["PRORATE", "#DIV/0!", "2026-01-01", 3], /^#VALUE! /],
  [["PRORATE", 10, 0, 3], /^#VALUE! .*blank/],
  [["PRORATE", 10, "2026-01-01", 1.5], /^#VALUE! .*whole number/],
  [["DEPRECIATION", 100, 101, "2026-01-01", 3, 0, 0], /^#VALUE! .*salvage/],
  [["ALLOCATE", 10, [[2, -1]]], /^#VALUE! .*weights/],
  [["ALLOCATE", 10, [[1, 1], [1]]], /^#VALUE! .*block/],
  [["DUEDATE", "2026-01-05", "soon"], /^#VALUE! .*Net 30/],
  [["AGING", "2026-01-05", null], /^#VALUE! .*blank/],
  [["CHECK", "2026-02-05", [[1000, 6000]], [[1]], [[0, 1]]], /^#VALUE! .*as many cells/],
])("%j is an error", (given, expected) => {
  expect(call(...given)).toMatch(expected);
});

test("ENTRIES brings the balance forward, and ends at the account's balance", () => {
  expect(call("ENTRIES", "Rent", "2026-02-01")).toEqual([
    ["Date", "Entry", "Account", "Memo", "Debit", "Credit", "Balance"],
    [46_054, "", "", "Balance brought forward", "", "", 0],
    [46_056, 5, "6000 Rent", "=Shed", 100, "", 100],
  ]);
  expect(call("ENTRIES", [[1000], ["Bank"]]).map((row) => row[6])).toEqual([
    "Balance",
    5000,
    4100,
    6100,
    6000,
  ]);
  expect(call("ENTRIES", "0090")).toHaveLength(1);
});

test("REPORT is a rectangle of text and numbers", () => {
  const rows = call("REPORT", "trial-balance");
  expect(new Set(rows.map((row) => row.length)).size).toBe(1);
  expect(new Set(rows.flat().map((cell) => typeof cell))).toEqual(new Set(["string", "number"]));
  expect(rows.find((row) => row.join().includes("Bank"))).toContain(6000);
});

test("CHECK gives every reason", () => {
  const reasons = call("CHECK", "2026-01-05", [["Rnet", 1000]], [[10.01, 0]], [[0, 10]]);
  expect(reasons).toMatch(/closed through January 31.*Did you mean 6000 Rent.*Debits exceed credits by 0.01/);
});

test("a total that a cell can't hold exactly is an error", () => {
  const largest = entry("2026-01-02", "1000", "3000", "9999999999999.99");
  expect(caller(verified([...STARTED, largest]))("BALANCE", 1000)).toBe(9_999_999_999_999.99);
  expect(caller(verified([...STARTED, largest, largest]))("BALANCE", 1000)).toMatch(/^#VALUE! .*15 digits/);
});

test("serial numbers follow a 1904 workbook, in and out", () => {
  const in1904 = caller(BOOKS, 1904);
  expect(in1904("BALANCE", 1000, 46_032 - 1462)).toBe(4100);
  expect(in1904("DUEDATE", "2026-01-05", "Net 30")).toBe(46_057 - 1462);
  expect(in1904("DUEDATE", "1903-01-05", "Net 30")).toMatch(/^#VALUE! .*1904/);
});

test("splits are in the currency's smallest unit, or in cents without books", () => {
  const inYen = caller(verified([{ do: "create", name: "Co", currency: "JPY" }]));
  expect(inYen("ALLOCATE", 100, [[1, 1, 1]])).toEqual([[34, 33, 33]]);
  expect(caller(NONE)("ALLOCATE", 100, [[1, 1, 1]])).toEqual([[33.34, 33.33, 33.33]]);
});

describe.each([
  "BALANCE",
  "ACTIVITY",
  "NET",
  "DEBITS",
  "CREDITS",
  "ENTRIES",
  "LINES",
  "REPORT",
  "FIGURE",
  "CHECK",
  "CHECKPOINT",
])("%s", (name) => {
  test("is an error on books that don't verify, and without books", () => {
    expect(caller(DAMAGED)(name, 1000)).toMatch(/^#VALUE! The books don't verify. Journal, row 7/);
    expect(caller(NONE)(name, 1000)).toMatch(/^#N\/A .*no books/);
  });
});

test("VERIFY is false on damaged books, where the date functions still answer", () => {
  expect(caller(DAMAGED)("VERIFY")).toBe(false);
  expect(caller(DAMAGED)("AGING", "2026-01-05", "2026-01-05")).toBe("current");
  expect(caller(NONE)("VERIFY")).toMatch(/^#N\/A /);
});

test("CHECKPOINT names the Journal's length and last hash", () => {
  const { rows, hash } = BOOKS.checkpoint;
  expect(call("CHECKPOINT")).toBe(`WB-${rows}-${hash.slice(-64)}`);
});
