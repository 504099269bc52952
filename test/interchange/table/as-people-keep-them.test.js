import { describe, expect, it } from "vitest";
import { balancesOf, entriesOf, imported, planOf, said } from "../importing";

const rows = (...lines) => lines.join("\n");
/** A workbook whose sheets are written like CSV files. */
const workbook = (sheets) =>
  Object.fromEntries(
    Object.entries(sheets).map(([name, lines]) => [name, lines.map((line) => line.split(","))]),
  );

const CASHBOOK = "Date,Description,Category,Money in,Money out";
const SALE = "2025-01-02,Heron Deli,Sales,1200,";
const RENT = "2025-01-15,Oak Properties,Rent Expense,,800";
const JOURNAL = "Date,Account,Debit,Credit";
const AS_AT = "Trial Balance as at 31 December 2025";

/** What a sale of 1,200 and a rent of 800 leave. */
const TRADED = { Cash: "400.00", Sales: "-1200.00", "Rent Expense": "800.00" };
const BROUGHT_FORWARD = { ...TRADED, Cash: "1400.00", "Opening Balance Equity": "-1000.00" };

describe("a sale and a rent, whatever else is on the sheet", () => {
  const beside = (heading, ...cells) =>
    rows(
      `${JOURNAL},,${heading}`,
      ...[
        "2025-01-02,Cash,1200,",
        "2025-01-02,Sales,,1200",
        "2025-01-15,Rent Expense,800,",
        "2025-01-15,Cash,,800",
      ].map((line, at) => `${line},,${cells[at] ?? ""}`),
    );

  it.each(
    Object.entries({
      "a chart beside the journal": beside(
        "Code,Account Name",
        "10,Cash",
        "20,Payables",
        "40,Sales",
        "60,Rent",
      ),
      "balances beside it": beside("Account,Balance", "Cash,400", "Sales,-1200", "Rent Expense,800"),
      "a pivot table beside it": beside(
        "Row Labels,Sum of Debit",
        "Cash,1200",
        "Rent Expense,800",
        "Grand Total,2000",
      ),
      "a box beside the cashbook": rows(
        `${CASHBOOK},,,`,
        `${SALE},,Opening balance,1000`,
        `${RENT},,Total in,1200`,
      ),
      "a box under a heading of its own": rows(
        `${CASHBOOK},,Summary,`,
        `${SALE},,Opening balance,1000`,
        `${RENT},,Closing balance,1400`,
      ),
      "a dated total": rows(CASHBOOK, SALE, RENT, "2025-01-31,January total,,1200,800"),
      "memos that start like balances": rows(
        CASHBOOK,
        "2025-01-02,Previous balance owed by Heron,Sales,800,",
        "2025-01-03,Final balance on invoice 7,Sales,400,",
        RENT,
      ),
      "payees that sound like totals": rows(
        CASHBOOK,
        SALE,
        ",Total Storage,Rent Expense,,500",
        ",Net Lets,Rent Expense,,300",
      ),
      "a payment whose memo is Balance": rows(
        CASHBOOK,
        "2025-01-02,Deposit,Sales,600,",
        "2025-01-03,Balance,Sales,600,",
        RENT,
      ),
      "categories beyond an empty column": rows(
        "Date,Money in,Money out,,Category",
        "2025-01-02,1200,,,Sales",
        "2025-01-15,,800,,Rent Expense",
      ),
      "credits beyond an empty column": rows(
        "Date,Account,Debit,,Account,Credit",
        "2025-01-02,Cash,1200,,Sales,1200",
        "2025-01-15,Rent Expense,800,,Cash,800",
      ),
      "subcategories of Income and Expense": rows(
        "Date,Category,Subcategory,Amount",
        "2025-01-02,Income,Sales,1200",
        "2025-01-15,Expense,Rent Expense,-800",
      ),
      "a reclassification on a tab of its own": workbook({
        Cashbook: [CASHBOOK, SALE, "2025-01-15,Oak,Travel,,800"],
        Adjustments: [JOURNAL, "2025-01-15,Rent Expense,800,", "2025-01-15,Travel,,800"],
      }),
      "a memo with the word opening": workbook({
        Jan: [CASHBOOK, SALE],
        Feb: [`${JOURNAL},Memo`, "2025-02-13,Rent Expense,800,,Grand opening hall", "2025-02-13,Cash,,800,"],
      }),
      "figures in the books' currency beside a column of others": rows(
        "Date,Account,Currency,Debit (USD),Credit (USD)",
        ...[
          "2025-01-02,Cash,EUR,1200,",
          "2025-01-02,Sales,EUR,,1200",
          "2025-01-15,Rent Expense,USD,800,",
          "2025-01-15,Cash,USD,,800",
        ],
      ),
      "last year's final figures": rows(
        AS_AT,
        "Account,Prior Year End,Debit,Credit",
        "Cash,7,400,",
        "Sales,-7,,1200",
        "Rent Expense,,800,",
      ),
      "a split check": rows(
        CASHBOOK,
        SALE,
        "2025-01-15,Oak,Split,,800",
        ",,Rent Expense,,750",
        ",,Rent Expense,,50",
      ),
      "a block for each way": rows(
        "Income",
        "Date,Category,Amount",
        "2025-01-02,Sales,1200",
        "",
        "Expenses",
        "Date,Category,Amount",
        "2025-01-15,Rent Expense,800",
      ),
      "a budget's tab": workbook({
        Actual: [CASHBOOK, SALE, RENT],
        Budget: [CASHBOOK, "2025-01-31,Hoped for,Sales,2000,"],
      }),
      "two tabs with one date and amount": workbook({
        Stall: [CASHBOOK, "2025-01-02,Heron,Sales,600,", RENT],
        Online: [CASHBOOK, "2025-01-02,Birch,Sales,600,"],
      }),
      "sides in the accounts' names": rows(
        JOURNAL,
        "2025-01-02,Cash .... Dr,1200,",
        ",To Sales,,1200",
        "2025-01-15,Dr. Rent Expense,800,",
        ",Cr. Cash,,800",
      ),
      "ditto marks": rows(
        JOURNAL,
        "2025-01-02,Sales,,1200",
        '"""",Cash,1200,',
        '2025-01-15,"""",,800',
        '"""",Rent Expense,800,',
      ),
      "an offset account": rows(
        "Date,Account,Offset Account,Debit,Credit",
        "2025-01-02,Cash,Sales,1200,",
        "2025-01-15,Cash,Rent Expense,,800",
      ),
      "an estimate and a deleted entry": rows(
        "Trans #,Type,Date,Account,Debit,Credit,Status",
        ...[
          "1,Deposit,2025-01-02,Cash,1200,,Posted",
          ",,,Sales,,1200,Posted",
          "2,Check,2025-01-15,Rent Expense,800,,Posted",
          ",,,Cash,,800,Posted",
        ],
        ...[
          "3,Estimate,2025-01-16,Estimates,90,,Posted",
          ",,,Sales,,90,Posted",
          "4,Check,2025-01-17,Rent Expense,5,,Deleted",
          ",,,Cash,,5,Deleted",
        ],
      ),
      "Wave's accounts over their lines": rows(
        "ACCOUNT NUMBER,DATE,DESCRIPTION,DEBIT,CREDIT,BALANCE",
        ...[
          ",Cash",
          "Starting Balance,,,,,0",
          ",2025-01-02,Sale,1200,,1200",
          ",2025-01-15,Rent,,800,400",
          "Totals and Ending Balance,,,1200,800,400",
        ],
        ...[",Sales", ",2025-01-02,Sale,,1200,1200", ",Rent Expense", ",2025-01-15,Rent,800,,800"],
      ),
      "Xero's older journal, with its headings under each entry's": rows(
        ...["ID 1 Sale,,2 Jan 2025", "Account,Debit,Credit", "Cash,1200,", "Sales,,1200", ""],
        ...["ID 2 Rent,,15 Jan 2025", "Account,Debit,Credit", "Rent Expense,800,", "Cash,,800"],
      ),
      "amounts as formulas in a CSV file": rows(
        AS_AT,
        ",Debit,Credit",
        "Cash,=400.00,",
        "Sales,,=1200.00",
        "Rent Expense,=800,",
      ),
      "groups that carry their accounts' sums": rows(
        AS_AT,
        "Account,Debit,Credit",
        "Current Assets,400,",
        "  Cash,400,",
        "Trading,,400",
        "  Sales,,1200",
        "  Rent Expense,800,",
      ),
      "a column for each year": rows(
        AS_AT,
        "Account,2024,2025",
        "Cash,7,400",
        "Sales,-7,-1200",
        "Rent Expense,0,800",
      ),
      "balances that follow from the movements": rows(
        AS_AT,
        "Account,Start,Debit,Credit,Now",
        "Cash,100,1100,800,400",
        "Sales,-100,,1100,-1200",
        "Rent Expense,0,800,,800",
      ),
    }),
  )("%s", (_, content) => {
    expect(balancesOf(imported(content))).toEqual(TRADED);
  });
});

describe("rows that may or may not count", () => {
  it.each([
    ["summaries", rows(CASHBOOK, SALE, RENT, "", ",By category,,,", ",,Sales,1200,", ",,Rent Expense,,800")],
    ["summaries", rows(CASHBOOK, SALE, RENT, ",January,,1200,800")],
    ["summaries", rows(CASHBOOK, SALE, ",,Sales,1200,", RENT, ",,Rent Expense,,800")],
    ["voids", rows(`${CASHBOOK},Posted`, `${SALE},Yes`, `${RENT},No`, `${RENT},Yes`)],
    ["voids", rows(`${CASHBOOK},Cleared`, `${SALE},x`, `${RENT},VOID`, `${RENT},x`)],
  ])("are asked about as %s, and left out", (choice, text) => {
    expect(planOf(text).questions).toMatchObject([{ choice }]);
    expect(balancesOf(imported(text, { [choice]: "skip" }))).toEqual(TRADED);
  });

  it.each([
    ["summaries", rows(CASHBOOK, RENT, "", ",Spring fair,,,", ",Stall,Sales,1200,")],
    ["voids", rows(CASHBOOK, SALE, RENT, "2025-01-20,Void,Rent Expense,800,", RENT)],
  ])("are asked about as %s, and posted", (choice, text) => {
    expect(planOf(text).questions).toMatchObject([{ choice }]);
    expect(balancesOf(imported(text, { [choice]: "post" }))).toEqual(TRADED);
  });
});

describe("a balance brought forward", () => {
  it.each(["Bal b/f", "Opening bank balance", "To Balance b/d", "Carry over", "Balance at 1 Jan 2025"])(
    "is no income when it is called %s",
    (label) => {
      expect(balancesOf(imported(rows(CASHBOOK, `2025-01-01,${label},,1000,`, SALE, RENT)))).toEqual(
        BROUGHT_FORWARD,
      );
    },
  );

  it("is found above the headings", () => {
    expect(balancesOf(imported(rows("Opening balance,,,1000", CASHBOOK, SALE, RENT)))).toEqual(
      BROUGHT_FORWARD,
    );
  });

  it("is not posted again by the next year's sheet, and stops if it differs", () => {
    const years = (cash) =>
      workbook({
        2024: [JOURNAL, "2024-06-01,Cash,1000,", "2024-06-01,Sales,,1000"],
        2025: [
          `${JOURNAL},Memo`,
          `2025-01-01,Cash,${cash},,Opening balances`,
          `2025-01-01,Retained Earnings,,${cash},`,
        ],
      });
    expect(balancesOf(imported(years(1000)))).toEqual({ Cash: "1000.00", Sales: "-1000.00" });
    expect(said(planOf(years(900)), "problem")).toEqual([
      expect.stringContaining("differ from those that 2024 ends on"),
    ]);
  });
});

describe("a cashbook's accounts", () => {
  it("stops at money drawn as cash until the cashbook's own account is named", () => {
    const text = rows(CASHBOOK, SALE, "2025-01-16,ATM,Cash,,100");
    expect(planOf(text).findings).toContainEqual(expect.objectContaining({ remedy: "cashAccount" }));
    expect(balancesOf(imported(text, { cashAccount: "Bank" }))).toEqual({
      Bank: "1100.00",
      Cash: "100.00",
      Sales: "-1200.00",
    });
  });

  it("keeps tabs apart whatever their year, and finds a lone one's account next month", () => {
    const books = imported(workbook({ "Checking 2025": [CASHBOOK, SALE], "Visa 2025": [CASHBOOK, RENT] }));
    const next = imported(workbook({ Checking: [CASHBOOK, "2025-02-02,Heron,Sales,5,"] }), { books });
    expect(balancesOf(next)).toMatchObject({ Checking: "1205.00", Visa: "-800.00" });
  });

  it("posts a transfer once though it takes a day, and keeps a card's tab apart", () => {
    const books = imported(
      workbook({
        Checking: [CASHBOOK, SALE, "2025-01-15,Card bill,Visa,,500"],
        Visa: [CASHBOOK, RENT, "2025-01-16,Thank you,Checking,500,"],
      }),
    );
    expect(balancesOf(books)).toEqual({
      Checking: "700.00",
      Visa: "-300.00",
      Sales: "-1200.00",
      "Rent Expense": "800.00",
    });
  });

  it.each([
    "Payments\nDate,Category,Net Amount,VAT,Gross\n2025-01-15,Rent,800,160,960",
    "Payments\nDate,Supplier,Total,VAT,Rent\n2025-01-15,Oak,960,160,800",
  ])("moves the gross, and gives the tax its own account", (text) => {
    expect(balancesOf(imported(text, { outflows: "positive" }))).toEqual({
      Cash: "-960.00",
      Rent: "800.00",
      VAT: "160.00",
    });
  });
});

describe("a trial balance", () => {
  const body = ["Account,Debit,Credit", "Cash,1200,", "Sales,,1200"];

  it.each([
    ["Acme Ltd,,2026-02-14", "Trial Balance", "As of December 2025"],
    ["Date:,02/05/2026", "Period Trial Balance", 'To Period:,"Month 12, December 2025"'],
    ["Trial Balance", '"January 1 - December 31, 2025"'],
  ])("is dated by its period, not by the day of printing: %s", (...titles) => {
    expect(entriesOf(imported(rows(...titles, ...body)))[0]).toMatch(/^2025-12-31/);
  });

  it("takes its accounts' types from its sections", () => {
    const books = imported(
      rows(
        AS_AT,
        "Account,Debit,Credit",
        "Assets,,",
        "Supplies,500,",
        ",500,",
        "Liabilities,,",
        "Wages,,500",
      ),
    );
    expect(books.chart.map(({ type }) => type).toObject()).toEqual({ Supplies: "asset", Wages: "liability" });
  });

  it("takes neither an account without a figure for a section, nor one that equals the next for a group", () => {
    const text = rows(
      AS_AT,
      "Code,Account,Debit,Credit",
      "100,Cash,800,",
      ",Other Assets,,",
      "400,Sales,,1200",
      "610,Rent,200,",
      "6101,Storage Rent,200,",
    );
    const books = imported(text);
    expect(balancesOf(books)).toEqual({ 100: "800.00", 400: "-1200.00", 610: "200.00", 6101: "200.00" });
    expect(books.chart.get("400").type).toBe("revenue");
  });

  it("keeps one name apart under two sections", () => {
    const text = rows(
      AS_AT,
      body[0],
      "Assets,,",
      body[1],
      "Income,,",
      "Raffle,,1500",
      "Expenses,,",
      "Raffle,300,",
    );
    expect(balancesOf(imported(text))).toEqual({
      Cash: "1200.00",
      Raffle: "-1500.00",
      "Raffle (expenses)": "300.00",
    });
  });

  it("is asked about when the entries beside it are only its adjustments", () => {
    const both = workbook({
      Unadjusted: [AS_AT, ...body],
      Adjustments: [JOURNAL, "2025-12-31,Rent Expense,800,", "2025-12-31,Cash,,800"],
    });
    expect(planOf(both).questions).toMatchObject([{ choice: "trialBalance" }]);
    expect(balancesOf(imported(both, { trialBalance: "post" }))).toEqual(TRADED);
  });

  it("takes its currency from its headings", () => {
    expect(planOf(rows(AS_AT, "Account,Debit (EUR),Credit (EUR)", ...body.slice(1))).currency).toBe("EUR");
  });
});

describe("what can't be read rightly stops", () => {
  it.each([
    [rows(AS_AT, "Account,Debit $'000,Credit $'000", "Cash,12,", "Sales,,12"), "not in whole units"],
    [
      rows(AS_AT, "Account,Debit,Credit", "Cash,700,", "Raffle,,1000", "Raffle,300,"),
      "Raffle is also on row 4",
    ],
    [
      rows(
        "Date,Category,Cash In,Cash Out,Bank In,Bank Out",
        "2025-01-02,Sales,2,,,",
        "2025-01-03,Sales,,,9,",
      ),
      "only amount is in column E",
    ],
    [
      rows("Date,Category,Receipts,Date paid,Paid to,Payments", "2025-01-02,Sales,12,2025-02-15,Oak,8"),
      "side by side",
    ],
    [rows("Date,Category,Income,,Category,Expense", "2025-01-02,Sales,12,,Postage,8"), "side by side"],
    [rows(CASHBOOK, "2025-01-15,Oak,Split,,800", ",,Rent Expense,,750"), "its parts below come to"],
  ])("%s", (text, message) => {
    expect(said(planOf(text), "problem")).toContainEqual(expect.stringContaining(message));
  });

  it.each(["Cashbook 2025-26", "Year ended 31 March 2026"])(
    "asks for the year under the title %s",
    (title) => {
      const text = rows(title, CASHBOOK, "20 Sep,Heron,Sales,5,", "15 Jan,Oak,Rent Expense,,8");
      expect(planOf(text).questions).toMatchObject([{ choice: "year" }]);
      expect(planOf(text, { year: 2025 }).entries.map(({ date }) => date)).toEqual([
        "2025-09-20",
        "2026-01-15",
      ]);
    },
  );
});
