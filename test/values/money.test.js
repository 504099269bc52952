import { Decimal } from "decimal.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  decimalOfNumber,
  formatMoney,
  isDecimal,
  plainDecimal,
  toDecimal,
  toMoney,
  toNumber,
  toWeights,
} from "../../src/values/money";

test.each([
  [0.1 + 0.2, "0.3"],
  [1000000.1 - 1000000, "0.1"],
  [1.1 * 3, "3.3"],
  [10.005, "10.005"],
  [10.0001, "10.0001"],
  [100 / 3, "33.3333333333333"],
  [9999999999999.99, "9999999999999.99"],
])("the cell number %d stands for %s", (value, decimal) => expect(decimalOfNumber(value, 2)).toBe(decimal));

test("every amount of up to fifteen digits survives a cell", () => {
  const amounts = fc.bigInt(-(10n ** 15n - 1n), 10n ** 15n - 1n);
  const survives = (amount, digits) => toMoney(String(toNumber(amount, digits)), digits) === amount;
  fc.assert(fc.property(amounts, fc.constantFrom(0, 2, 3, 4), survives), { seed: 1, numRuns: 2000 });
});

test("amounts are written for programs and for people", () => {
  expect([toDecimal(-5n, 2), toDecimal(1200n, 0), toDecimal(0n, 3)]).toEqual(["-0.05", "1200", "0.000"]);
  expect([formatMoney(-123456789n, 2), formatMoney(1234567n, 4)]).toEqual(["(1,234,567.89)", "123.4567"]);
});

test("weights keep their proportion", () => {
  expect(toWeights(["0.5", "0.125", "2"])).toEqual([500n, 125n, 2000n]);
});

test("decimals are spelled as the release's library spelled them", () => {
  const digits = fc.stringMatching(/^[0-9]{0,12}$/);
  const texts = fc
    .tuple(fc.constantFrom("", "+", "-"), digits, fc.constantFrom("", "."), digits)
    .map((parts) => parts.join(""))
    .filter(isDecimal);
  const isAlike = (text) => plainDecimal(text) === new Decimal(text).toFixed();
  fc.assert(fc.property(texts, isAlike), { seed: 1, numRuns: 2000, examples: [["-0.00"], ["+.5"], ["5."]] });
  expect([-0, -1e-9, 1e21, 0.1 + 0.2].map((value) => decimalOfNumber(value, 2))).toEqual([
    "0",
    "0",
    "1000000000000000000000",
    "0.3",
  ]);
});
