import { describe, expect, it } from "vitest";
import { NO_BOOKS } from "../../../src/subjects/registry";
import { planImport } from "../../../src/tasks/import/plan";
import { finish } from "../../../src/values/progress";
import { entriesOf, imported, planOf, said } from "../importing";
import { ENTRIES, LAYOUTS, PLAIN } from "./samples";

const HEADER = ["Date", "Account", "Debit", "Credit"];
const sale = (date, amount) => [
  [date, "Assets:Bank", amount, ""],
  ["", "Income:Sales", "", amount],
];
const datesOf = (books) => books.entries.toArray().map(({ date }) => date);

describe("journal layouts", () => {
  it.each(Object.entries(LAYOUTS))("reads %s", (_, text) => {
    expect(entriesOf(imported(text))).toEqual(ENTRIES);
    expect(said(planOf(text), "warning")).toEqual([]);
  });

  it.each([
    ",Date,Transaction Type,Num,Name,Memo/Description,Split,Amount,Balance\nChecking\n,03/14/2026,Check,,,Rent,Rent,-8,2",
    ",Distribution account,Transaction date,Description,Split,Amount,Balance\n,Checking,03/14/2026,Rent,-Split-,-8,2",
    "ACCOUNT NUMBER,DATE,DESCRIPTION,DEBIT (In Business Currency),CREDIT (In Business Currency),BALANCE (In Business Currency)\n,Cash",
  ])("names the report to export in place of a ledger", (text) => {
    expect(said(planOf(text), "problem")).toEqual([
      expect.stringContaining("Export the Journal report instead"),
    ]);
  });

  it("does not take a card statement for a journal", () => {
    const text =
      "Date,Card No.,Description,Category,Debit,Credit\n2026-03-02,1,Flight,Travel,90,\n2026-03-02,1,Thanks,Bank,,90";
    expect(said(planOf(text), "problem")).toEqual([expect.stringContaining("under Bank files")]);
  });

  it("keeps entries apart when Excel has rounded their numbers", () => {
    const text = LAYOUTS.Wave.replace(/10{17}\d/g, "1.00E+18").replaceAll("03-14", "03-02");
    expect(imported(text).entries.size).toBe(2);
  });

  it("reads Dr. and To as sides, not as parts of a name", () => {
    const text = "Date,Particulars,Dr,Cr\n2026-03-02,Cash A/c Dr.,5,\n,To Sales A/c,,5";
    expect(entriesOf(imported(text))).toEqual(["2026-03-02 : Cash A/c 5.00, Sales A/c -5.00"]);
  });

  it("reads columns as the user assigns them", () => {
    const text = "When,What,Plus,Minus\n2026-03-02,Assets:Bank,5,\n2026-03-02,Income:Sales,,5";
    expect(said(planOf(text), "problem")[0]).toContain("has no row of headings");
    const sheets = new Map([["test.csv", { headerRow: 0, roles: ["date", "account", "debit", "credit"] }]]);
    expect(entriesOf(imported(text, { sheets }))).toEqual([
      "2026-03-02 : Assets:Bank 5.00, Income:Sales -5.00",
    ]);
  });
});

describe("hand-kept workbooks", () => {
  it("reads monthly tabs, and says which sheets it leaves out", () => {
    const workbook = {
      "March 2026": [HEADER, ...sale(2, 5), [], ...sale("", 6), ["", "March total", 11, 11]],
      "April 2026": [HEADER, ...sale("Apr 3", 7)],
      Summary: [
        ["Account", "Debit", "Credit"],
        ["Assets:Bank", 18],
        ["Income:Sales", "", 18],
      ],
      Notes: [["Ring the bank"]],
    };
    expect(datesOf(imported(workbook))).toEqual(["2026-03-02", "2026-03-02", "2026-04-03"]);
    const warnings = planOf(workbook).findings.filter(({ severity }) => severity === "warning");
    expect(warnings.map(({ place }) => place.sheet)).toEqual(["Summary", "Notes"]);
  });

  it("counts serial dates from 1904 when the workbook does", () => {
    const workbook = { Journal: [HEADER, ...sale(44621, 5)] };
    expect(datesOf(imported(workbook, { dateSystem: 1904 }))).toEqual(["2026-03-02"]);
  });

  it("takes float noise, but not a fraction of a cent or a formula's error", () => {
    const noisy = { formula: "=0.1+0.2", value: 0.1 + 0.2 };
    expect(entriesOf(imported({ J: [HEADER, ...sale(46083, noisy)] }))[0]).toContain("Assets:Bank 0.30");
    const plan = planOf({
      J: [HEADER, ...sale(46083, 10.005), ...sale(46083, { formula: "=A0", value: "#REF!" })],
    });
    const problems = plan.findings.filter(({ severity }) => severity === "problem");
    expect(problems.map(({ place }) => `${place.row},${place.column}`)).toEqual(["1,2", "2,3", "3,2", "4,3"]);
    expect(plan.commands).toBeUndefined();
  });

  it("points at the sheet's own cells from a selection", () => {
    const sheet = { name: "J", rows: [HEADER, ...sale("soon", 5)], origin: { row: 10, column: 3 } };
    const source = { name: "J", tables: { dateSystem: 1900, sheets: [sheet] } };
    const [problem] = finish(planImport({ source, books: NO_BOOKS })).findings;
    expect(problem.place).toEqual({ sheet: "J", row: 11, column: 3 });
  });

  it("sets a total beside its rows, and stops when they differ", () => {
    const plan = planOf({ J: [HEADER, ...sale(46083, 5), ...sale(46084, 6), ["", "Total", 12, 12]] });
    expect(plan.totals).toMatchObject([{ stated: { debits: "12.00" }, found: { debits: "11.00" } }]);
    expect(said(plan, "problem")[0]).toMatch(
      /^6: This total says 12.00 and 12.00, but its rows add up to 11.00/,
    );
  });

  it("warns of an entry whose amounts are empty", () => {
    const plan = planOf({ J: [HEADER, ...sale(46083, 5), ...sale(46084, "")] });
    expect(said(plan, "warning")).toEqual(["4: This entry has no amounts, so it is left out."]);
  });

  it("does not pass over a table above another", () => {
    const below = [["Date", "Memo", "Account", "Debit", "Credit"]];
    expect(planOf({ J: [HEADER, ...sale(46083, 5), ...below] }).entries).toHaveLength(1);
  });

  it("asks when Excel has converted only the dates that it could misread", () => {
    const workbook = { J: [HEADER, ...sale(46056, 5), ...sale("14/03/2026", 6)] };
    expect(planOf(workbook).questions).toMatchObject([{ choice: "realDates" }]);
    expect(datesOf(imported(workbook, { realDates: "swap" }))).toEqual(["2026-03-02", "2026-03-14"]);
    expect(datesOf(imported(workbook, { realDates: "keep" }))).toEqual(["2026-02-03", "2026-03-14"]);
  });

  it("warns of a copied sheet", () => {
    const rows = [HEADER, ...sale(46083, 5)];
    expect(said(planOf({ J: rows, "J (2)": rows }), "warning")[0]).toContain("also on J");
  });
});

describe("what can't be told apart", () => {
  it("asks whether the day or the month comes first", () => {
    const workbook = { J: [HEADER, ...sale("03/04/2026", 5)] };
    expect(planOf(workbook)).toMatchObject({ questions: [{ choice: "dayOrder" }], commands: undefined });
    expect(datesOf(imported(workbook, { dayOrder: "dmy" }))).toEqual(["2026-04-03"]);
  });

  it("asks for the decimal mark", () => {
    const workbook = { J: [HEADER, ...sale(46083, "1.200")] };
    expect(planOf(workbook)).toMatchObject({ questions: [{ choice: "decimalMark" }], commands: undefined });
    expect(entriesOf(imported(workbook, { decimalMark: "," }))[0]).toContain("Assets:Bank 1200.00");
  });

  it("asks for the year, and carries it into the next", () => {
    const rows = [HEADER, ...sale("Dec. 30", 5), ...sale("Jan. 2", 6)];
    expect(planOf({ J: rows }).questions).toMatchObject([{ choice: "year" }]);
    expect(planOf({ "FY 2026": rows }).questions).toMatchObject([{ choice: "year" }]);
    expect(datesOf(imported({ J: rows }, { year: 2025 }))).toEqual(["2025-12-30", "2026-01-02"]);
  });
});

describe("problems, by row", () => {
  it.each([
    ["Income:Sales,,1200.50", "Income:Sales,,1200.49", "2: Debits exceed credits by 0.01"],
    ["2,2026-03-14,Rent,Exp", "2,2026-02-30,Rent,Exp", '4: "2026-02-30" is not a date'],
    ["2,2026-03-14,Rent,Ass", "2,2026-03-15,Rent,Ass", "5: This row has another date"],
    [/2026-03-14/g, "", "4: This entry has no date"],
    ["Expenses:Rent", "", "4: This row has an amount but no account"],
    ["Expenses:Rent", "Miscellany", "4: Choose a type for Miscellany"],
    ["Bank,,800", "Bank,,1,800", "5: This row has more columns"],
    [/(1200.50)(.*)800/s, "$$$1$2€800", "5: This amount is in EUR"],
    ["Memo", "Debit", "1: Columns C and E are both headed"],
  ])("finds %s changed to %s", (from, to, message) => {
    const plan = planOf(PLAIN.replace(from, to));
    expect(said(plan, "problem")[0].slice(0, message.length)).toBe(message);
    expect(plan.commands).toBeUndefined();
  });

  it("does not let two unnumbered entries hide each other's difference", () => {
    const rows = ["A,Assets:Bank,5", "A,Income:Sales,-4", "B,Assets:Bank,6", "B,Income:Sales,-7"];
    const text = ["Date,Memo,Account,Amount", ...rows.map((row) => `2026-03-02,${row}`)].join("\n");
    expect(said(planOf(text), "problem").map((message) => message.slice(0, 10))).toEqual([
      "2: Debits ",
      "4: Credits",
    ]);
  });

  it("skips a zero line with a notice, and only warns of a far date", () => {
    const plan = planOf(`${PLAIN}2,2026-03-14,Rent,Expenses:Tea,0,
3,2062-03-15,Tea,Expenses:Tea,2,
3,2062-03-15,Tea,Assets:Bank,,2`);
    expect(said(plan, "notice")).toContain("6: This line is zero, so it is skipped.");
    expect(said(plan, "warning")).toEqual([
      expect.stringMatching(/^7: The date, March 15, 2062, is more than six months from the other/),
    ]);
    expect(plan.commands.at(-1)).toMatchObject({ do: "recordImport", entries: 3 });
  });
});
