import { describe, expect, test } from "vitest";
import { LIABILITIES } from "../../../src/subjects/payroll/rules/model";
import { owedOn } from "../../../src/subjects/payroll/liabilities";
import { account, booksAfter, entry, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { RUN, STAFFED } from "./example";

const OWING = booksAfter([RUN], STAFFED);
const pay = (more) => ({ do: "remitPayroll", date: "2026-02-15", paidFrom: "1000", ...more });
const owed = (books, day) => LIABILITIES.map((liability) => owedOn(books, liability, day));

describe("paying payroll's liabilities", () => {
  const payment = pay({ federal: "275.50", medicare: "8", state: "0", party: "Provider", ref: "EFT 9" });

  test("debits each that was paid, and credits the bank with their total", () => {
    expect(sentenceOf(OWING, payment)).toBe("Paid 283.50 of payroll liabilities on February 15, 2026");
    expect(booksAfter([payment], OWING).entries.last()).toMatchObject({
      date: "2026-02-15",
      memo: "Payroll taxes and deductions paid",
      party: "Provider",
      ref: "EFT 9",
      origin: "payroll-remittance",
      lines: [
        { account: "2110", debit: 275_50n },
        { account: "2130", debit: 8_00n },
        { account: "1000", credit: 283_50n },
      ],
    });
  });

  test("lowers what is owed from its own date", () => {
    const books = booksAfter([payment], OWING);
    expect(owed(books, "2026-02-14")).toEqual([275_50n, 248_00n, 58_00n, 60_00n, 52_00n]);
    expect(owed(books)).toEqual([0n, 248_00n, 50_00n, 60_00n, 52_00n]);
  });

  test("settles a balance that an ordinary entry brought forward, and gives its account the role", () => {
    const opening = [account("2130", "Medicare", "liability"), entry("2026-01-01", "3000", "2130", "30")];
    const books = booksAfter([...opening, pay({ medicare: "30" })], STAFFED);
    expect([owedOn(books, "medicare"), books.roles.toObject()]).toEqual([0n, { medicare: "2130" }]);
  });

  test.each([
    [
      { state: "60.01" },
      "overpayment at state",
      /^State income tax withheld stands at 60\.00.* Enter the payroll run first/,
    ],
    [{ other: "-1" }, "amount-not-positive at other", /negative/],
    [{ federal: "0" }, "amount-not-positive", /at least one amount/],
    [{ federal: "1", paidFrom: "2120" }, "control-account at paidFrom", /2120 holds what payroll owes/],
  ])("is refused for %j", (change, fault, message) => {
    expect(faultsOf(OWING, pay(change))).toEqual([fault]);
    expect(messageOf(OWING, pay(change))).toMatch(message);
  });
});

describe("a card that has a withholding's usual code", () => {
  const books = booksAfter(
    [account("2110", "Visa", "liability", { card: true }), entry("2026-01-02", "6000", "2110", "90")],
    STAFFED,
  );

  test("is not owed as tax", () => {
    expect(owedOn(books, "federal")).toBe(0n);
    expect(faultsOf(books, pay({ federal: "90" }))).toEqual(["overpayment at federal"]);
  });

  test("can pay for a run", () => {
    expect(faultsOf(books, { ...RUN, paidFrom: "2110", employees: [{ gross: "5" }] })).toEqual([]);
  });
});
