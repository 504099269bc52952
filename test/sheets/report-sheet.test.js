import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { REPORTS, runReport } from "../../src/reports/catalog";
import { reportSheet } from "../../src/sheets/report-sheet";
import { readStamp } from "../../src/sheets/report-stamp";
import { sampleCompany } from "../../src/starters/sample";
import { isFormula } from "../../src/values/cell";
import { readWorkbook } from "../../src/xlsx/read";
import { writeWorkbook } from "../../src/xlsx/write";
import { ASKED_OF } from "../books/random/run";
import { EXAMPLE } from "../reports/example";
import { account, entry, journalAfter, STARTED } from "../support/books";
import { resave, testWithLibreOffice } from "../support/libreoffice";

const tipOf = (commands) => journalAfter([commands]).tip;
const example = tipOf(EXAMPLE);
const sheetOf = (request, tip = example) => reportSheet(runReport(tip.books, request), tip);
const rowOf = (sheet, label) => sheet.rows.find(([first]) => first === label);

/** A general ledger with a subtotal for each of that many accounts, of 0.10 each. */
function ledgerOf(count) {
  const codes = Array.from({ length: count }, (_, index) => `E${index}`);
  const commands = codes.flatMap((code) => [
    account(code, code, "expense"),
    entry("2026-01-01", code, "1000", "0.10"),
  ]);
  return sheetOf({ name: "general-ledger" }, tipOf([...STARTED, ...commands]));
}

test("a statement has its title block, and totals that are formulas with stored values", () => {
  const sheet = sheetOf({ name: "profit-and-loss" });
  expect(sheet.name).toBe("Profit and loss 2026-02-28");
  expect(sheet.rows.slice(0, 4).flat()).toEqual([
    "Example Co",
    "Profit and Loss",
    "For the two months ended February 28, 2026",
    "Amounts in USD",
  ]);
  expect(rowOf(sheet, "Total expenses")[1]).toEqual({ formula: "=ROUND(SUM(B14:B15),2)", value: 845.1 });
  expect(rowOf(sheet, "Net income (loss)")[1]).toEqual({ formula: "=ROUND(B10-B16,2)", value: -544.85 });
  expect(sheet.styles.at(-2).style).toEqual({ ruleAbove: "single", ruleBelow: "double" });
  expect(sheet).toMatchObject({ frozenRows: 8, print: { landscape: false, titleRows: 8 } });
});

test("a column of totals or of changes is formulas across", () => {
  expect(rowOf(sheetOf({ name: "profit-and-loss-by-month" }), "4000 Sales")[3].formula).toBe(
    "=ROUND(SUM(B10:C10),2)",
  );
  expect(rowOf(sheetOf({ name: "profit-and-loss-comparison" }), "4000 Sales")[3]).toEqual({
    formula: "=ROUND(B10-C10,2)",
    value: -399.75,
  });
});

test("the stamp at its foot makes the same statement again, whatever it is of", () => {
  const tip = tipOf([...EXAMPLE, account("a/b", "Owner's, layout 9 [x]", "asset")]);
  for (const request of [
    { name: "balance-sheet" },
    { name: "entry", of: "rent" },
    { name: "general-ledger", of: "Owner's, layout 9 [x]" },
  ]) {
    const sheet = sheetOf(request, tip);
    const stamp = readStamp(readWorkbook(writeWorkbook([sheet])).sheets[0].rows);
    expect(stamp).toMatchObject({
      request,
      checkpoint: tip.checkpoint,
      layout: request.name === "general-ledger" ? 2 : 1,
      lastRow: sheet.rows.length,
    });
    expect(sheetOf(stamp.request, tip)).toEqual(sheet);
  }
  expect(readStamp([["Example Co"], ["Balance Sheet"]])).toBeUndefined();
});

test("a total stays within Excel's limits on formulas", () => {
  const { formula, value } = ledgerOf(300).rows.at(-4)[5];
  expect(value).toBe(30);
  expect(formula.split("+").map((term) => term.match(/F\d+/g).length)).toEqual([255, 46]);
  expect(ledgerOf(1500).rows.at(-4)[5]).toBe(150);
});

test("an amount that a cell's number would round is written in full as text", () => {
  const most = entry("2026-01-01", "1000", "3000", "9999999999999.99");
  const sheet = sheetOf({ name: "balance-sheet" }, tipOf([...STARTED, most, most]));
  expect(rowOf(sheet, "Total assets")[1]).toBe("19,999,999,999,999.98");
  expect(sheet.columns[1].width).toBeGreaterThan(21);
});

/** LibreOffice trusts a formula's stored result, and calculates only those that have none. */
function withoutResults(workbook) {
  const parts = Object.entries(unzipSync(workbook)).map(([path, bytes]) => [
    path,
    strFromU8(bytes).replace(/<\/f><v>[^<]*<\/v>/g, "</f>"),
  ]);
  expect(parts.join()).not.toMatch(/<\/f>(?!<\/c>)/);
  return zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)])));
}

testWithLibreOffice("LibreOffice works out every formula to its stored value", async () => {
  const tip = tipOf(sampleCompany());
  const requests = REPORTS.flatMap(({ name }) =>
    (ASKED_OF[name]?.(tip.books, "2025-01-01").slice(0, 1) ?? [undefined]).map((of) => ({ name, of })),
  );
  const sheets = [...requests.map((request) => sheetOf(request, tip)), { ...ledgerOf(300), name: "Long" }];
  const calculated = readWorkbook(await resave(withoutResults(writeWorkbook(sheets)))).sheets;
  const resultsOf = ({ rows }) =>
    rows
      .flat()
      .filter(isFormula)
      .map(({ value }) => value);
  // Some reports, such as the list of locks, have nothing to add up.
  expect(sheets.flatMap(resultsOf).length).toBeGreaterThan(sheets.length);
  sheets.forEach((sheet, index) => {
    expect(resultsOf(calculated[index])).toEqual(resultsOf(sheet));
  });
});
