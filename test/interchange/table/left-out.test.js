import { describe, expect, it } from "vitest";
import { noResultOf } from "../../../src/interchange/formulas/unusable";
import { NO_BOOKS } from "../../../src/subjects/registry";
import { planImport } from "../../../src/tasks/import/plan";
import { finish } from "../../../src/values/progress";
import { balancesOf, imported, planOf, said } from "../importing";

const HEADER = ["Date", "Account", "Debit", "Credit"];
const sale = (date, amount) => [
  [date, "1000 Cash", amount, ""],
  [date, "4000 Sales", "", amount],
];
const JOURNAL = [HEADER, ...sale(46083, 5), ...sale(46084, 6), ...sale(46085, 7)];
const BALANCES = { 1000: "18.00", 4000: "-18.00" };
const sheetsUsed = (workbook) => planOf(workbook).sheets.flatMap(({ name, used }) => (used ? name : []));

describe("columns and rows that are not read", () => {
  it("names figures in a warning, and words or repeated figures in a notice", () => {
    const rows = [
      [...HEADER, "Tax", "Net", "Crew"],
      [46083, "1000 Cash", 5, "", 0.4, 5, "North"],
      [46083, "4000 Sales", "", 5, "", -5, "North"],
    ];
    expect(said(planOf({ J: rows }), "warning")).toEqual(["1: The figures in column E (Tax) are left out."]);
    expect(said(planOf({ J: rows }), "notice")).toContain("1: Not read: columns F (Net), G (Crew).");
  });

  it("leaves out rows that the source has not posted, but posts a file of drafts", () => {
    const withStatus = (...statuses) =>
      JOURNAL.map((row, at) => [...row, at ? statuses[(at - 1) >> 1] : "Status"]);
    expect(balancesOf(imported({ J: withStatus("Posted", "Deleted", "Draft") }))).toEqual({
      1000: "5.00",
      4000: "-5.00",
    });
    expect(balancesOf(imported({ J: withStatus("Draft", "Draft", "Draft") }))).toEqual(BALANCES);
  });

  it("stops reading where a trial balance starts under the journal", () => {
    const below = [
      [],
      ["", "Balances", "Debit", "Credit"],
      ["", "1000 Cash", 18, ""],
      ["", "4000 Sales", "", 18],
    ];
    expect(balancesOf(imported({ J: [...JOURNAL, ...below] }))).toEqual(BALANCES);
  });

  it("refuses by cell a formula without a result, as an amount or as an account", () => {
    const unknown = noResultOf("=VLOOKUP(A2,B:C,2)");
    const rows = [HEADER, [46083, unknown, 5, ""], [46083, "4000 Sales", "", unknown]];
    const refused = planOf({ J: rows }).findings.filter(({ message }) =>
      message.includes("without its result"),
    );
    expect(refused.map(({ place }) => [place.row, place.column])).toEqual([
      [1, 1],
      [2, 3],
    ]);
  });

  it("rounds fractions of a cent only when told to", () => {
    const workbook = { J: [HEADER, ...sale(46083, 10.005)] };
    expect(planOf(workbook).questions).toMatchObject([{ choice: "fractions" }]);
    expect(balancesOf(imported(workbook, { fractions: "round" }))).toEqual({ 1000: "10.01", 4000: "-10.01" });
  });

  it("says once that a table has only one side of each transaction", () => {
    const rows = Array.from({ length: 9 }, (_, at) => [46083 + at, "4000 Sales", "", 5]);
    expect(said(planOf({ J: [HEADER, ...rows] }), "problem")).toEqual([
      expect.stringContaining("no whole journal"),
    ]);
  });
});

describe("the other sheets of a workbook", () => {
  it("leaves out a pivot table, a copy and a ledger of the journal", () => {
    const workbook = {
      Pivot: [
        ["Account", "Date", "Debit", "Credit"],
        ["1000 Cash", "", 18, ""],
        ["4000 Sales", "", "", 18],
        ["Grand Total", "", 18, 18],
      ],
      Journal: JOURNAL,
      Copy: JOURNAL,
      Ledger: [HEADER, ...JOURNAL.slice(1).toSorted((a, b) => a[1].localeCompare(b[1]))],
    };
    expect(sheetsUsed(workbook)).toEqual(["Journal"]);
    expect(balancesOf(imported(workbook))).toEqual(BALANCES);
  });

  it("stops at a sheet that partly repeats another, until the sheets are chosen", () => {
    const workbook = {
      Journal: JOURNAL,
      Draft: [HEADER, ...sale("2026-03-02", 5), ...sale("2026-03-09", 1)],
    };
    expect(said(planOf(workbook), "problem")).toEqual([expect.stringContaining("would be posted twice")]);
    const sheets = new Map([["Draft", { used: false }]]);
    expect(balancesOf(imported(workbook, { sheets }))).toEqual(BALANCES);
  });

  it("says that a hidden sheet is imported", () => {
    const source = {
      name: "a.xlsx",
      tables: { dateSystem: 1900, sheets: [{ name: "Old", rows: JOURNAL, isHidden: true }] },
    };
    const plan = finish(planImport({ source, books: NO_BOOKS }));
    expect(said(plan, "warning")).toContainEqual(expect.stringContaining("Old is hidden"));
  });

  it("is no success when only the chart could be read", () => {
    const Chart = [
      ["Name", "Type"],
      ["Cash", "Asset"],
    ];
    const plan = planOf({
      Chart,
      Entries: [
        ["When", "What", "Plus"],
        [46083, "Cash", 5],
      ],
    });
    expect(plan.findings).toContainEqual(expect.objectContaining({ severity: "problem", remedy: "columns" }));
  });

  it("compares the entries with the trial balance beside them", () => {
    const beside = (cash) => ({
      J: JOURNAL,
      TB: [
        ["Account", "Debit", "Credit"],
        ["1000 Cash", cash],
        ["4000 Sales", "", 18],
      ],
    });
    expect(said(planOf(beside(18)), "notice")).toContain(
      "1: The entries give every balance of this trial balance.",
    );
    expect(said(planOf(beside(118)), "warning")).toContainEqual(
      expect.stringContaining("1000 Cash has a debit of 118.00 here, and a debit of 18.00 by them"),
    );
  });
});

describe("a signed column", () => {
  it("asks when revenue and expenses would end on the wrong sides", () => {
    const text =
      "Date,Account,Amount\n2026-03-02,4000 Sales,9\n2026-03-02,6100 Rent,-2\n2026-03-02,1000 Cash,-7";
    expect(planOf(text).questions).toMatchObject([{ choice: "debits" }]);
    expect(balancesOf(imported(text, { debits: "negative" }))).toEqual({
      4000: "-9.00",
      6100: "2.00",
      1000: "7.00",
    });
  });

  it("is not turned round by a column of sides that repeats its signs", () => {
    const text = "Date,Account,Dr/Cr,Amount\n2026-03-02,1000 Cash,Dr,9\n2026-03-02,4000 Sales,Cr,-9";
    expect(balancesOf(imported(text))).toEqual({ 1000: "9.00", 4000: "-9.00" });
  });
});
