import ExcelJS from "exceljs";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { readSheet } from "read-excel-file/node";
import { expect, test } from "vitest";
import { readWorkbook } from "../../src/xlsx/read";
import { writeWorkbook } from "../../src/xlsx/write";
import { resave, testWithLibreOffice } from "../support/libreoffice";
import { AWKWARD_TEXTS, lists, plainSheet, statement } from "./samples";

const partOf = (file, path) => strFromU8(unzipSync(file)[path]);
const inExcelJs = (file) => new ExcelJS.Workbook().xlsx.load(Buffer.from(file));

test("another library sees the values, styles and settings", async () => {
  const [sheet, hidden] = (await inExcelJs(writeWorkbook([statement, lists]))).worksheets;
  expect([sheet.name, hidden.state]).toEqual(["Owner's P&L", "hidden"]);
  expect(sheet.getCell("C2").value).toEqual(new Date("2026-01-31"));
  expect(sheet.getCell("B4").value).toEqual({ formula: "SUM(B2:B3)", result: 1000.25 });
  expect(sheet.getCell("B1").style).toMatchObject({
    font: { bold: true, color: { argb: "FFFFFFFF" } },
    fill: { fgColor: { argb: "FF1F3864" } },
    alignment: { horizontal: "right" },
    numFmt: "#,##0.00_);(#,##0.00)",
  });
  expect(sheet.getCell("A3").alignment).toEqual({ horizontal: "left", indent: 1 });
  const rules = ["B2", "B3", "B4"].map((address) => sheet.getCell(address).border ?? {});
  expect(rules.map(({ top, bottom }) => [top?.style, bottom?.style])).toEqual([
    ["thin", undefined],
    [undefined, undefined],
    [undefined, "double"],
  ]);
  expect(sheet.getColumn(1).width).toBeCloseTo(30.71);
  expect(sheet.views[0]).toMatchObject({ state: "frozen", ySplit: 1, showGridLines: false });
  expect(sheet.autoFilter).toBe("A1:C4");
  expect(sheet.sheetProtection).toMatchObject({ sheet: true, autoFilter: true, formatColumns: true });
  expect(sheet.getCell("A2").dataValidation.formulae).toEqual(["'Lists'!$A$1:$A$2"]);
  expect(sheet.pageSetup).toMatchObject({ orientation: "landscape", fitToPage: true, printTitlesRow: "1:1" });
  expect(sheet.headerFooter.oddFooter).toContain('"3 R&&D&R');
});

test("read-excel-file sees the same rows", async () => {
  const rows = await readSheet(Buffer.from(writeWorkbook([statement, lists])));
  expect(rows.slice(1)).toEqual([
    ["Sales", 1200.5, new Date("2026-01-31")],
    ["Returns", -200.25, null],
    ["Net sales", 1000.25, null],
  ]);
});

test("a sheet's elements come in the schema's order", () => {
  const xml = partOf(writeWorkbook([statement, lists]), "xl/worksheets/sheet1.xml");
  const order = `sheetPr dimension sheetViews sheetFormatPr cols sheetData sheetProtection autoFilter
    dataValidations pageMargins pageSetup headerFooter`.split(/\s+/);
  const tags = [...xml.matchAll(/<(\w+)/g)].map(([, name]) => name);
  expect(tags.filter((name) => order.includes(name))).toEqual(order);
});

test("a hidden sheet is never the active one", () => {
  expect(partOf(writeWorkbook([statement, lists]), "xl/workbook.xml")).toContain('activeTab="0"');
  expect(partOf(writeWorkbook([lists, statement]), "xl/workbook.xml")).toContain('activeTab="1"');
});

test.each([
  ...["=A1", "+1", "-x", "'x", "0010", "1e5", "true", "#N/A", "Jan 5", "(5)", "$5", "5 pm"].map((t) => [
    t,
    true,
  ]),
  ...["Rent", "Invoice 12", "May"].map((text) => [text, false]),
])("the text %s is guarded against being re-read on edit: %s", (text, isGuarded) => {
  const styles = partOf(writeWorkbook([plainSheet("S", [[text]])]), "xl/styles.xml");
  expect(styles.includes('quotePrefix="1"')).toBe(isGuarded);
});

test("what Excel would have to repair is not written", () => {
  for (const names of [["a/b"], [""], ["x".repeat(32)], ["Books", "BOOKS"], []]) {
    expect(() => writeWorkbook(names.map((name) => plainSheet(name, [])))).toThrow(RangeError);
  }
  for (const rows of [[[NaN]], [["x".repeat(32_768)]], new Array(1_048_577).fill([])]) {
    expect(() => writeWorkbook([plainSheet("S", rows)])).toThrow(RangeError);
  }
});

test("thousands of styled areas share their formats", () => {
  const rows = Array.from({ length: 20_000 }, (_, row) => [row]);
  const styles = rows.map((_, row) => ({
    area: { row, column: 0, rows: 1, columns: 1 },
    style: { bold: true },
  }));
  const file = writeWorkbook([{ ...plainSheet("S", rows), styles }]);
  expect(partOf(file, "xl/styles.xml")).toContain('<cellXfs count="2">');
  expect(readWorkbook(file).sheets[0].rows).toEqual(rows);
});

test("any cells come back as they were written", () => {
  const pieces = fc.constantFrom(
    "_",
    "x",
    "000D",
    "_x0041",
    "\r",
    "\n",
    "\0",
    " ",
    "&",
    "<",
    "\ud800",
    "\ufeff",
    "é",
  );
  const text = fc.oneof(fc.string({ unit: pieces }), fc.string({ unit: "binary" }));
  const cents = fc.integer().map((amount) => amount / 100);
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  const value = fc.oneof(text, cents, number, fc.boolean(), fc.constant("#N/A"));
  const cell = fc.oneof(value, fc.record({ formula: text.map((body) => `=${body}`), value }));
  const grid = fc.array(fc.array(cell).map((row) => [...row, "end"]));
  const property = fc.property(grid, (rows) => {
    expect(readWorkbook(writeWorkbook([plainSheet("S", rows)])).sheets[0].rows).toEqual(rows);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

const tabled = {
  ...plainSheet("Tabled", [["Heading"], ["Code", "R&D <x>"], ["0010", 5]]),
  table: { name: "Lines", area: { row: 1, column: 0, rows: 2, columns: 2 } },
};

test("another library sees a table, with a column for each header", async () => {
  const [sheet] = (await inExcelJs(writeWorkbook([tabled]))).worksheets;
  expect(sheet.getTable("Lines").table).toMatchObject({
    tableRef: "A2:B3",
    columns: [{ name: "Code" }, { name: "R&D <x>" }],
  });
});

testWithLibreOffice("a LibreOffice re-save keeps every cell, and a table", async () => {
  const texts = plainSheet(
    "Texts",
    AWKWARD_TEXTS.map((text) => [text]),
  );
  const file = await resave(writeWorkbook([statement, lists, texts, tabled]));
  const { sheets } = readWorkbook(file);
  expect(sheets.map(({ name }) => name)).toEqual(["Owner's P&L", "Lists", "Texts", "Tabled"]);
  expect(partOf(file, "xl/tables/table1.xml")).toMatch(/displayName="Lines" ref="A2:B3"/);
  expect(sheets[0].rows).toEqual(statement.rows.with(1, ["Sales", 1200.5, 46053]));
  expect(sheets[2].rows).toEqual(texts.rows);
});
