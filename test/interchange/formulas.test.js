import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { withResults } from "../../src/interchange/formulas/results";
import { isUnusable, whyUnusable } from "../../src/interchange/formulas/unusable";
import { openFile } from "../../src/interchange/open-file";
import { valueOf } from "../../src/values/cell";
import { readWorkbook } from "../../src/xlsx/read";
import { writeWorkbook } from "../../src/xlsx/write";
import { plainSheet } from "../xlsx/samples";
import { balancesOf, imported } from "./importing";

const stored = (formula, value = 0) => ({ formula, value });
const missing = (formula) => ({ formula, value: "", hasNoResult: true });

const BANK = { name: "Jo's bank", rows: [[0.1, stored("=0.2"), "Rent", "#N/A"]] };

/** The values of a sheet of one column. */
function valuesOf(cells, { others = [], hasCalculationChain } = {}) {
  const sheets = [{ name: "Report", rows: cells.map((cell) => [cell]) }, ...others];
  const [report] = withResults({ dateSystem: 1900, sheets, hasCalculationChain }).sheets;
  return report.rows.map(([cell]) => valueOf(cell));
}

describe("a formula stored with the result 0", () => {
  it.each([
    ["=1201.00", 1201],
    ["=-45.10", -45.1],
    ["=1.5E3", 1500],
    ["=+$A$2", 7],
    ["=((A2)+(A3))-(0.3)", 8.7],
    ["=10-A2-A3", 1],
    ["=2+-A2*A3/4", -1.5],
    ["=A2*10%", 0.7],
    ["=ROUND(1.005, 2)+ABS(-1)", 2.01],
    ["=ROUND(-1250,-2)", -1300],
    ["=SUM(A2:A9,1)", 10],
    ["=Z99", 0],
    ["=SUM('Jo''s bank'!A1:C1)", 0.3],
    ["=SUM('JO''S BANK'!B:B)", 0.2],
    ["='Jo''s bank'!C1", "Rent"],
    ['="0012"', "0012"],
  ])("%s is %s", (formula, result) => {
    expect(valuesOf([stored(formula), 7, stored("=2")], { others: [BANK] })[0]).toBe(result);
  });

  it.each([
    "=VLOOKUP(A2,B:C,2)",
    "=A2^2",
    "=A2/0",
    "=A2 A3",
    "=(A2",
    "=(A2,A3)",
    "=A2:A3",
    "=Rate*A2",
    "=Gone!A1",
    "=[1]Report!A2",
    "=SUBTOTAL(1,A2:A3)",
    "='Jo''s bank'!C1+1",
    "=SUM('Jo''s bank'!A1:D1)",
    "=A1+1",
    "=SUM(A:A)",
  ])("%s is unusable, and so is what depends on it", (formula) => {
    const [value, , , dependent] = valuesOf([stored(formula), 7, 2, stored("=A1+1")], { others: [BANK] });
    expect(whyUnusable(value)).toContain(`The formula ${formula} was saved without its result`);
    expect([value, dependent].map(isUnusable)).toEqual([true, true]);
  });

  it("counts no subtotal twice", () => {
    const cells = [
      1,
      2,
      stored("=SUBTOTAL(9,A1:A2)"),
      4,
      stored("=SUBTOTAL(109,A1:A4)"),
      stored("=SUM(A1:A4)"),
    ];
    expect(valuesOf(cells)).toEqual([1, 2, 3, 4, 7, 10]);
  });

  it("follows a long chain of balances, and a total with a bracket for each line", () => {
    const length = 20_000;
    const chain = Array.from({ length }, (_, row) => stored(`=A${row + 2}+0.01`));
    expect(valuesOf(chain)[0]).toBe(200);
    expect(valuesOf([stored(`=${"(".repeat(1000)}0${")+(A2)".repeat(1000)}`), 0.1])[0]).toBe(100);
  });

  it("extends a running sum down a long sheet", () => {
    const rows = Array.from({ length: 5000 }, (_, row) => [0.01, stored(`=SUM(A$1:A${row + 1})`)]);
    const [sheet] = withResults({ dateSystem: 1900, sheets: [{ name: "S", rows }] }).sheets;
    expect(sheet.rows.at(-1)[1].value).toBe(50);
  });

  it("gives a number, a text or a refusal, whatever is typed", () => {
    const unit = fc.constantFrom(..."+-*/%(),:!\"' .1", "A2", "A1", "SUM(", "ROUND(", "SUBTOTAL(9,", "1E300");
    const property = fc.property(fc.string({ unit }), (text) => {
      const [value] = valuesOf([stored(`=${text}`), 7]);
      expect(typeof value === "string" || Number.isFinite(value)).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe("a zero that can't be worked out", () => {
  const lookUp = stored("=IF(A9>0,A9,0)");

  it("stands where the workbook was calculated", () => {
    expect(valuesOf([lookUp, stored("=2+3", 5)])).toEqual([0, 5]);
    expect(valuesOf([lookUp, 5, stored("=SUM(A1:A2)", 5)])).toEqual([0, 5, 5]);
    expect(valuesOf([lookUp, "0", stored("=A2", "0")], { hasCalculationChain: true })).toEqual([0, "0", "0"]);
    const filtered = [lookUp, 4, stored("=SUBTOTAL(9,A2)")];
    expect(valuesOf(filtered, { hasCalculationChain: true })).toEqual([0, 4, 0]);
  });

  it.each([
    ["no formula has a result", [lookUp]],
    ["only a text has a result", [lookUp, stored('="Sale "&"A"', "Sale A"), stored('="B"', "B")]],
    ["no other result can be checked", [lookUp, stored("=MAX(5,0)", 5)]],
    ["a total shows that it is no zero", [lookUp, stored("=2+3", 5), stored("=SUM(A1:A2)", 905)]],
    ["another zero is false", [lookUp, stored("=2+3", 5), stored("=4")]],
    ["it has no result at all", [missing(lookUp.formula), stored("=2+3", 5)]],
  ])("is unusable where %s", (_, cells) => {
    expect(isUnusable(valuesOf(cells)[0])).toBe(true);
  });
});

it("imports a trial balance whose every amount is such a formula", () => {
  const rows = [
    ["Trial Balance"],
    ["As of December 31, 2025"],
    ["Account", "Debit", "Credit"],
    ["Checking", stored("=1201.10"), ""],
    ["Sales", "", stored("=B4")],
    ["TOTAL", stored("=(B4)+(B5)"), stored("=SUM(C4:C5)")],
  ];
  const { tables } = openFile("a.xlsx", writeWorkbook([plainSheet("TB", rows)]), { readWorkbook });
  const books = imported({ TB: tables.sheets[0].rows });
  expect(balancesOf(books)).toEqual({ Checking: "1201.10", Sales: "-1201.10" });
});
