import { describe, expect, it } from "vitest";
import { balancesOf, entriesOf, imported, planOf, said } from "../importing";
import { CASHBOOK, TRIAL_BALANCE } from "./samples";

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
