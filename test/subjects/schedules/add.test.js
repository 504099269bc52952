import { describe, expect, test } from "vitest";
import { booksAfter, entry, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { ADDED, CHART, PLAN, POLICY, postedBy, reverse } from "./example";

test("a schedule is recorded by its name, or else its id, and posts nothing", () => {
  expect(sentenceOf(CHART, POLICY)).toBe(
    "Scheduled the prepaid expense Insurance: 1,200.00 over 12 months from January 1, 2026",
  );
  expect(sentenceOf(CHART, { ...PLAN, months: 600 })).toBe(
    "Scheduled the deferred revenue plan: 1,200.00 over 600 months from January 1, 2026",
  );
  expect(postedBy(CHART, POLICY, PLAN)).toEqual([]);
});

test.each([
  [{ id: "policy" }, "duplicate at id", /id policy was already given to Insurance\. Choose another/],
  [{ total: "0" }, "amount-not-positive at total", /above zero/],
  [{ months: 601 }, "bad-field at months", /at most 600/],
  [{ start: "9999-02-01" }, "bad-date at months", /December 31, 9999/],
  [{ start: "2026-01-02" }, "bad-date at start", /January 2, 2026\. Spread it by days/],
  [{ project: "barn" }, "unknown-project at project", /“barn”.*add the project/],
  [{ balanceAccount: "9999" }, "unknown-account at balanceAccount", /9999/],
  [
    { balanceAccount: "1000" },
    "account-type at balanceAccount",
    /1000 Bank is a cash account.*holds the deferred revenue/,
  ],
  [{ balanceAccount: "1300" }, "account-type at balanceAccount", /Choose a liability account/],
  [{ plAccount: "6000" }, "account-type at plAccount", /Choose a revenue account/],
])("deferred revenue can't have %j", (fields, fault, message) => {
  expect(faultsOf(ADDED, { ...PLAN, ...fields })).toEqual([fault]);
  expect(messageOf(ADDED, { ...PLAN, ...fields })).toMatch(message);
});

describe("the payment", () => {
  /** Entry 2 takes a customer's money, and entry 3 gives some back. */
  const PAID = booksAfter(
    [entry("2026-01-01", "1000", "2400", "1200"), entry("2026-01-02", "2400", "1000", "5")],
    CHART,
  );

  test("of deferred revenue credits its account", () => {
    expect(faultsOf(PAID, { ...PLAN, paidBy: 2 })).toEqual([]);
    expect(faultsOf(PAID, { ...PLAN, paidBy: 3 })).toEqual(["wrong-entry at paidBy"]);
    expect(messageOf(PAID, { ...PLAN, paidBy: 3 })).toMatch(
      /Entry 3 has no credit to account 2400\. Choose another/,
    );
  });

  test("must exist", () => {
    expect(faultsOf(PAID, { ...PLAN, paidBy: 4 })).toEqual(["unknown-entry at paidBy"]);
  });

  test("must not have been reversed", () => {
    const books = booksAfter([reverse(1, "2025-12-20")], CHART);
    expect(faultsOf(books, POLICY)).toEqual(["already-reversed at paidBy"]);
    expect(messageOf(books, POLICY)).toMatch(/Entry 1 was reversed.*replaced it/);
  });
});
