import { expect, test } from "vitest";
import { propertyContributions } from "../../../src/subjects/members/tax-capital";
import { compound } from "../../support/members";
import { after, reverse } from "./example";

const putIn = (amounts, date = "2026-03-01") => compound(date, amounts);
const BY_A = putIn({ 1500: 100, 3000: -100 });
const BY_BOTH = putIn({ 1500: 100, 3000: -50, 3001: -50 });

function asset(acquiredBy, cost, adjustedBasis) {
  const id = `${acquiredBy} at ${cost}`;
  return {
    do: "addAsset",
    id,
    name: id,
    cost,
    salvage: "0",
    months: 12,
    inService: "2026-03-01",
    costAccount: "1500",
    accumulatedAccount: "1590",
    expenseAccount: "6100",
    acquiredBy,
    basis: adjustedBasis && { rule: "carryover", adjustedBasis },
  };
}

const contributionsAfter = (...commands) => propertyContributions(after(...commands), "2026-12-31");
const gainsAfter = (...commands) =>
  contributionsAfter(...commands).map(({ entry, member, builtInGain }) => [
    entry.number,
    member,
    builtInGain,
  ]);

test.each([
  ["40", 60_00n],
  ["100", 0n],
  ["130", -30_00n],
])(
  "property worth 100 with a basis of %s has its built-in gain, which a reversal takes back",
  (basis, gain) => {
    expect(gainsAfter(BY_A, asset(1, "100", basis), reverse(1))).toEqual([
      [1, "A", gain],
      [2, "A", -gain],
    ]);
  },
);

test("cash, and property put in after the day, have no part", () => {
  expect(
    gainsAfter(putIn({ 1000: 100, 3000: -100 }), putIn({ 1500: 100, 3000: -100 }, "2027-01-01")),
  ).toEqual([]);
});

test("members who contribute together share the gain by their credits", () => {
  expect(gainsAfter(putIn({ 1000: 20, 1500: 100, 3000: -90, 3001: -30 }), asset(1, "100", "60"))).toEqual([
    [1, "A", 30_00n],
    [1, "B", 10_00n],
  ]);
});

test("a member who only draws in that entry has no share of the gain", () => {
  expect(gainsAfter(putIn({ 1500: 100, 3000: -100, 3001: 10, 1000: -10 }), asset(1, "100", "60"))).toEqual([
    [1, "A", 40_00n],
  ]);
});

test("odd cents of joint gains alternate, whatever one member puts in alone between them", () => {
  const assets = [1, 2, 3, 4].map((number) => asset(number, "100", "99.99"));
  expect(gainsAfter(BY_BOTH, BY_A, BY_BOTH, BY_BOTH, ...assets)).toEqual([
    [1, "A", 1n],
    [1, "B", 0n],
    [2, "A", 1n],
    [3, "A", 0n],
    [3, "B", 1n],
    [4, "A", 1n],
    [4, "B", 0n],
  ]);
});

test.each([
  ["no asset", [], 0n, false],
  ["an asset for part of it", [asset(1, "99.99", "50")], 49_99n, false],
  ["one of two assets without a basis", [asset(1, "60", "50"), asset(1, "40")], 10_00n, false],
  ["a basis for both assets", [asset(1, "60", "50"), asset(1, "40", "35")], 15_00n, true],
])(
  "the basis is known only for all of the property, and the register has %s",
  (_, assets, builtInGain, isBasisKnown) => {
    expect(contributionsAfter(BY_A, ...assets)).toMatchObject([{ builtInGain, isBasisKnown }]);
  },
);

test("members who each contribute alone keep their own gains", () => {
  const byB = putIn({ 1500: 100, 3001: -100 });
  expect(gainsAfter(BY_A, byB, asset(1, "100", "40"), asset(2, "100", "90"))).toEqual([
    [1, "A", 60_00n],
    [2, "B", 10_00n],
  ]);
});
