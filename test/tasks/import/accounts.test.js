import { describe, expect, it } from "vitest";
import { booksAfter, STARTED } from "../../support/books";
import { balancesOf, imported, planOf, said } from "../../interchange/importing";

/** One entry that debits each account 1 and credits the last with the rest. */
function journalOf(...accounts) {
  const amountOf = (at) => (at === accounts.length - 1 ? -at : 1);
  return [
    "Entry,Date,Account,Amount",
    ...accounts.map((name, at) => `1,2026-03-02,${name},${amountOf(at)}`),
  ].join("\n");
}

describe("planned accounts", () => {
  it("keep a path as the code, under parents that take postings", () => {
    const books = imported(journalOf("Assets:Chase:Checking", "Assets:Chase", "Liabilities:Amex"));
    expect(books.chart.get("Assets:Chase:Checking")).toMatchObject({
      name: "Checking",
      parent: "Assets:Chase",
      type: "asset",
      flow: "cash",
    });
    expect(books.chart.get("Assets").flow).toBeUndefined();
    expect(books.chart.get("Liabilities:Amex").card).toBe(true);
    expect(balancesOf(books)["Assets:Chase"]).toBe("1.00");
  });

  it("split a code from its name, at each level", () => {
    const { chart } = imported(journalOf("60000 · Vehicle:60100 · Fuel", "12000 · Cash"));
    expect(chart.get("60100")).toMatchObject({ name: "Fuel", parent: "60000", type: "expense" });
    expect(chart.get("12000")).toMatchObject({ name: "Cash", type: "asset" });
  });

  it("don't take a number in a name for a code", () => {
    const books = imported(journalOf("Expenses:2025 Gala", "Expenses:2025 Retreat", "Assets:Bank"));
    expect(Object.keys(balancesOf(books))).toEqual([
      "Expenses:2025 Gala",
      "Expenses:2025 Retreat",
      "Assets:Bank",
    ]);
  });

  it("don't type Xero's short codes by their first digit", () => {
    const { chart } = imported(journalOf("610 · Accounts Receivable", "400 · Advertising", "200 · Sales"));
    expect(chart.map(({ type }) => type).toObject()).toEqual({
      610: "asset",
      400: "expense",
      200: "revenue",
    });
  });

  it("stay apart when their names differ only in case, unless the user merges them", () => {
    const text = journalOf("Expenses:Food", "Expenses:food", "Assets:Bank");
    expect(imported(text).chart.get("Expenses:food").name).toBe("food (2)");
    expect(said(planOf(text), "warning")[0]).toContain("kept apart");
    const accounts = new Map([["Expenses:food", { code: "Expenses:Food" }]]);
    expect(balancesOf(imported(text, { accounts }))).toEqual({
      "Expenses:Food": "2.00",
      "Assets:Bank": "-2.00",
    });
  });

  it("match the books' accounts by code or name", () => {
    const books = imported(journalOf("6000", "Rent:Garage", "Bank"), { books: booksAfter(STARTED) });
    expect(balancesOf(books)).toEqual({ 6000: "1.00", "Rent:Garage": "1.00", 1000: "-2.00" });
    expect(books.chart.get("Rent:Garage")).toMatchObject({ parent: "6000", type: "expense" });
  });

  it("take the user's types and marks", () => {
    const accounts = new Map([
      ["Odds", { type: "expense" }],
      ["Assets:Bank", { cash: false }],
    ]);
    const { chart } = imported(journalOf("Odds:Ends", "Assets:Bank"), { accounts });
    expect(chart.get("Odds:Ends").type).toBe("expense");
    expect(chart.get("Assets:Bank").flow).toBeUndefined();
  });
});
