import { describe, expect, test } from "vitest";
import { checkDefaultFits } from "../../../src/books/input-checks/role-defaults";
import { ensureRole, roleAccount } from "../../../src/books/chart/roles";
import { account, booksAfter, codesOf, entry, refusalsOf, sentenceOf, STARTED } from "../../support/books";
import { after, books, reason, update } from "./example";

const assign = (role, code) => ({ do: "assignRole", role, account: code });
const assigned = after(account("3100", "Earnings", "equity"), assign("retainedEarnings", "3100"));
const empty = booksAfter([STARTED[0]]);
const chartOf = (...commands) => booksAfter(commands, empty);
const commandsFor = (held, role) => ensureRole(held, role).map(({ command }) => command);

const DEFAULTS = [
  ["retainedEarnings", "3999", "Retained earnings", "equity", true],
  ["receivables", "1200", "Accounts receivable", "asset", true],
  ["payables", "2000", "Accounts payable", "liability", true],
  ["receivablesAdjustments", "1200-ADJ", "Receivables adjustments", "asset", false],
  ["payablesAdjustments", "2000-ADJ", "Payables adjustments", "liability", false],
  ["revenue", "4000", "Revenue", "revenue", false],
  ["generalExpense", "6999", "General expense", "expense", false],
  ["salaries", "6100", "Salaries and wages", "expense", false],
  ["payrollTax", "6110", "Payroll taxes", "expense", false],
  ["federalWithholding", "2110", "Federal income tax withheld", "liability", true],
  ["socialSecurity", "2120", "Social Security payable", "liability", true],
  ["medicare", "2130", "Medicare payable", "liability", true],
  ["stateWithholding", "2140", "State income tax withheld", "liability", true],
  ["otherWithholding", "2150", "Other payroll liabilities", "liability", true],
];

describe.each(DEFAULTS)("the role %s", (role, code, name, type, isControl) => {
  test(`adds ${code} ${name} when it is first needed`, () => {
    expect(commandsFor(empty, role)).toEqual([account(code, name, type), assign(role, code)]);
    expect(checkDefaultFits(chartOf(account(code, name, type)), role)).toEqual([]);
  });

  test(isControl ? "stays with an account that holds a balance" : "moves at any time", () => {
    const holding = chartOf(
      account("A", "Old", type),
      account("B", "New", type),
      assign(role, "A"),
      entry("2026-01-05", "A", "B", "5"),
    );
    expect(codesOf(holding, assign(role, "B"))).toEqual(isControl ? ["role-not-empty"] : []);
  });
});

describe("a role's account", () => {
  test("is the one that it was given", () => {
    expect(roleAccount(assigned, "retainedEarnings")).toBe("3100");
    expect(commandsFor(assigned, "retainedEarnings")).toEqual([]);
  });

  test("is otherwise the one with the usual code, or else the one at the top with the usual name", () => {
    const named = account("3200", "RETAINED EARNINGS", "equity");
    const accountIn = (...commands) => roleAccount(after(...commands), "retainedEarnings");
    expect(accountIn(named, account("3999", "Reserves", "equity"))).toBe("3999");
    expect(accountIn({ ...named, parent: "3000" })).toBe("3999");
    expect(commandsFor(after(named), "retainedEarnings")).toEqual([assign("retainedEarnings", "3200")]);
  });

  test("is recorded once", () => {
    expect(sentenceOf(books, assign("retainedEarnings", "3000"))).toBe(
      "Made 3000 the account for retained earnings",
    );
    expect(booksAfter([assign("retainedEarnings", "3100")], assigned)).toBe(assigned);
  });

  test("is of the right type, and fills no other role", () => {
    expect(refusalsOf(books, assign("retainedEarnings", "1000"))).toEqual([
      reason("account-type", "account", /retained earnings .* can't be 1000\. .*Choose an equity account/),
    ]);
    expect(refusalsOf(after(assign("salaries", "6000")), assign("payrollTax", "6000"))).toEqual([
      reason(
        "role-taken",
        "account",
        /6000 is already the account for salaries and wages.*another for payroll taxes/,
      ),
    ]);
  });

  test("keeps its type and stays active, but may change otherwise", () => {
    const inUse = reason(
      "account-in-use",
      undefined,
      /^3100 Earnings .* retained earnings.*active and an equity account/,
    );
    expect(refusalsOf(assigned, update("3100", { type: "asset" }))).toEqual([inUse]);
    expect(refusalsOf(assigned, update("3100", { active: false }))).toEqual([inUse]);
    expect(codesOf(assigned, update("3100", { parent: "3000" }))).toEqual([]);
  });

  test("gives up a control role only once it is empty", () => {
    const holding = booksAfter([entry("2026-01-05", "1000", "3100", "5")], assigned);
    expect(refusalsOf(holding, assign("retainedEarnings", "3000"))).toEqual([
      reason("role-not-empty", "account", /3100 still holds 5\.00 of retained earnings\. Clear/),
    ]);
    const emptied = booksAfter([entry("2026-01-06", "3100", "3000", "5")], holding);
    expect(codesOf(emptied, assign("retainedEarnings", "3000"))).toEqual([]);
  });
});

describe("an account that already has a role's usual code", () => {
  function refusalsFor(role, name) {
    const [, code, , type] = DEFAULTS.find(([each]) => each === role);
    return checkDefaultFits(chartOf(account(code, name, type)), role);
  }

  test.each([
    ["revenue", "Product sales"],
    ["revenue", "Income"],
    ["generalExpense", "Other costs"],
    ["salaries", "Gross wages"],
    ["salaries", "Payroll"],
    ["salaries", "Payroll expense"],
    ["salaries", "Payroll Expenses"],
    ["payrollTax", "Employer's share of taxes"],
    ["otherWithholding", "Other amounts withheld"],
    ["receivables", "Debtors"],
  ])("takes the role %s when it is named %s", (role, name) => expect(refusalsFor(role, name)).toEqual([]));

  test.each([
    ["revenue", "Interest income"],
    ["revenue", "Income from rents"],
    ["generalExpense", "Physiotherapy"],
    ["salaries", "Water and sewage"],
    ["salaries", "Payroll service fees"],
    ["salaries", "Outsourced payroll"],
    ["payrollTax", "Property taxes"],
    ["federalWithholding", "Federal unemployment tax"],
    ["socialSecurity", "Security deposits"],
    ["medicare", "Gift cards"],
    ["stateWithholding", "Real estate deposits withheld"],
    ["otherWithholding", "Other loans"],
  ])("doesn't take the role %s when it is named %s", (role, name) => {
    expect(refusalsFor(role, name)).toEqual([reason("role-unassigned", undefined, name)]);
  });

  test("is asked about until the role is given to an account", () => {
    expect(checkDefaultFits(books, "salaries")[0].message).toMatch(
      /“Salaries and wages” belongs to 6100 Travel.*Default accounts/,
    );
    expect(checkDefaultFits(after(assign("salaries", "6100")), "salaries")).toEqual([]);
    expect(checkDefaultFits(empty, "salaries")).toEqual([]);
  });
});

test.each([
  ["retainedEarnings", "equity", "retained earnings"],
  ["receivables", "asset", "accounts receivable"],
  ["payables", "liability", "accounts payable"],
  ["receivablesAdjustments", "asset", "receivables adjustments"],
  ["payablesAdjustments", "liability", "payables adjustments"],
  ["revenue", "revenue", "revenue"],
  ["generalExpense", "expense", "general expense"],
  ["salaries", "expense", "salaries and wages"],
  ["payrollTax", "expense", "payroll taxes"],
  ["federalWithholding", "liability", "federal income tax withheld"],
  ["socialSecurity", "liability", "social security payable"],
  ["medicare", "liability", "medicare payable"],
  ["stateWithholding", "liability", "state income tax withheld"],
  ["otherWithholding", "liability", "other payroll liabilities"],
])("the role %s is recorded in the words of format 1", (role, type, words) => {
  const sentence = sentenceOf(chartOf(account("X", "Chosen", type)), assign(role, "X"));
  expect(sentence).toBe(`Made X the account for ${words}`);
});
