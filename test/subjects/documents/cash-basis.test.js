import { describe, expect, test } from "vitest";
import { cashBasisChanges } from "../../../src/subjects/documents/cash-basis/changes";
import { account, booksAfter, entry } from "../../support/books";
import { bill, booksWith, invoice, item, list, pay, reverse, writeOff } from "./example";

const JANUARY = { from: "2026-01-01", to: "2026-01-31" };
const FEBRUARY = { from: "2026-02-01", to: "2026-02-28" };
const BOOKS = booksWith(account("1200", "Debtors", "asset"), account("2000", "Creditors", "liability"));
const after = (...commands) => booksAfter(commands, BOOKS);

/** The debit that turns the account's accrual figure into the cash basis. */
const change = (books, code, period = JANUARY) => cashBasisChanges(books, period).get(code) ?? 0n;

describe("on the cash basis", () => {
  test.each(["2026-01-01", "2026-01-31"])("a bill of %s is an expense as it is paid", (date) => {
    const books = after(bill("B", date, "100"), pay("B", "2026-02-01", "30"), pay("B", "2026-03-01", "70"));
    expect([change(books, "6000"), change(books, "6000", FEBRUARY)]).toEqual([-100_00n, 30_00n]);
  });

  test("an invoice that is paid in its own period needs no change", () => {
    expect(change(after(invoice("1", "2026-01-10", "100"), pay("1", "2026-01-31", "100")), "4000")).toBe(0n);
  });

  test("a void invoice counts in neither period", () => {
    const books = after(invoice("1", "2026-01-10", "100"), reverse(1, "2026-02-01"));
    expect([change(books, "4000"), change(books, "4000", FEBRUARY)]).toEqual([100_00n, -100_00n]);
  });

  test("a write-off is neither revenue nor a bad debt, but a discount stays as posted", () => {
    const books = after(
      invoice("1", "2026-01-30", "100", { terms: "2/10 Net 30" }),
      pay("1", "2026-02-01", "58", { discount: "2", discountAccount: "4900" }),
      writeOff("1", "2026-02-02", "40"),
    );
    expect(["4000", "4900", "6900"].map((code) => change(books, code, FEBRUARY))).toEqual([
      -60_00n,
      0n,
      -40_00n,
    ]);
  });
});

describe("an open item of 80.00 from January 10", () => {
  const DAY = "2026-01-10";
  const listed = (date, more) => ({ ...list(item("A", "80", { date, ...more })), asOf: "2026-02-28" });
  const sale = (date, amount, more) => entry(date, "1200", "4000", amount, more);
  const COVER = entry("2025-06-30", "1200", "3000", "500");

  test.each([
    ["a sale of its date", [sale(DAY, "80")]],
    ["a larger sale of its date, among others", [sale("2026-01-09", "5"), sale(DAY, "100")]],
    ["opening balances of its own date", [sale(DAY, "80", { opening: true })]],
  ])("is taken out of January, where %s put it", (_, posted) => {
    expect(change(after(COVER, ...posted, listed(DAY)), "4000")).toBe(80_00n);
  });

  test.each([
    ["a sale of another date", [sale("2026-01-11", "80")]],
    ["a smaller sale", [sale(DAY, "79.99")]],
    ["a refund", [entry(DAY, "4000", "1200", "80")]],
    ["a loan", [entry(DAY, "1200", "1000", "80")]],
    ["opening balances from before it", [sale("2026-01-09", "80", { opening: true })]],
    ["the reversal of a refund", [entry("2026-01-05", "4000", "1200", "80"), reverse(2, DAY)]],
    ["an invoice of its date", [invoice("1", DAY, "80"), pay("1", DAY, "80")]],
  ])("is not mistaken for %s", (_, posted) => {
    expect(change(after(COVER, ...posted, listed(DAY)), "4000")).toBe(0n);
  });

  test.each([
    ["2026-01-01", 80_00n],
    ["2025-12-31", 0n],
  ])("is in opening balances' income only when it is of their year: %s", (date, taken) => {
    expect(change(after(sale("2026-01-31", "80", { opening: true }), listed(date)), "4000")).toBe(taken);
  });

  test("is looked for in its own control account and on its own side", () => {
    const owed = { ...listed(DAY, { id: "B", account: "6000" }), role: "payables" };
    const books = after(
      entry("2026-01-31", "1200", "4000", "80", { opening: true }),
      entry(DAY, "6000", "2000", "80"),
      listed(DAY),
      owed,
    );
    expect([change(books, "4000"), change(books, "6000")]).toEqual([80_00n, -80_00n]);
  });

  test("doesn't take an invoice of the same date out with it", () => {
    const books = after(sale(DAY, "80"), listed(DAY), invoice("1", DAY, "30"));
    expect(change(books, "4000")).toBe(110_00n);
  });
});
