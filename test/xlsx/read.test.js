import ExcelJS from "exceljs";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { UnreadableFile } from "../../src/values/unreadable";
import { readWorkbook } from "../../src/xlsx/read";
import { SheetReader } from "../../src/xlsx/read-cells";
import { shiftFormula } from "../../src/xlsx/shared-formula";
import { writeWorkbook } from "../../src/xlsx/write";
import { XmlScanner } from "../../src/xlsx/xml-scanner";
import { convert, testWithLibreOffice } from "../support/libreoffice";
import { handMade, lists, statement } from "./samples";

const rowsOf = (...sheet) => readWorkbook(handMade(...sheet)).sheets[0].rows;
const ONE_CELL = "<row><c><v>1</v></c></row>";

describe("files from other programs", () => {
  test.each([true, false])("exceljs, with shared strings: %s", async (useSharedStrings) => {
    const book = new ExcelJS.Workbook();
    book.properties.date1904 = true;
    const sheet = book.addWorksheet("A & B");
    sheet.addRow([
      { richText: [{ text: "Ri", font: { bold: true } }, { text: "ch " }] },
      true,
      { error: "#N/A" },
    ]);
    sheet.getCell("B3").value = new Date("1904-01-11");
    sheet.fillFormula("A4:A5", "B3+$B$3", [20, 10]);
    const rows = [
      ["Rich ", true, "#N/A"],
      [],
      ["", 10],
      [{ formula: "=B3+$B$3", value: 20 }],
      [{ formula: "=B4+$B$3", value: 10 }],
    ];
    const file = await book.xlsx.writeBuffer({ useSharedStrings });
    expect(readWorkbook(file)).toEqual({ dateSystem: 1904, sheets: [{ name: "A & B", rows }] });
  });

  test("strings: runs, phonetic guides, entities and escapes", () => {
    const strings = `<si/><si><r><t>東</t></r><r><t>京</t></r><rPh sb="0"><t>トウ</t></rPh><phoneticPr/></si>
      <si><t>&lt;&#65;&#x1F9FE;&amp;lt;_x000D__x005F_x000A_\r\n</t></si>`;
    const cells = [0, 1, 2].map((index) => `<c t="s"><v>${index}</v></c>`).join("");
    const inline = '<c t="inlineStr"><is><r><t>a</t></r><r><t> b</t></r></is></c>';
    expect(rowsOf(`<row>${cells}${inline}</row>`, { strings })).toEqual([
      ["", "東京", "<A🧾&lt;\r_x000A_\n", "a b"],
    ]);
  });

  test("hidden sheets and the record of a calculation", () => {
    const links = (...kinds) =>
      `<Relationships>${kinds.map((kind) => `<Relationship Id="${kind}" Type="t/${kind}" Target="s.xml"/>`).join("")}</Relationships>`;
    const parts = {
      "xl/w.xml":
        '<workbook><sheets><sheet name="S" state="veryHidden" r:id="worksheet"/></sheets></workbook>',
      "xl/_rels/w.xml.rels": links("worksheet", "calcChain"),
    };
    expect(readWorkbook(handMade(ONE_CELL, { parts }))).toEqual({
      dateSystem: 1900,
      hasCalculationChain: true,
      sheets: [{ name: "S", rows: [[1]], isHidden: true }],
    });
  });

  test("cell types", () => {
    const cells = `<c t="n"><v>-1.5E-2</v></c><c t="b"><v>0</v></c><c t="d"><v>2026-01-31T12:00:00Z</v></c>
      <c t="str"><f>A1&amp;""</f><v>007</v></c><c t="e"><f>1/0</f><v>#DIV/0!</v></c><c><f>A1</f><v/></c><c s="1"/>`;
    const formulas = [
      { formula: '=A1&""', value: "007" },
      { formula: "=1/0", value: "#DIV/0!" },
      { formula: "=A1", value: "", hasNoResult: true },
    ];
    expect(rowsOf(`<row>${cells}</row>`)).toEqual([[-0.015, false, 46053.5, ...formulas]]);
  });

  test.each(["/xl/s.xml", "../xl/S.xml", "./s.xml"])("the relationship target %s", (target) => {
    expect(rowsOf(ONE_CELL, { target, level: 0 })).toEqual([[1]]);
  });

  test("prefixes, quotes, comments and missing addresses, wherever the XML is cut into pieces", () => {
    const xml = strToU8(`\ufeff<?xml version="1.0"?><x:worksheet xmlns:x="a>b"><x:sheetData><x:row r = '2' >
      <!-- <c><v>9</v></c> --><x:c r='B2'><x:v>1.25</x:v></x:c ><x:c t='str'><x:v>é<![CDATA[<&>]]></x:v></x:c>
      </x:row><x:row><x:c><x:v>3</x:v></x:c></x:row></x:sheetData><xm:f>A1</xm:f></x:worksheet>`);
    for (let size = 1; size <= xml.length; size++) {
      const reader = new SheetReader({ strings: [], dateSystem: 1900, cellCount: 0, filledCount: 0 });
      const scanner = new XmlScanner(reader);
      for (let at = 0; at < xml.length; at += size) scanner.push(xml.subarray(at, at + size));
      scanner.end();
      expect(reader.rows).toEqual([[], ["", 1.25, "é<&>"], [3]]);
    }
  });

  test("a shared formula moves only its relative references", () => {
    const formula = `LOG10(Z1)+$A1+A$1+SUM(A:A,1:1)+'Q1 A1'!A1&"A1"&Tax_A1`;
    expect(shiftFormula(formula, 2, 1)).toBe(`LOG10(AA3)+$A3+B$1+SUM(B:B,3:3)+'Q1 A1'!B3&"A1"&Tax_A1`);
  });
});

describe("files that can't be read", () => {
  const good = writeWorkbook([statement, lists]);

  /** The file, with its directory claiming another size for the sheet. */
  function claiming(size, rows) {
    const file = Buffer.from(handMade(rows));
    file.writeUInt32LE(size, file.lastIndexOf("xl/s.xml") - 46 + 24);
    return file;
  }

  const startingAt = (path) =>
    zipSync({
      "_rels/.rels": strToU8(
        `<Relationships><Relationship Type="t/officeDocument" Target="${path}"/></Relationships>`,
      ),
    });

  const compound = (name) =>
    Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(name, "utf16le")]);

  test.each([
    ["an empty file", () => new Uint8Array(), /is empty/],
    ["text", () => strToU8("Date,Amount"), /not an \.xlsx/],
    ["another zip", () => zipSync({ "a.txt": strToU8("a") }), /not an \.xlsx/],
    ["a zipped workbook", () => zipSync({ "Books.XLSX": good }), /Unzip it/],
    ["a document", () => handMade("", { parts: { "xl/w.xml": "<w:document/>" } }), /not an \.xlsx/],
    ["an .ods", () => zipSync({ "content.xml": strToU8("a") }), /OpenDocument/],
    ["a Numbers file", () => zipSync({ "Index/Document.iwa": strToU8("a") }), /Export To > Excel/],
    ["an .xlsb", () => startingAt("xl/workbook.bin"), /Binary Workbook/],
    ["a Word document", () => startingAt("word/document.xml"), /Word document/],
    ["half a file", () => good.subarray(0, good.length / 2), /cut off/],
    ["an encrypted file", () => compound("EncryptedPackage"), /without the password/],
    ["too large a file", () => new Uint8Array(201 * 2 ** 20), /200 MB/],
    ["a claim of 3 GB", () => claiming(3 * 2 ** 30, ONE_CELL), /2 GB/],
    ["more than it claims", () => claiming(100, ONE_CELL.repeat(1000)), /more than it claims/],
    ["a cell given twice", () => handMade('<row><c r="A1"/><c r="A1"/></row>'), /damaged/],
    ["a missing string", () => handMade('<row><c t="s"><v>3</v></c></row>'), /damaged/],
    ["a false number", () => handMade("<row><c><v>1.2.3</v></c></row>"), /damaged/],
    ["a missing sheet", () => handMade("", { target: "gone.xml" }), /damaged/],
    ["unfinished XML", () => handMade("", { parts: { "xl/s.xml": "<worksheet><sheetData>" } }), /damaged/],
  ])("%s", (_name, make, message) => {
    expect(() => readWorkbook(make())).toThrow(message);
  });

  test("low memory is not taken for damage", () => {
    const inflate = () => {
      throw new RangeError("Array buffer allocation failed");
    };
    expect(() => readWorkbook(good, { inflate })).toThrow(/enough free memory/);
  });

  testWithLibreOffice("an old .xls", async () => {
    const file = await convert(good, "xls");
    expect(() => readWorkbook(file)).toThrow(/old \.xls format/);
  });

  function outcomeOf(file) {
    try {
      return readWorkbook(file);
    } catch (error) {
      expect(error).toBeInstanceOf(UnreadableFile);
      return undefined;
    }
  }

  test("a damaged byte is refused or harmless, never misread", () => {
    const expected = readWorkbook(good);
    const property = fc.property(fc.nat(good.length - 1), fc.nat(255), (at, byte) => {
      expect(outcomeOf(good.with(at, byte)) ?? expected).toEqual(expected);
    });
    fc.assert(property, { seed: 2, numRuns: 600 });
  });

  test("damaged XML gives cells or a message", () => {
    const parts = unzipSync(good);
    const junk = fc.string({ unit: fc.constantFrom(..."<>/\"'=&;!?-[ 9Ac") });
    const paths = fc.constantFrom(...Object.keys(parts));
    const property = fc.property(paths, fc.nat(), fc.nat(20), junk, (path, position, length, text) => {
      const xml = strFromU8(parts[path]);
      const at = position % xml.length;
      const outcome = outcomeOf(
        zipSync({ ...parts, [path]: strToU8(xml.slice(0, at) + text + xml.slice(at + length)) }),
      );
      expect(outcome?.sheets.length ?? 0).toBeLessThanOrEqual(2);
    });
    fc.assert(property, { seed: 3, numRuns: 250 });
  });
});
