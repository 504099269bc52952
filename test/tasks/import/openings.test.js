import { describe, expect, it } from "vitest";
import { balancesOf, imported, planOf, said } from "../../interchange/importing";
import { answering, doubtsOf, journalOf } from "./sources";

const trialBalance = (day) =>
  `Trial Balance\nAs of ${day}\n\nAccount,Debit,Credit\nAssets:Bank,1500,\nEquity:Capital,,1500`;
const sale = (date, amount) => ({ date, debit: "Assets:Bank", credit: "Income:Sales", amount });
const capital = (date, memo, amount) => ({
  date,
  memo,
  debit: "Assets:Bank",
  credit: "Equity:Capital",
  amount,
});
const isStopped = (plan) => doubtsOf(plan, "overlap").some(({ severity }) => severity === "problem");
const bankAfter = (text, options) => balancesOf(imported(text, options))["Assets:Bank"];

describe("a trial balance", () => {
  it("stops before balances that were brought forward later", () => {
    const cashbook =
      "Date,Description,Category,Money in,Money out\n2026-02-01,Opening balance,,1500,\n2026-02-05,Sale,Sales,50,";
    const text = trialBalance("2026-01-31").replace("Assets:Bank", "Cash");
    expect(isStopped(planOf(text, { books: imported(cashbook) }))).toBe(true);
  });

  it("includes the entries of its own day", () => {
    const books = imported(trialBalance("2026-03-31"));
    const sales = [sale("2026-03-15", 1000), sale("2026-03-31", 500), sale("2026-04-02", 70)];
    expect(isStopped(planOf(journalOf(sales.slice(1)), { books }))).toBe(true);
    expect(bankAfter(journalOf(sales), { books, ...answering("overlap", "skip") })).toBe("1570.00");
  });

  it("of a month's first day is from the start of it, with a warning", () => {
    const books = imported(trialBalance("2026-04-01"));
    const text = journalOf([sale("2026-04-01", 70)]);
    expect(said(planOf(text, { books }), "warning")).toEqual([expect.stringContaining("start of that day")]);
    expect(bankAfter(text, { books })).toBe("1570.00");
  });
});

describe("a journal's opening entry", () => {
  const january = journalOf([capital("2026-01-01", "Start", 1000), sale("2026-01-10", 500)]);
  const february = (memo, amount = 1500) =>
    journalOf([capital("2026-02-01", memo, amount), sale("2026-02-10", 5)]);
  const books = imported(january);

  it.each(["Balance forward", "Opening entry", "Beg. Bal.", "Balances at 1 February"])(
    "is only checked when it says “%s”",
    (memo) => {
      expect(bankAfter(february(memo), { books })).toBe("1505.00");
      expect(isStopped(planOf(february(memo, 1400), { books }))).toBe(true);
    },
  );

  it("is asked about when it restates a balance in any words, in either order of the files", () => {
    expect(isStopped(planOf(february("Per last sheet"), { books }))).toBe(true);
    expect(isStopped(planOf(january, { books: imported(february("Per last sheet")) }))).toBe(true);
  });

  it("is not seen in an owner's contribution", () => {
    expect(bankAfter(february("From the owner", 200), { books })).toBe("1705.00");
  });

  describe("onto books with a loan", () => {
    const loan = { ...capital("2026-01-01", "Opening balance", 400), credit: "Liabilities:Loan" };
    const owing = imported(journalOf([capital("2026-01-01", "Opening balance", 600), loan]));
    const cash = capital("2026-02-01", "Opening balance", 1000);

    it("stops when it leaves the loan out", () => {
      expect(said(planOf(journalOf([cash]), { books: owing }), "problem")).toEqual([
        expect.stringContaining("leave out Liabilities:Loan"),
      ]);
    });

    it("agrees when another entry of that day has the loan", () => {
      const text = journalOf([cash, { ...loan, date: cash.date, debit: "Equity:Capital" }]);
      expect(planOf(text, { books: owing }).commands).toEqual([]);
    });
  });
});
