import { describe, expect, it } from "vitest";
import { balancesOf, imported, planOf, said } from "../../interchange/importing";
import { booksAfter, codesOf } from "../../support/books";
import { answering, doubtsOf, journalOf, ledgerImported, ledgerPlan, profitOf } from "./sources";

/** A Ledger entry whose last account takes the balance. */
function entry(date, memo, amounts, last) {
  const lines = Object.entries(amounts).map(([account, amount]) => `  ${account}  $${amount}\n`);
  return `${date} ${memo}\n${lines.join("")}  ${last}\n\n`;
}

const trading = (year) =>
  entry(`${year}-03-02`, "Market", { "Assets:Bank": 900 }, "Income:Sales") +
  entry(`${year}-06-02`, "Stall", { "Expenses:Rent": 250 }, "Assets:Bank");
const SWEEP = { "Income:Sales": 900, "Expenses:Rent": -250 };
const closing = (year, into = "Equity:Retained Earnings") =>
  entry(`${year}-12-31`, "Closing entries", SWEEP, into);
const closed = (books, year) => balancesOf(booksAfter([{ do: "close", through: `${year}-12-31` }], books));

describe("a source's closing entry", () => {
  it("does not let a close into members give them the same profit again", () => {
    const members = { do: "setMembers", members: [{ name: "Ash", capital: "Equity:Ash", share: "1" }] };
    const books = booksAfter(
      [members],
      ledgerImported(trading(2025) + closing(2025, "Equity:Ash") + trading(2026)),
    );
    const intoMembers = (through) => ({ do: "close", through, into: "members" });
    expect(codesOf(books, intoMembers("2025-12-31"))).toEqual(["earnings-given"]);
    expect(codesOf(books, intoMembers("2026-12-31"))).toEqual(["earnings-given"]);
    const after = booksAfter([{ do: "close", through: "2025-12-31" }, intoMembers("2026-12-31")], books);
    expect(balancesOf(after)).toEqual({ "Assets:Bank": "1300.00", "Equity:Ash": "-1300.00" });
  });

  it.each([
    ["says so", closing(2025), "Equity:Retained Earnings"],
    ["has any memo", entry("2025-12-31", "JE 88", SWEEP, "Equity:Owner"), "Equity:Owner"],
    ["is dated the next day", entry("2026-01-01", "JE 88", SWEEP, "Equity:Owner"), "Equity:Owner"],
  ])("keeps the profit when it %s, and a close here ends at the source's balances", (_, text, equity) => {
    const books = ledgerImported(trading(2025) + text);
    expect([profitOf(books, 2025), profitOf(books, 2026)]).toEqual(["650.00", "0.00"]);
    expect(closed(books, 2025)).toEqual({ "Assets:Bank": "650.00", [equity]: "-650.00" });
    expect(ledgerPlan(trading(2025) + text, { books }).commands).toEqual([]);
  });

  it("is followed through Income Summary, with the drawings", () => {
    const text = journalOf([
      { date: "2025-03-02", debit: "Cash", credit: "Service Revenue", amount: 900 },
      { date: "2025-06-02", debit: "Rent Expense", credit: "Cash", amount: 250 },
      { date: "2025-07-02", debit: "Owner's Drawings", credit: "Cash", amount: 100 },
      { date: "2025-12-31", debit: "Service Revenue", credit: "Income Summary", amount: 900 },
      { date: "2025-12-31", debit: "Income Summary", credit: "Rent Expense", amount: 250 },
      { date: "2025-12-31", debit: "Income Summary", credit: "Owner's Capital", amount: 650 },
      { date: "2025-12-31", debit: "Owner's Capital", credit: "Owner's Drawings", amount: 100 },
    ]);
    const books = imported(text);
    expect(profitOf(books, 2025)).toBe("650.00");
    expect(balancesOf(books)["Owner's Capital"]).toBe("-550.00");
    expect(closed(books, 2025)).toEqual({ Cash: "550.00", "Owner's Capital": "-550.00" });
    expect(planOf(text, { books }).commands).toEqual([]);
  });

  it("keeps the change in inventory in profit, under a periodic count", () => {
    const text =
      entry("2025-01-02", "Start", { Inventory: 100, Cash: 400 }, "Capital") +
      entry("2025-03-02", "Bought", { Purchases: 300 }, "Cash") +
      entry("2025-04-02", "Sold", { Cash: 900 }, "Sales") +
      entry("2025-12-31", "J9", { Inventory: -100, Purchases: -300 }, "Income Summary") +
      entry("2025-12-31", "J10", { Inventory: 160, Sales: 900 }, "Income Summary") +
      entry("2025-12-31", "J11", { "Income Summary": 660 }, "Capital");
    const books = ledgerImported(text);
    expect(profitOf(books, 2025)).toBe("660.00");
    expect(closed(books, 2025)).toEqual({ Cash: "1000.00", Inventory: "160.00", Capital: "-1160.00" });
    expect(ledgerPlan(text, { books }).commands).toEqual([]);
  });

  it("is asked about when it sweeps an account that was taken for an asset", () => {
    const text =
      trading(2025) +
      entry("2025-07-02", "Mended", { Computer: 50 }, "Assets:Bank") +
      entry("2025-12-31", "J9", { ...SWEEP, Computer: -50 }, "Equity:Owner");
    expect(said(ledgerPlan(text), "problem")).toEqual([expect.stringContaining("also posts to Computer")]);
    const accounts = new Map([["Computer", { type: "expense" }]]);
    expect(profitOf(ledgerImported(text, { accounts }), 2025)).toBe("600.00");
  });

  it("is known the next year, and in a file without the year's other entries", () => {
    const first = ledgerImported(trading(2025) + closing(2025));
    const second = ledgerImported(trading(2026), { books: first });
    const plan = ledgerPlan(closing(2026), { books: second });
    expect(doubtsOf(plan, "closing")).toMatchObject([{ answer: "yes" }]);
    expect(plan.commands).toEqual([]);
  });

  it("is asked about when it doesn't empty its accounts", () => {
    const text = trading(2025) + entry("2025-12-31", "Closing", { "Income:Sales": 800 }, "Equity:Owner");
    expect(said(ledgerPlan(text), "problem")).toEqual([
      expect.stringMatching(/800.00.*Is it a closing entry\?/),
    ]);
    const books = ledgerImported(text, answering("closing", "yes"));
    expect(profitOf(books, 2025)).toBe("650.00");
    expect(ledgerPlan(text, { books }).commands).toEqual([]);
    expect(profitOf(ledgerImported(text, answering("closing", "no")), 2025)).toBe("-150.00");
  });

  it("is not an expense that the owner paid, or a part that was private", () => {
    const text =
      trading(2025) +
      entry("2025-12-31", "Closing costs", { "Expenses:Legal": 30 }, "Equity:Owner") +
      entry("2025-12-31", "Private share", { "Expenses:Rent": -50 }, "Equity:Owner");
    expect(doubtsOf(ledgerPlan(text), "closing")).toEqual([]);
    expect(profitOf(ledgerImported(text), 2025)).toBe("670.00");
  });

  it("is pointed out, and not posted again, when the books hold it as an ordinary entry", () => {
    const text = trading(2025) + closing(2025);
    const plan = ledgerPlan(text, { books: ledgerImported(text, answering("closing", "no")) });
    expect(plan.commands).toEqual([]);
    expect(said(plan, "warning")).toEqual([expect.stringContaining("hold it as an ordinary one")]);
  });
});

describe("hledger's closing and opening balances", () => {
  const BETWEEN = "Equity:Opening/closing balances";
  const shut = entry("2025-12-31", "closing balances", { "Assets:Bank": -650 }, BETWEEN);
  const reopened = (amount) => entry("2026-01-01", "opening balances", { "Assets:Bank": amount }, BETWEEN);
  const RUN_ON = { "Assets:Bank": "1300.00", "Income:Sales": "-1800.00", "Expenses:Rent": "500.00" };

  it("are left out together", () => {
    const books = ledgerImported(trading(2025) + shut + reopened(650) + trading(2026));
    expect([books.entries.size, balancesOf(books)]).toEqual([4, RUN_ON]);
  });

  it("are left out from a file for each year, and the opening is checked", () => {
    const first = ledgerImported(trading(2025) + shut);
    expect(balancesOf(first)["Assets:Bank"]).toBe("650.00");
    const books = ledgerImported(reopened(650) + trading(2026), { books: first });
    expect(balancesOf(books)).toEqual(RUN_ON);
    expect(ledgerPlan(reopened(650) + trading(2026), { books }).commands).toEqual([]);
    expect(said(ledgerPlan(reopened(600) + trading(2026), { books: first }), "problem")).toEqual([
      expect.stringMatching(/forward at 600.00, but the books already have 650.00/),
    ]);
  });

  it("are posted as they are when they don't mirror each other", () => {
    const books = ledgerImported(trading(2025) + shut + reopened(600));
    expect(balancesOf(books)["Assets:Bank"]).toBe("600.00");
  });
});

it("asks about a sweep to retained earnings on any day, though the file lacks what it sweeps", () => {
  const text = `Date,Account,Debit,Credit,Memo
2025-12-01,Cash,500,,Sale
2025-12-01,Sales,,500,Sale
2025-12-30,Sales,6000,,Year end
2025-12-30,Rent Expense,,1000,Year end
2025-12-30,Retained Earnings,,5000,Year end`;
  expect(doubtsOf(planOf(text), "closing")).toMatchObject([{ severity: "problem" }]);
  expect(profitOf(imported(text, answering("closing", "yes")), 2025)).toBe("500.00");
});

it("posts an accrual that has an equity line, and its reversal", () => {
  const accrual = (date, sign) =>
    [
      ["Rent Expense", 5],
      ["Prepaid Rent", 7],
      ["Owner Drawings", 8],
      ["Rent Payable", -20],
    ].map(([account, amount]) => `${date},${account},${sign * amount}`);
  const rows = ["Date,Account,Amount", ...accrual("2026-03-30", 1), ...accrual("2026-04-01", -1)];
  const plan = planOf([...rows, "2026-04-02,Cash,9", "2026-04-02,Sales,-9"].join("\n"));
  expect(doubtsOf(plan, "closing")).toEqual([]);
  expect(plan.adds.entries).toBe(3);
});
