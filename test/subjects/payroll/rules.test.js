import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { netDebitOf } from "../../../src/books/ledger/queries";
import { employerTaxes, liabilitiesOf, netPay } from "../../../src/kernel/payroll";
import { starterChart } from "../../../src/starters/charts";
import { account, booksAfter, codesOf, refusalsOf, STARTED } from "../../support/books";
import { ANN, balances, BO, figures, RUN, STAFFED, TAXES } from "./example";

describe("a payroll run", () => {
  const books = booksAfter([RUN], STAFFED);

  test("posts gross pay, the employer's taxes and five liabilities to the roles' accounts", () => {
    expect(balances(books, ["6100", "6110", "1000"])).toEqual([3000_00n, 165_00n, -2471_50n]);
    expect(balances(books, ["2110", "2120", "2130", "2140", "2150"])).toEqual([
      -275_50n,
      -248_00n,
      -58_00n,
      -60_00n,
      -52_00n,
    ]);
  });

  test("gives each employee their net pay as their share", () => {
    expect(books.entries.last().parties).toEqual([
      { party: "Ann", amount: "1547.00" },
      { party: "Bo", amount: "924.50" },
    ]);
  });

  test("can be left owing in a liability account", () => {
    const owing = booksAfter(
      [account("2190", "Net pay payable", "liability"), { ...RUN, paidFrom: "2190" }],
      STAFFED,
    );
    expect(netDebitOf(owing, "2190")).toBe(-2471_50n);
  });

  test("pays its liabilities in an entry of their own when the provider took them", () => {
    const remitted = booksAfter([{ ...RUN, remitted: true }], STAFFED);
    expect(remitted.entries.last().lines.at(-1)).toEqual({ account: "1000", debit: 0n, credit: 693_50n });
    expect(balances(remitted, ["2110", "2150", "1000"])).toEqual([0n, 0n, -3165_00n]);
  });

  test.each([
    ["a net pay that differs", [{ ...ANN, net: "1574" }], "net-differs", "employees.0.net"],
    [
      "more withheld than earned",
      [{ ...BO, state: "925" }],
      "withholdings-exceed-gross",
      "employees.0.gross",
    ],
    ["a negative figure", [{ ...BO, state: "-1" }], "amount-not-positive", "employees.0.state"],
    ["an unknown employee", [{ ...BO, party: "Cy" }], "unknown-party", "employees.0.party"],
    ["only some names", [BO, { gross: "5" }], "bad-field", "employees.1.party"],
    ["wages charged to revenue", [{ ...BO, account: "4000" }], "account-type", "employees.0.account"],
  ])("is refused for %s", (_, employees, code, field) => {
    expect(refusalsOf(STAFFED, { ...RUN, employees })).toMatchObject([{ code, field }]);
  });

  test("isn't taken twice, unless it was reversed or has its own reference", () => {
    expect(codesOf(books, RUN)).toEqual(["duplicate"]);
    expect(codesOf(books, { ...RUN, ref: "Bonus" })).toEqual([]);
    expect(codesOf(booksAfter([{ do: "reverse", entry: 1, date: "2026-01-31" }], books), RUN)).toEqual([]);
  });

  test("never puts wages in another account that happens to have the usual code", () => {
    const travel = booksAfter(
      [account("6100", "Travel", "expense"), account("7000", "Staff", "expense")],
      STAFFED,
    );
    expect(codesOf(travel, RUN)).toEqual(["role-unassigned"]);
    const assigned = booksAfter([{ do: "assignRole", role: "salaries", account: "7000" }, RUN], travel);
    expect(balances(assigned, ["6100", "7000"])).toEqual([0n, 3000_00n]);
  });

  test("adds no account to a starter chart", () => {
    const starter = booksAfter([STARTED[0], ...starterChart("corporation")]);
    const after = booksAfter(
      [{ ...RUN, paidFrom: "1010", employees: [{ ...ANN, party: undefined }] }],
      starter,
    );
    expect(after.chart.size).toBe(starter.chart.size);
    expect(balances(after, ["7010", "7020", "6100", "2110"])).toEqual([2000_00n, 165_00n, 0n, -200_00n]);
  });

  test("keeps a withholding's role in place until it is paid, and refuses paying more", () => {
    const move = { do: "assignRole", role: "federalWithholding", account: "2500" };
    const pay = (federal) => ({ do: "remitPayroll", date: "2026-02-15", paidFrom: "1000", federal });
    expect(codesOf(books, move)).toEqual(["role-not-empty"]);
    expect(codesOf(books, pay("275.51"))).toEqual(["overpayment"]);
    expect(codesOf(booksAfter([pay("275.50")], books), move)).toEqual([]);
  });

  test("is in the register, and its reversal counts on its own date", () => {
    const reversed = booksAfter([{ do: "reverse", entry: 1, date: "2026-02-02" }], books);
    expect(figures(reversed, "payroll", { to: "2026-01-31" })).toMatchObject({
      gross: 3000_00n,
      "Ann.net": 1547_00n,
      employerTaxes: 165_00n,
      "owed.medicare": 58_00n,
    });
    expect(figures(reversed, "payroll")).toMatchObject({ gross: 0n, "Ann.net": 0n, "owed.medicare": 0n });
  });

  test("always balances: net pay and the liabilities are gross pay and the employer's taxes", () => {
    const names = ["gross", "federal", "state", "other", "employerOther", ...Object.keys(TAXES)];
    const pays = fc.record(Object.fromEntries(names.map((name) => [name, fc.bigInt(0n, 10n ** 15n)])));
    const credits = (pay) => Object.values(liabilitiesOf(pay)).reduce((a, b) => a + b, netPay(pay));
    fc.assert(
      fc.property(pays, (pay) => credits(pay) === pay.gross + employerTaxes(pay)),
      { seed: 23 },
    );
  });
});
