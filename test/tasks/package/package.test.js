import { strFromU8, strToU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { openDelivery } from "../../../src/tasks/audit/delivery";
import { verdictOn } from "../../../src/tasks/audit/verdict";
import { contentsOf } from "../../../src/tasks/package/contents";
import { makePackage, zipPackage } from "../../../src/tasks/package/package";
import { booksSheet } from "../../../src/sheets/books-sheet";
import { journalSheet } from "../../../src/sheets/journal-sheet";
import { sampleCompany } from "../../../src/starters/sample";
import { isFormula, valueOf } from "../../../src/values/cell";
import { finish } from "../../../src/values/progress";
import { readWorkbook } from "../../../src/xlsx/read";
import { writeWorkbook } from "../../../src/xlsx/write";
import { account, entry, journalAfter, STARTED } from "../../support/books";
import { recalculate, testWithLibreOffice } from "../../support/libreoffice";
import { rowsOf } from "../../support/workbooks";
import { cellsOf, extended, labelled, packageOf, twoYears } from "./example";

const JUNE = "2026-06-30";
const RESULT = "All differences, added regardless of sign";
const sample = journalAfter([sampleCompany()]);

const namesOf = ({ sheets }) => sheets.map(({ name }) => name);
const verdict = (workbook) => finish(verdictOn(workbook, []));
const everyCell = ({ sheets }) => sheets.flatMap(({ rows }) => rows.flat());

function expectWhollyVerified(workbook) {
  expect(verdict(workbook)).toMatchObject({
    status: "verified",
    problems: [],
    unchecked: [],
    checked: namesOf(workbook).filter((name) => name !== "Books" && name !== "Journal"),
  });
}

describe("the contents", () => {
  test("leave out a statement with nothing on it, and a prior column that is empty", () => {
    const workbook = cellsOf(journalAfter([...STARTED, entry("2026-01-02", "1000", "3000", "50")]), JUNE);
    expect(namesOf(workbook)).not.toContain("Profit and loss");
    expect(labelled(rowsOf(workbook, "Cover"), "Profit and loss")).toEqual([["Every figure of it is zero."]]);
    expect(labelled(rowsOf(workbook, "Balance sheet"), "Total assets")).toEqual([[50]]);
    expect(
      everyCell(workbook).filter((cell) => /'Profit and loss'!|'Balance sheet'!C/.test(cell.formula)),
    ).toEqual([]);
    expectWhollyVerified(workbook);
  });

  test("take the options that leave the tie-out exact, and it points past the percents", () => {
    const show = ["whole", "percent-of-sales", "no-codes"];
    const workbook = readWorkbook(
      finish(makePackage(twoYears.tip, twoYears.rows, JUNE, undefined, show)).workbook,
    );
    const income = rowsOf(workbook, "Profit and loss");
    const row = income.findIndex(([label]) => label === "Sales");
    expect(income[row].slice(1, 5).map(valueOf)).toEqual([1200.5, expect.closeTo(0.96, 3), 1000, 1]);
    const pointers = rowsOf(workbook, "Tie-out").flatMap(([label, , , , , stated]) =>
      label === "4000 Sales" && stated ? [stated.formula] : [],
    );
    expect(pointers).toEqual([`='Profit and loss'!B${row + 1}`, `='Profit and loss'!D${row + 1}`]);
    expectWhollyVerified(workbook);
  });

  test("print without the ledgers and tests, as the cover says", () => {
    const { sheets } = openDelivery(packageOf(twoYears, JUNE).workbook);
    const unprinted = sheets.filter(({ look }) => look().printAreas.length > 0);
    const names = "General ledger, Entry testing, Tie-out, Books, Journal";
    expect(namesOf({ sheets: unprinted }).join(", ")).toBe(names);
    expect(labelled(sheets[0].rows, "On screen only")).toEqual([[expect.stringContaining(names)]]);
    for (const { rows, look, isHidden } of unprinted) {
      const [{ row, column, ...size }] = look().printAreas;
      expect([rows[row][column], size, isHidden]).toEqual([undefined, { rows: 1, columns: 1 }, false]);
    }
  });

  test("leave out what the books don't use, and the cover links to the rest", () => {
    const workbook = cellsOf(twoYears, JUNE);
    const sheets = [
      "Balance sheet",
      "Profit and loss",
      "Cash flows",
      "Cash flows, prior year",
      "Shareholders equity",
      "Shareholders equity, prior year",
      "Working trial balance",
      "Adjusting entries",
      "General ledger",
      "Locks and unlocks",
      "Entry testing",
      "Tie-out",
      "Books",
      "Journal",
    ];
    expect(namesOf(workbook)).toEqual(["Cover", ...sheets]);
    const links = rowsOf(workbook, "Cover").flatMap(([first]) => first?.formula ?? []);
    expect(links).toEqual(sheets.map((name) => `=HYPERLINK("#'${name}'!A1","${name}")`));
    expectWhollyVerified(workbook);
  });

  test("of the sample company have every section, and native formulas with their values", () => {
    const workbook = cellsOf(sample, "2025-12-31");
    expect(namesOf(workbook)).toEqual(
      expect.arrayContaining([
        "Members equity",
        "Reconciliation 1010",
        "Receivables aging",
        "Payables aging",
        "Fixed assets",
        "Schedules",
        "Limits",
        "Open holds",
        "Tax lines",
        "K-1 worksheet",
        "1099 worksheet",
        "Checklist",
        "Last signed checklist",
      ]),
    );
    const formulas = everyCell(workbook).filter(isFormula);
    const used = new Set(formulas.flatMap(({ formula }) => formula.match(/[A-Z.]+(?=\()/g) ?? []));
    expect([...used].sort()).toEqual([
      "ABS",
      "DATE",
      "HYPERLINK",
      "IF",
      "ROUND",
      "SUM",
      "SUMIFS",
      "SUMPRODUCT",
    ]);
    expect(formulas.filter(({ value }) => value === "")).toEqual([]);
    const tin = /\b(\d{3}-\d{2}-\d{4}|\d{2}-\d{7})\b/;
    expect(everyCell(workbook).filter((cell) => typeof cell === "string" && tin.test(cell))).toEqual([]);
  });

  test("set the statements beside the prior year's", () => {
    const workbook = cellsOf(twoYears, JUNE);
    const [position, income] = [rowsOf(workbook, "Balance sheet"), rowsOf(workbook, "Profit and loss")];
    expect(labelled(position, "Total assets")).toEqual([[6940.25, 5700, 1240.25]]);
    expect(labelled(position, "Net income (loss), fiscal year to date")).toEqual([[840.25, 0, 840.25]]);
    // January to June of 2025 has the sale, and not September's rent.
    expect(labelled(income, "Net income (loss)")).toEqual([[840.25, 1000, -159.75]]);
  });

  test("name a refused section on the cover, with the reason", () => {
    const noCash = journalAfter([
      STARTED[0],
      account("1000", "Bank", "asset"),
      account("4000", "Sales", "revenue"),
      entry("2026-01-05", "1000", "4000", "5"),
    ]);
    const workbook = cellsOf(noCash, JUNE);
    expect(namesOf(workbook)).not.toContain("Cash flows");
    expect(labelled(rowsOf(workbook, "Cover"), "Cash flows")[0][0]).toMatch(/^No account is marked as cash/);
    expect(packageOf(noCash, JUNE).notices).toEqual([
      expect.stringMatching(/^Not included: Cash flows. No account/),
    ]);
    expectWhollyVerified(workbook);

    const cover = rowsOf(
      cellsOf(
        extended(sample, [entry("2040-03-01", "6100", "1010", "9000", { party: "Placeholder Properties" })]),
        "2040-12-31",
      ),
      "Cover",
    );
    expect(labelled(cover, "1099 worksheet")[0][0]).toMatch(/threshold for 2040 isn't known/);
  });

  test("have no tie-out when Excel couldn't add the amounts exactly", () => {
    const huge = journalAfter([...STARTED, entry("2026-01-05", "1000", "4000", "1000000000000.01")]);
    expect(labelled(rowsOf(cellsOf(huge, JUNE), "Cover"), "Tie-out")).toEqual([
      [expect.stringContaining("more digits than Excel can add exactly")],
    ]);
  });

  test("disclose later entries and a removed memo, which stays out of the file", () => {
    const journal = extended(twoYears, [
      entry("2026-06-01", "6000", "1000", "7", { memo: "A private detail" }),
      { do: "redact", entry: 9, reason: "Private" },
      entry("2026-07-01", "6000", "1000", "8"),
    ]);
    const workbook = cellsOf(journal, JUNE);
    expect(labelled(rowsOf(workbook, "Cover"), "To be aware of").flat()).toEqual([
      "The Journal must be whole to verify, so it holds 1 entry dated after June 30, 2026, which no report here counts.",
      "The memos of 1 entry were removed, by record.",
    ]);
    expect(JSON.stringify(workbook)).not.toContain("A private detail");
    expectWhollyVerified(workbook);
  });

  test("warn of an unfinished close", () => {
    expect(packageOf(sample, "2025-12-31").notices).toEqual([
      expect.stringMatching(/due by December 31, 2025 aren't posted/),
      expect.stringMatching(/^The close checklist for December 2025 has \d+ open items/),
    ]);
  });

  test("show the schedules by quarter", () => {
    // A policy of 3,720.00 for twelve months from February is 310.00 a month.
    const [amounts] = labelled(
      rowsOf(cellsOf(sample, "2025-08-31"), "Schedules"),
      "Liability and truck insurance",
    );
    expect(amounts.slice(1, 7)).toEqual([3720, -620, -930, -620, "", 1550]);
  });

  test("are refused for a day before any entry", () => {
    expect(() => packageOf(twoYears, "2025-01-01")).toThrow("The first entry is dated January 2, 2025.");
    expect(() => packageOf(journalAfter(STARTED), JUNE)).toThrow("Nothing has been posted yet");
  });
});

test.each([
  ["Cover", "Period", 1, "Closed."],
  ["Cover", "Tie-out", 1, "The statements agree with the Journal."],
  ["Tie-out", "1000 Bank", 2, { formula: "=7250.5", value: 7250.5 }],
  ["Tie-out", RESULT, 6, 0],
])("a change to the %s's “%s” is found", (sheet, label, column, cell) => {
  const workbook = cellsOf(twoYears, JUNE);
  const rows = rowsOf(workbook, sheet);
  const row = rows.findIndex(([first]) => first === label);
  rows[row][column] = cell;
  expect(verdict(workbook)).toMatchObject({ status: "altered", problems: [{ sheet, row: row + 1 }] });
});

test("the zip adds the trial balance before its close, the IIF through the date, and the verifier", () => {
  const files = unzipSync(finish(zipPackage(packageOf(twoYears, "2025-12-31"), strToU8("<html>"))));
  const name = "Example Co 2025-12-31";
  expect(Object.keys(files)).toEqual([
    `${name}.xlsx`,
    `${name} trial balance.csv`,
    `${name}.iif`,
    "verifier.html",
  ]);
  expectWhollyVerified(readWorkbook(files[`${name}.xlsx`]));
  expect(strFromU8(files[`${name} trial balance.csv`]).split("\r\n")).toEqual([
    "Account,Name,Type,Tax line,Debit,Credit,Balance,Prior year",
    "1000,Bank,asset,,5700.00,0.00,5700.00,0.00",
    "3000,Capital,equity,,0.00,5000.00,-5000.00,0.00",
    "4000,Sales,revenue,,0.00,1000.00,-1000.00,0.00",
    "6000,Rent,expense,,300.00,0.00,300.00,0.00",
    "",
  ]);
  const dates = strFromU8(files[`${name}.iif`]).match(/(?<=^TRNS\tGENERAL JOURNAL\t)\S+/gm);
  expect(dates).toEqual(["01/02/2025", "03/10/2025", "09/01/2025"]);
});

describe("recalculated by LibreOffice", () => {
  const differencesOf = (workbook) =>
    rowsOf(workbook, "Tie-out").flatMap((cells) => (isFormula(cells[6]) ? [[cells[0], cells[6].value]] : []));

  testWithLibreOffice("the package has no error, ties out and still verifies", async () => {
    const closed = extended(sample, [
      { do: "close", through: "2025-12-31", reason: "For the test" },
      entry("2026-01-15", "6060", "1010", "33.33"),
    ]);
    const workbook = readWorkbook(await recalculate(packageOf(closed, "2026-12-31").workbook));
    expect(everyCell(workbook).filter((cell) => isFormula(cell) && /^(#|Err:|$)/.test(cell.value))).toEqual(
      [],
    );
    expect(new Set(differencesOf(workbook).map(([, difference]) => difference))).toEqual(new Set([0]));
    expectWhollyVerified(workbook);
  });

  testWithLibreOffice("a changed amount in the Journal shows on the tie-out", async () => {
    const { tip, rows } = twoYears;
    const planted = rows.map((row) => (row.account === "90" ? { ...row, debit: 10.26 } : row));
    const sheets = finish(contentsOf(tip, { to: JUNE })).parts.map(({ sheet }) => sheet);
    const file = writeWorkbook([...sheets, booksSheet(tip), journalSheet(planted, 2)]);
    const workbook = readWorkbook(await recalculate(file));
    // Account 0090 is untouched, though SUMIFS would take its code for 90.
    expect(differencesOf(workbook).filter(([, difference]) => difference !== 0)).toEqual([
      [RESULT, 0.07],
      ["Earnings not yet closed", -0.01],
      ["Total equity", -0.01],
      ["Total liabilities and equity", -0.01],
      ["90 =Fees*", 0.01],
      ["Total expenses", 0.01],
      ["Net income (loss)", -0.01],
      ["All debits", 0.01],
    ]);
    expect(valueOf(labelled(rowsOf(workbook, "Tie-out"), "0090 Tips")[0][3])).toBe(50);
  });
});
