import { describe, expect, it } from "vitest";
import { balancesOf, entriesOf, imported, planOf, said } from "../importing";
import { CASHBOOK } from "./samples";

const typesOf = (books) => books.chart.map(({ type }) => type).toObject();

describe("a cashbook", () => {
  it("splits each row over its category columns, after the balance brought forward", () => {
    const books = imported(CASHBOOK, { cashAccount: "Till" });
    expect(entriesOf(books)).toEqual([
      "2026-03-02 Balance b/f: Till 100.00, Opening Balance Equity -100.00",
      "2026-03-02 Market stall: Till 250.00, Sales -250.00",
      "2026-03-14 Landlord: Rent 80.00, Tea 5.50, Till -85.50",
    ]);
    expect(books.entries.first().opening).toBe(true);
    expect(books.chart.get("Till")).toMatchObject({ type: "asset", flow: "cash" });
    expect(typesOf(books)).toMatchObject({
      Sales: "revenue",
      Tea: "expense",
      "Opening Balance Equity": "equity",
    });
  });

  it("refuses categories that don't add up to the row", () => {
    expect(said(planOf(CASHBOOK.replace(",,80.00,5.50", ",,80.00,5.00")), "problem")).toEqual([
      "4: The category columns add up to 85.00, but the row's amount is 85.50. Make them agree.",
    ]);
  });

  it("brings a balance forward once over monthly tabs", () => {
    const header = ["Date", "Details", "Category", "In", "Out", "Balance"];
    const books = imported({
      March: [header, [46082, "Opening balance", "", "", "", 10], [46083, "Stall", "Sales", 30, "", 40]],
      April: [
        header,
        [46113, "Balance b/f", "", 40],
        [46114, "Total Gas", "Fuel", "", 15],
        ["", "", "", 40, 15],
      ],
    });
    expect(balancesOf(books)).toEqual({
      Cash: "25.00",
      "Opening Balance Equity": "-10.00",
      Sales: "-30.00",
      Fuel: "15.00",
    });
  });

  it("reads money out that is written with a minus throughout as money out", () => {
    const text =
      "Date,Details,Category,In,Out\n2026-03-02,Stall,Sales,30,\n2026-03-03,Van,Fuel,,-15\n2026-03-04,Van,Fuel,,(5)";
    expect(balancesOf(imported(text))).toEqual({ Cash: "10.00", Sales: "-30.00", Fuel: "20.00" });
  });

  it("stops where its own running balance parts from the rows", () => {
    expect(said(planOf(CASHBOOK.replace("264.50", "246.50")), "problem")[0]).toMatch(/^4: .*246.50.*264.50/);
  });
});

describe("which way a cashbook's amounts go", () => {
  const table = (headings, ...rows) =>
    [`Date,${headings}`, ...rows.map((row, at) => `2026-03-1${at},${row}`)].join("\n");
  const cashOf = (content, choices) => balancesOf(imported(content, choices)).Cash;
  const answersOf = (content) =>
    planOf(content).questions.flatMap(({ answers }) => answers.map(({ value }) => value));

  it.each([
    [
      "categories that state their type",
      table("Amount,Category", "900,Sales Revenue", "200,Rent Expense", "50,Travel Expense"),
    ],
    ["D and W", table("Type,Amount,Account Number", "D,900,4000", "W,250,6100")],
    ["words that repeat the signs", table("Type,Amount,Category", "Income,900,Stall", "Expense,-250,Tea")],
    ["the balance", table("Amount,Category,Balance", "900,Sales,900", "250,Loan,650")],
    ["negative expenses", table("Amount,Category", "900,Stall", "-250,Rent")],
    [
      "a bank's debits and its balance",
      table("Category,Debit,Credit,Balance", "Stall,,900,900", "Tea,250,,650"),
    ],
  ])("is settled by %s", (_, text) => {
    expect(cashOf(text)).toBe("650.00");
  });

  it("is settled by the names of the sheets", () => {
    const header = ["Date", "Category", "Amount"];
    expect(
      cashOf({ Receipts: [header, [46083, "Stall", 900]], Payments: [header, [46084, "Tea", 250]] }),
    ).toBe("650.00");
  });

  it.each([
    [
      "a month's only expense, which may be a refund",
      table("Amount,Category", "900,Sales", "50,Rent Expense"),
    ],
    [
      "a title that either party could give it",
      `Payments\n${table("Amount,Category", "900,Stall", "250,Tea")}`,
    ],
    [
      "a block whose heading is unknown",
      `Expenses\n${table("Amount,Category", "250,Tea")}\nLoans received\n2026-03-20,900,Stall`,
    ],
  ])("is not settled by %s", (_, text) => {
    expect(answersOf(text)).toContain("positive");
  });

  it("is not settled by a word in the firm's name", () => {
    expect(answersOf(`Heron Sales Agency\n${table("Amount,Category", "900,Stall", "250,Tea")}`)).toContain(
      "positive",
    );
  });

  it("takes an answer only for the sheets that need one", () => {
    const header = ["Date", "Category", "Amount"];
    const workbook = { Receipts: [header, [46083, "Stall", 900]], Other: [header, [46084, "Tea", 250]] };
    expect(cashOf(workbook, { outflows: "positive" })).toBe("650.00");
  });

  it("is asked when the types are only guesses, and a refund settles nothing", () => {
    const text = table(
      "Amount,Category",
      "900,Sales",
      "800,Sales",
      "700,Sales",
      "250,Rent",
      "60,Rent",
      "-10,Rent",
    );
    expect(answersOf(text)).toEqual(["category", "negative", "positive"]);
    expect(cashOf(text, { outflows: "category" })).toBe("2100.00");
  });

  it("is asked of debits and credits that nothing explains, and of a card's rising balance", () => {
    expect(answersOf(table("Category,Debit,Credit", "Stall,,900", "Tea,250,"))).toEqual([
      "negative",
      "positive",
    ]);
    const card = table("Amount,Category,Balance", "40,Travel,40", "25,Rent,65");
    expect(answersOf(card)).toContain("positive");
  });

  it("stops at a category that may go either way", () => {
    const plan = planOf(table("Amount,Category", "900,Sales", "250,Bank Loan"), { outflows: "category" });
    expect(said(plan, "problem")).toEqual([
      expect.stringMatching(/^3: Bank Loan is not known to be revenue or an expense/),
    ]);
  });
});

describe("a cashbook's other rows", () => {
  const HEADINGS = "Date,Details,Category,In,Out,Balance";

  it("brings forward the balance that its first running balance has in it, newest first too", () => {
    const rows = ["2026-03-02,Stall,Sales,30,,130", "2026-03-03,Van,Fuel,,15,115"];
    for (const ordered of [rows, rows.toReversed()]) {
      const books = imported([HEADINGS, ...ordered].join("\n"));
      expect(balancesOf(books)).toMatchObject({ Cash: "115.00", "Opening Balance Equity": "-100.00" });
    }
  });

  it("does not take a missing first amount for a balance brought forward", () => {
    const text = `${HEADINGS}\n2026-03-02,Stall,Sales,,,130\n2026-03-03,Van,Fuel,,15,115`;
    expect(said(planOf(text), "problem")).toEqual([expect.stringMatching(/^2: .*no amount/)]);
  });

  it("ties a page that is ruled off, and leaves out the summary below it", () => {
    const text = `${HEADINGS}
2026-03-01,Balance b/f,,100,,
2026-03-02,Stall,Sales,30,,
2026-03-03,Van,Fuel,,15,
,Balance c/d,,,115,
,Total,,130,130,
,Surplus for March,,15,,`;
    const choices = { summaries: "skip" };
    expect(balancesOf(imported(text, choices)).Cash).toBe("115.00");
    expect(said(planOf(text, choices), "warning")).toContain("7: This row is left out as a summary.");
    const problems = said(planOf(text.replace(",115,", ",151,"), choices), "problem");
    expect(problems).toContainEqual(expect.stringMatching(/^5: .*151.00.*115.00/));
  });

  it("posts a transfer between two of its accounts once", () => {
    const text = `Date,Account,Category,Amount
2026-03-02,Checking,Rent,-80
2026-03-03,Checking,Savings,-50
2026-03-03,Savings,Checking,50`;
    expect(balancesOf(imported(text))).toEqual({ Checking: "-130.00", Savings: "50.00", Rent: "80.00" });
  });
});
