import { describe, expect, test } from "vitest";
import { account, booksAfter, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { ANN, BO, RUN, STAFFED } from "./example";

const CHARTED = booksAfter([account("6200", "Officers", "expense")], STAFFED);
const after = (change) => booksAfter([{ ...RUN, ...change }], CHARTED);
const entryOf = (change) => after(change).entries.first();
const linesOf = (...employees) =>
  entryOf({ employees }).lines.map(({ account: code, debit, credit, project }) => [
    project ? `${code} ${project}` : code,
    debit - credit,
  ]);
const NOTHING_LEFT = { gross: "100", other: "100" };

describe("a run's entry", () => {
  test("is recorded with the totals, the period and the reference", () => {
    expect(sentenceOf(STAFFED, RUN)).toBe(
      "Recorded the payroll of January 31, 2026: gross 3,000.00, net 2,471.50",
    );
    expect(entryOf()).toMatchObject({ date: "2026-01-31", memo: "Payroll", origin: "payroll" });
    expect(entryOf({ periodEnd: "2026-01-25", ref: "R4" })).toMatchObject({
      memo: "Payroll for the period ended January 25, 2026",
      ref: "R4",
    });
  });

  test("has one debit for each account and project, and the employer's taxes follow the wages", () => {
    expect(
      linesOf(
        { gross: "100", employerOther: "1", project: "barn" },
        { gross: "200", employerOther: "2" },
        { gross: "400", employerOther: "4", project: "barn" },
        { gross: "800", employerOther: "8", account: "6200" },
      ),
    ).toEqual([
      ["6100 barn", 500_00n],
      ["6100", 200_00n],
      ["6200", 800_00n],
      ["6110 barn", 5_00n],
      ["6110", 10_00n],
      ["2150", -15_00n],
      ["1000", -1500_00n],
    ]);
  });

  test("leaves the bank alone when all the pay is withheld", () => {
    expect(linesOf(NOTHING_LEFT)).toEqual([
      ["6100", 100_00n],
      ["2150", -100_00n],
    ]);
  });

  test.each([
    [[{ gross: "5", account: "6200" }], {}],
    [[{ gross: "5", account: "6200" }, { gross: "5" }], { salaries: "6100" }],
    [[{ gross: "5", state: "1" }], { salaries: "6100", stateWithholding: "2140" }],
  ])("for %j adds only the accounts that it needs", (employees, roles) => {
    expect(after({ employees }).roles.toObject()).toEqual(roles);
  });
});

describe("those whom a run paid", () => {
  const dealingOf = (...employees) => {
    const { party, parties } = entryOf({ employees });
    return { party, parties };
  };

  test("are nobody when it is entered as totals", () => {
    expect(dealingOf({ gross: "5" }, { gross: "6" })).toEqual({});
  });

  test("are one party when every paycheck is theirs", () => {
    expect(dealingOf(ANN, { party: "ANN", gross: "50" })).toEqual({ party: "Ann" });
  });

  test("each have the sum of their paychecks", () => {
    expect(dealingOf(ANN, BO, { party: "Ann", gross: "50" }).parties).toEqual([
      { party: "Ann", amount: "1597.00" },
      { party: "Bo", amount: "924.50" },
    ]);
  });

  test("leave out anyone whose pay was all withheld", () => {
    const unpaid = (party) => ({ party, ...NOTHING_LEFT });
    expect(dealingOf(unpaid("Ann"), BO)).toEqual({ parties: [{ party: "Bo", amount: "924.50" }] });
    expect(dealingOf(unpaid("Ann"), unpaid("Bo"))).toEqual({});
  });
});

describe("taxes that the provider draws with the run", () => {
  test("are paid to the provider that is named, on the run's day and reference", () => {
    const books = after({ remittedTo: "Provider", ref: "R4" });
    expect(books.entries.last()).toMatchObject({
      number: 2,
      date: "2026-01-31",
      ref: "R4",
      party: "Provider",
    });
    expect(books.payroll.get(1)).toMatchObject({ paidFrom: "1000", remittance: 2 });
  });

  test("need no entry when there are none", () => {
    const books = after({ remitted: true, employees: [{ gross: "5" }] });
    expect([books.entries.size, books.payroll.get(1).remittance]).toEqual([1, undefined]);
  });
});

describe("a run that is refused", () => {
  const only = (change) => ({ employees: [{ ...BO, ...change }] });

  test.each([
    ["no employees", { employees: [] }, "bad-field at employees", /is empty\. Enter an employee's pay/],
    ["101 employees", { employees: Array(101).fill(BO) }, "bad-field at employees", /at most 100\. Split/],
    ["no gross pay", only({ gross: "0" }), "amount-not-positive at employees.0.gross", /above zero/],
    [
      "a net pay that differs",
      only({ net: "900" }),
      "net-differs at employees.0.net",
      /is 924\.50, not 900\.00\. Check/,
    ],
    [
      "too much withheld",
      only({ state: "925" }),
      "withholdings-exceed-gross at employees.0.gross",
      /of 1,000\.50 exceed gross pay by 0\.50\. Check/,
    ],
    ["an unknown project", only({ project: "shed" }), "unknown-project at employees.0.project", /“shed”/],
    [
      "a first employee with no name",
      { employees: [{ gross: "5" }, BO] },
      "bad-field at employees.0.party",
      /every employee .* or none/,
    ],
    ["an unknown provider", { remittedTo: "Nobody" }, "unknown-party at remittedTo", /Nobody/],
    [
      "pay drawn on an expense",
      { paidFrom: "6000" },
      "account-type at paidFrom",
      /an asset(,| or) liability/,
    ],
    [
      "pay drawn on a withholding",
      { paidFrom: "2130" },
      "control-account at paidFrom",
      /2130 holds what payroll owes\. Choose/,
    ],
  ])("for %s is told where and why", (_, change, fault, message) => {
    expect(faultsOf(STAFFED, { ...RUN, ...change })).toEqual([fault]);
    expect(messageOf(STAFFED, { ...RUN, ...change })).toMatch(message);
  });

  test("as a repeat is told of the first", () => {
    expect(messageOf(after(), RUN)).toMatch(/^Entry 1, .* already records this payroll run/);
  });
});
