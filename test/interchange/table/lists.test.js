import { describe, expect, it } from "vitest";
import { balancesOf, entriesOf, imported, planOf, said } from "../importing";
import { TRIAL_BALANCE } from "./samples";

const typesOf = (books) => books.chart.map(({ type }) => type).toObject();

describe("a trial balance", () => {
  it("posts one opening entry on the date in its title", () => {
    const books = imported(TRIAL_BALANCE);
    expect(entriesOf(books)).toEqual([
      "2025-12-31 Opening balances: 1000 5000.00, 2100 -300.00, 3000 -4700.00",
    ]);
    expect(books.entries.first().opening).toBe(true);
    expect(books.chart.get("2100")).toMatchObject({ name: "Visa", type: "liability", card: true });
  });

  it("reads QuickBooks Desktop's two heading rows", () => {
    const books = imported(
      `,"Dec 31, 25",\n,Debit,Credit\n10000 · Cash,5.00,\n30000 · Owner,,5.00\nTOTAL,5.00,5.00`,
    );
    expect(entriesOf(books)).toEqual(["2025-12-31 Opening balances: 10000 5.00, 30000 -5.00"]);
  });

  it("refuses a balance without an account", () => {
    expect(said(planOf(TRIAL_BALANCE.replace("2100 Visa", "")), "problem")[0]).toMatch(/^7: .* no account/);
  });

  it("is not what a journal without dates is taken for", () => {
    const text = "Account Code,Account,Debit,Credit\n,Cash,5,\n,Sales,,5\n,Cash,6,\n,Sales,,6";
    expect(said(planOf(text), "problem")).toEqual([expect.stringContaining("has no Date column")]);
  });

  it("asks for a date that it does not give", () => {
    const text = TRIAL_BALANCE.replace(/"As of.*/, "");
    expect(planOf(text).questions).toMatchObject([{ choice: "openingDate" }]);
    expect(imported(text, { openingDate: "2026-06-30" }).entries.first().date).toBe("2026-06-30");
  });
});

describe("a chart of accounts", () => {
  const chart =
    "*Code,*Name,*Type,Parent\n090,Main,Bank,\n200,Takings,Revenue,\n210,Online,Revenue,200\n800,Owed,Current Liability,";

  it("imports by itself", () => {
    const books = imported(chart);
    expect(typesOf(books)).toEqual({ "090": "asset", 200: "revenue", 210: "revenue", 800: "liability" });
    expect(books.chart.get("210").parent).toBe("200");
    expect(books.chart.get("090").flow).toBe("cash");
  });

  it("gives a journal's codes and names their accounts", () => {
    const journal = "Date,Account,Amount\n2026-03-02,090,5\n2026-03-02,Online,-3\n2026-03-02,200,-2";
    expect(said(planOf(journal), "problem")).toHaveLength(3);
    expect(balancesOf(imported(journal, { chart }))).toEqual({ "090": "5.00", 210: "-3.00", 200: "-2.00" });
  });
});

describe("a trial balance with several sets of amounts", () => {
  const comparative = `,"Dec 31, 25",,"Dec 31, 24",
,Debit,Credit,Debit,Credit
1000 Cash,5,,7,
3000 Capital,,5,,7`;

  it("asks which is meant, and dates it by its heading", () => {
    expect(planOf(comparative).questions).toMatchObject([
      { choice: "figures", answers: [{ value: "Dec 31, 25" }, { value: "Dec 31, 24" }] },
    ]);
    expect(entriesOf(imported(comparative, { figures: "Dec 31, 24" }))).toEqual([
      "2024-12-31 Opening balances: 1000 7.00, 3000 -7.00",
    ]);
  });

  it("takes the year to date over the month, and names the columns that it leaves out", () => {
    const rows = ["1000,Cash,2,,9,", "1200,Debtors,,,1,", "3000,Capital,,,,4", "4000,Sales,,2,,6"];
    const text = [
      "ReportDate,Code,Account,Debit,Credit,YTDDebit,YTDCredit",
      ...rows.map((row) => `2026-06-30,${row}`),
    ].join("\n");
    expect(entriesOf(imported(text))).toEqual([
      "2026-06-30 Opening balances: 1000 9.00, 1200 1.00, 3000 -4.00, 4000 -6.00",
    ]);
    expect(said(planOf(text), "warning")).toContain(
      "1: The figures in columns D (Debit), E (Credit) are left out.",
    );
    const twoMonths = `${text}\n${rows.map((row) => `2026-07-31,${row}`).join("\n")}`;
    expect(said(planOf(twoMonths), "problem")[0]).toContain("several dates");
  });

  it("does not take movements for balances", () => {
    const text = "Account,Opening Balance,Debit,Credit\n1000 Cash,5,2,\n3000 Capital,-5,,2";
    expect(planOf(text).questions).toMatchObject([{ choice: "figures" }]);
  });
});

describe("a chart's other columns", () => {
  it("keeps subaccounts, and names the rest", () => {
    const text = `Element,Classification,Account,Subaccount,Currency,Description
Assets,Current Assets,Cash,Checking,USD,Main
Assets,Current Assets,Cash,Savings,EUR,`;
    expect([...imported(text).chart.keys()].sort()).toEqual(["Cash", "Cash:Checking", "Cash:Savings"]);
    expect(said(planOf(text), "warning")).toEqual([expect.stringContaining("USD or EUR")]);
    expect(said(planOf(text), "notice")).toContain(
      "1: Not read: columns B (Classification), F (Description).",
    );
  });

  it("names balances that it leaves out, and stops at figures that it doesn't know", () => {
    const text = "Name,Type,Balance\nChecking,Bank,40.00\nSales,Income,";
    expect(said(planOf(text), "warning")).toEqual([expect.stringContaining("under “Balance”, are left out")]);
    expect(said(planOf(text.replace("Balance", "2025")), "problem")[0]).toContain(
      "figures in column C (2025)",
    );
  });

  it("keeps accounts apart that share a code, or a dash for one", () => {
    const text = "Code,Name,Type\n-,Grants,Income\n-,Dues,Income\n500,Rent,Expense\n500,Tea,Expense";
    expect([...imported(text).chart.keys()].sort()).toEqual(["500", "Dues", "Grants", "Tea"]);
  });

  it("takes an IIF list's numbers for its transactions too, and names its balances and other lists", () => {
    const text = `!ACCNT|NAME|ACCNTTYPE|OBAMOUNT|ACCNUM
ACCNT|Checking|BANK|42.00|1010
ACCNT|Sales|INC|0.00|4000
ACCNT|Sales:Online|INC|0.00|4010
!INVITEM|NAME
INVITEM|County group
ENDTAX
!TRNS|DATE|ACCNT|AMOUNT
!SPL|DATE|ACCNT|AMOUNT
TRNS|3/14/26|Checking|5
SPL|3/14/26|Sales:Online|-5
ENDTRNS`.replaceAll("|", "\t");
    expect(balancesOf(imported(text))).toEqual({ 1010: "5.00", 4010: "-5.00" });
    expect(imported(text).chart.get("4010").parent).toBe("4000");
    expect(said(planOf(text), "warning")).toEqual([expect.stringMatching(/^2: .*OBAMOUNT/)]);
    expect(said(planOf(text), "notice")).toContainEqual(expect.stringContaining("1 row of INVITEM"));
  });
});
