import { describe, expect, test } from "vitest";
import { accumulatedAccounts, assetsOf } from "../../../src/subjects/assets/rules/lookup";
import { assetsAcquiredBy, basisOf, investingAccounts } from "../../../src/subjects/assets/queries";
import { booksAfter, entry, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { ADDED, CHART, postedBy, PRESS, pressIn, remove, SOLD, VAN } from "./example";

const prior = (amount, through) => ({ depreciated: { amount, through } });

describe("adding an asset", () => {
  test("records its terms and posts nothing", () => {
    expect(sentenceOf(CHART, PRESS)).toBe(
      "Added the asset Press (press): 1,200.00 over 12 months from January 1, 2026",
    );
    expect(postedBy(CHART, PRESS)).toEqual([]);
  });

  test("finds its purchase by the key that posted it", () => {
    const purchase = entry("2026-01-05", "1500", "1000", "1200", { key: "bought" });
    expect(pressIn(booksAfter([purchase, { ...PRESS, acquiredBy: "bought" }], CHART)).acquiredBy).toBe(2);
  });

  test.each([
    ["land, whose salvage value is its cost", { salvage: "1200" }],
    ["a life of a hundred years", { months: 1200 }],
    ["an asset that arrives fully depreciated", { salvage: "200", ...prior("1000", "2026-12-31") }],
    ["depreciation through its first day in service", prior("3", "2026-01-01")],
  ])("takes %s", (_, fields) => {
    expect(faultsOf(CHART, { ...PRESS, ...fields })).toEqual([]);
  });

  test.each([
    [{ cost: "0", salvage: "5" }, "amount-not-positive at cost", /above zero/],
    [{ salvage: "-1" }, "amount-not-positive at salvage", /negative/],
    [{ salvage: "1200.01" }, "salvage-above-cost at salvage", /cost of 1,200\.00.*that much or less/],
    [{ months: 1201 }, "bad-field at months", /at most 1,200.*salvage value its cost/],
    [prior("-1", "2026-03-31"), "amount-not-positive at depreciated.amount", /negative/],
    [
      { salvage: "200", ...prior("1000.01", "2026-03-31") },
      "over-depreciated at depreciated.amount",
      /Only 1,000\.00.*that much or less/,
    ],
    [prior("0", "2025-12-31"), "bad-date at depreciated.through", /January 1, 2026.*or a later one/],
    [{ acquiredBy: 9 }, "unknown-entry at acquiredBy", /no entry 9/],
    [{ costAccount: "1600" }, "wrong-entry at acquiredBy", /Entry 1 has no debit to account 1600/],
  ])("refuses %j", (fields, fault, message) => {
    expect(faultsOf(CHART, { ...PRESS, ...fields })).toEqual([fault]);
    expect(messageOf(CHART, { ...PRESS, ...fields })).toMatch(message);
  });

  test("refuses an id that was ever given, even to an asset since removed", () => {
    const books = booksAfter([remove()], ADDED);
    expect(faultsOf(books, { ...VAN, id: "press" })).toEqual(["duplicate at id"]);
    expect(messageOf(books, { ...VAN, id: "press" })).toMatch(/id press.*Press.*Choose another/);
  });
});

describe("an asset's accounts", () => {
  test.each([
    [{ costAccount: "9999" }, "unknown-account at costAccount", /9999/],
    [{ costAccount: "2500" }, "account-type at costAccount", /Choose an asset account/],
    [{ costAccount: "1000" }, "account-type at costAccount", /1000 Bank is a cash account.*for fixed assets/],
    [{ accumulatedAccount: "6000" }, "account-type at accumulatedAccount", /Choose an asset account/],
    [{ expenseAccount: "4000" }, "account-type at expenseAccount", /Choose an expense account/],
    [{ accumulatedAccount: "1600" }, "account-type at accumulatedAccount", /1600 Vehicles would hold both/],
    [{ accumulatedAccount: "1500" }, "account-type at accumulatedAccount", /1500 Equipment would hold both/],
    [{ costAccount: "1510" }, "account-type at costAccount", /would hold both.*Choose another account/],
  ])("can't be %j, beside the press", (fields, fault, message) => {
    expect(faultsOf(ADDED, { ...VAN, ...fields })).toEqual([fault]);
    expect(messageOf(ADDED, { ...VAN, ...fields })).toMatch(message);
  });

  test("may be another asset's, for the same purposes", () => {
    expect(faultsOf(ADDED, { ...VAN, costAccount: "1500", accumulatedAccount: "1510" })).toEqual([]);
  });
});

describe("the register", () => {
  const idsOf = (assets) => assets.map(({ id }) => id);

  test("lists assets in the order added, disposed ones too, with their accounts and purchases", () => {
    const books = booksAfter([VAN], SOLD);
    expect(idsOf(assetsOf(books))).toEqual(["press", "van"]);
    expect([...investingAccounts(books)]).toEqual(["1500", "1510", "1600", "1610"]);
    expect([...accumulatedAccounts(books)]).toEqual(["1510", "1610"]);
    expect(idsOf(assetsAcquiredBy(books, 1))).toEqual(["press"]);
  });

  test("leaves out a removed asset", () => {
    expect(idsOf(assetsOf(booksAfter([VAN, remove()], ADDED)))).toEqual(["van"]);
  });
});

describe("the tax basis of an asset that cost 1,200.00", () => {
  test("is unknown until it is entered", () => {
    expect(basisOf(pressIn(ADDED))).toBeUndefined();
  });

  test.each([
    [{ rule: "purchase" }, 0n, 1200_00n, 0n],
    [{ rule: "carryover", adjustedBasis: "700" }, 700_00n, 700_00n, 500_00n],
    [{ rule: "carryover", adjustedBasis: "1500", fairValue: "1100" }, 1500_00n, 1500_00n, -400_00n],
    [{ rule: "personalUse", adjustedBasis: "1500", fairValue: "1100" }, 1500_00n, 1100_00n, -400_00n],
  ])("follows %j", (basis, basis723, depreciableBasis, builtInGain) => {
    const press = pressIn(booksAfter([{ ...PRESS, basis }], CHART));
    expect(basisOf(press)).toEqual({ basis723, depreciableBasis, builtInGain });
  });

  test.each([
    [
      { rule: "purchase", adjustedBasis: "700" },
      "bad-field at basis.adjustedBasis",
      /Leave out the adjusted basis/,
    ],
    [{ rule: "personalUse" }, "bad-field at basis.adjustedBasis", /member's adjusted basis\. Enter it/],
    [{ rule: "carryover", adjustedBasis: "-1" }, "amount-not-positive at basis.adjustedBasis", /negative/],
    [{ rule: "purchase", fairValue: "-1" }, "amount-not-positive at basis.fairValue", /negative/],
    [{ rule: "gift" }, "bad-field at basis.rule", /purchase.*carryover.*personalUse/],
  ])("can't be %j", (basis, fault, message) => {
    expect(faultsOf(CHART, { ...PRESS, basis })).toEqual([fault]);
    expect(messageOf(CHART, { ...PRESS, basis })).toMatch(message);
  });
});
