import { describe, expect, it } from "vitest";
import { openFile, WrongEncoding } from "../../src/interchange/open-file";
import { ownSheets } from "../../src/sheets/own-sheets";
import { IsBankFile, openToImport } from "../../src/tasks/import/open";
import { readWorkbook } from "../../src/xlsx/read";
import { writeWorkbook } from "../../src/xlsx/write";
import { journalAfter, STARTED } from "../support/books";
import { plainSheet } from "../xlsx/samples";

const open = (name, bytes, encoding) => openFile(name, bytes, { readWorkbook, encoding });

describe("opening a file to import", () => {
  it("drops a byte-order mark", () => {
    const { tables } = open("a.csv", Buffer.from("\ufeffDate;Account\r\n"));
    expect(tables.sheets[0].rows[0]).toEqual(["Date", "Account"]);
  });

  it("garbles no name: another encoding is refused until it is named", () => {
    const bytes = Buffer.from("Account,Type\n12000 · Cash,Bank", "latin1");
    expect(() => open("a.csv", bytes)).toThrow(WrongEncoding);
    expect(open("a.csv", bytes, "windows-1252").tables.sheets[0].rows[1][0]).toBe("12000 · Cash");
  });

  it.each([
    ["books.dat", "2026/03/02 Sale\n  Assets:Bank  $5\n  Income:Sales\n"],
    ["books.txt", "; date, memo\r\n2026/03/02\tSale\r\n\tBank\t$5\r\n\tSales\r\n"],
    ["books", "Y2026\n03/02\n  Bank  $5\n  Sales\n"],
    ["books.csv", "2026-03-02 Sale\n  Assets:Bank  $5\n  Income:Sales\n"],
    ["all.dat", "include 2026.dat\n"],
  ])("knows the Ledger journal %s", (name, text) => {
    expect(open(name, Buffer.from(text))).toHaveProperty("ledger");
  });

  it.each([
    ["journal.txt", "Date\tAccount\tDebit\tCredit\n2026-03-02\tAssets:Bank\t5\n\tIncome:Sales\t\t5\n"],
    ["bank.csv", '2026-03-02 10:00,"Deli\n  Main St",-5\n'],
    ["journal.xls", "Date,Account,Amount\n"],
    ["journal.csv", "<Date>,[Account],{Amount}\n"],
  ])("reads the text of %s as a table", (name, text) => {
    expect(open(name, Buffer.from(text)).tables.sheets[0].rows[0].length).toBeGreaterThan(2);
  });

  it("reads a workbook whatever its name ends in", () => {
    expect(open("a.csv", writeWorkbook([plainSheet("S", [["Sales"]])])).tables.sheets[0].rows).toEqual([
      ["Sales"],
    ]);
  });
});

describe("a format that is not read", () => {
  it.each([
    ["a Beancount file", '; Books\noption "title" "Example"\n'],
    ["a Beancount file", "2026-03-01 open Assets:Bank USD\n  note: 1\n"],
    ["a GnuCash book", '<?xml version="1.0"?>\n<gnc-v2\n xmlns:gnc="g">'],
    ["a GnuCash book", "SQLite format 3\0\x10 CREATE TABLE gnclock"],
    ["a database", "SQLite format 3\0"],
    ["a KMyMoney file", "<!DOCTYPE KMYMONEY-FILE>\n<KMYMONEY-FILE>"],
    ["a HomeBank file", '<?xml version="1.0"?>\n<homebank v="1.4">'],
    ["a Tally XML export", Buffer.from("\ufeff<ENVELOPE><HEADER><TALLYREQUEST>", "utf16le")],
    ["a SAF-T", '<?xml version="1.0"?><n1:AuditFile xmlns:n1="u">'],
    ["an SIE file", '#FLAGGA 0\r\n#FNAMN "\x99vning"'],
    ["a DATEV export", '\xef\xbb\xbf"EXTF";700;21;"Buchungsstapel"'],
    ["an MT940", "{1:F01}{4:\r\n:20:STATEMENT\r\n:25:12345/678\r\n"],
    ["a BAI2", "01,BANK,CUSTOMER,260302,0830,1,,,2/\n02,CUSTOMER,BANK,1,260301,,USD,2/"],
    [
      "an XML spreadsheet",
      '<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">',
    ],
    ["a web page", '\n<table border="1"><tr><td>Date</td>'],
    ["an XML file", "<rows>\n<row/></rows>"],
    ["a JSON file", '[\n  {"date": "2026-03-02"}]'],
    ["a PDF", "%PDF-1.7\n\xe2\xe3"],
    ["a picture", "\x89PNG\r\n"],
    ["a picture", "\xff\xd8\xff\xe0"],
    ["a compressed file", "\x1f\x8b\x08\0"],
  ])("is named by its content: %s", (what, content) => {
    expect(() => open("export.xls", Buffer.from(content, "latin1"))).toThrow(`export.xls is ${what}`);
  });

  it("is named by its ending where its content says too little", () => {
    expect(() => open("Shop.QBB", Buffer.from("d0cf11e0", "hex"))).toThrow(/QuickBooks Desktop .* Journal/);
  });
});

describe("a file that belongs elsewhere", () => {
  it("is a bank's, whatever its name or encoding", () => {
    const bytes = Buffer.from("!Type:Bank\nD3/2/26\nPCaf\xe9\n^", "latin1");
    expect(() => openToImport("export.txt", bytes, { readWorkbook })).toThrow(IsBankFile);
  });

  it("holds books already, though one of its sheets may be wanted", () => {
    const { tip, rows } = journalAfter(STARTED);
    const bytes = writeWorkbook(ownSheets(tip, rows));
    expect(() => openToImport("b.xlsx", bytes, { readWorkbook })).toThrow("already holds Witness Books");
    expect(openToImport("b.xlsx", bytes, { readWorkbook, isPartWanted: true })).toHaveProperty("tables");
  });
});
