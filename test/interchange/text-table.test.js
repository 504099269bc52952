import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { tableOfText } from "../../src/interchange/text-table";
import { UnreadableFile } from "../../src/values/unreadable";

const rowsOf = (...lines) => tableOfText("a.csv", lines.join("\r\n")).sheets[0].rows;
const HEADINGS = "Date,Description,Amount";

describe("quotation marks", () => {
  it.each([
    ['"Heron Deli" ', "Heron Deli"],
    ['"Zelle for "pipe"; Conf# 12"', 'Zelle for "pipe"; Conf# 12'],
    ['"Big" sale', '"Big" sale'],
    ['3" pipe', '3" pipe'],
    ['"3"" pipe, bent"', '3" pipe, bent'],
    [' "Birch, A"', "Birch, A"],
    ['"12 Main St, Apt 4\nTown, ST"', "12 Main St, Apt 4\nTown, ST"],
    ['="0012"', "0012"],
    ['"=""0012"""', "0012"],
    ['=""', ""],
    ["=A1", "=A1"],
  ])("%s is one cell", (typed, cell) => {
    expect(rowsOf(HEADINGS, `2026-03-16,${typed},"-14.20" `, '2026-03-17,"Rent",-5').slice(1)).toEqual([
      ["2026-03-16", cell, "-14.20"],
      ["2026-03-17", "Rent", "-5"],
    ]);
  });

  it.each([
    ["at the end of the file", '2026-03-16,"Deli,-14.20', "2026-03-17,Rent,-5"],
    ["before a quoted cell on a later row", '2026-03-16,"Deli,-14.20', '2026-03-17,"Rent",-5'],
    ["before a quoted cell on its own row", '2026-03-16,"Deli,"-14.20"', "2026-03-17,Rent,-5"],
    ["before inches", '2026-03-16,"Deli,-14.20', '2026-03-17,Pipe 3",-5'],
    ["as a ditto mark", '2026-03-16,",-14.20', '2026-03-17,",-5'],
  ])("refuses one that is left open %s", (_, ...lines) => {
    expect(() => rowsOf(HEADINGS, ...lines)).toThrow("a.csv, row 2: a quotation mark is not closed");
  });

  it("refuses a stray one that moves the amount to another column", () => {
    expect(() => rowsOf(HEADINGS, '2026-03-16,"For "pipe", 12",-5')).toThrow(/row 2: .* two columns/);
  });
});

describe("the separator", () => {
  const TABLES = {
    "unfamiliar headings and decimal commas": [
      ["Boekdag", "Naam, plaats", "Bedrag"],
      ["01.03.2026", "Bakker, Delft", "-1.204,50"],
    ],
    "no headings": [["01.03.2026", "Bakker", "-4,50"]],
    "a title, and no dates": [["Saldi, per rekening, 2026"], ["Kas", "1.204,50"], ["Omzet", "-1.204,50"]],
    "no figures": [
      ["Rekening", "Soort"],
      ["Kas, klein", "Activa"],
    ],
  };

  it.each(Object.entries(TABLES))("is found with %s", (_, rows) => {
    for (const separator of [";", "\t", "|"]) {
      expect(rowsOf(...rows.map((row) => row.join(separator)))).toEqual(rows);
    }
  });

  it("is not one that only stands in the descriptions", () => {
    expect(rowsOf("03/01/2026,Zelle; Conf; 1234567890123,-5")).toEqual([
      ["03/01/2026", "Zelle; Conf; 1234567890123", "-5"],
    ]);
  });

  it("is the one that a sep= line names, and rows count from the next", () => {
    expect(rowsOf("sep=^", "Date,Amount^b")).toEqual([["Date,Amount", "b"]]);
  });
});

describe("any text", () => {
  const junk = fc.string({ unit: fc.constantFrom(...'",;\t|\n a1') });

  it("comes back as it was written, when it was quoted properly", () => {
    const body = fc.array(fc.tuple(junk, junk, junk));
    const property = fc.property(body, fc.constantFrom(",", ";", "\t", "|"), (rows, delimiter) => {
      const table = [HEADINGS.split(","), ...rows];
      expect(rowsOf(Papa.unparse(table, { delimiter }))).toEqual(table);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it("gives a message, or loses no row that the damage didn't touch", () => {
    const lines = Array.from(
      { length: 9 },
      (_, at) => `2026-03-1${at},${at % 3 ? "Rent" : '"A, B"'},-${at}.50`,
    );
    const property = fc.property(fc.nat(8), fc.nat(25), fc.nat(5), junk, (row, at, length, text) => {
      const damaged = lines.with(row, lines[row].slice(0, at) + text + lines[row].slice(at + length));
      let rows;
      try {
        rows = rowsOf(HEADINGS, ...damaged);
      } catch (error) {
        expect(error).toBeInstanceOf(UnreadableFile);
        return;
      }
      const untouched = Papa.parse(lines.toSpliced(row, 1).join("\n")).data;
      expect(rows).toEqual(expect.arrayContaining(untouched));
    });
    fc.assert(property, { seed: 2, numRuns: 500 });
  });
});
