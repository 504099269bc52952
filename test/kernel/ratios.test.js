import { expect, test } from "vitest";
import { covenantResult, dayWeighted, ebit, ebitda } from "../../src/kernel/ratios";

const over = (numerator, denominator) => ({ numerator: BigInt(numerator), denominator: BigInt(denominator) });

test("earnings are before interest and tax, and then before depreciation", () => {
  expect(ebit(23n, 2n, 5n)).toBe(30n);
  expect(ebitda(-23n, 2n, 5n, 6n)).toBe(-10n);
  expect(dayWeighted(30n, 365n)).toBe(10_950n);
});

test.each([
  [over(5, 4), "met", "met"],
  [over(124_999, 100_000), "notMet", "met"],
  [over(125_001, 100_000), "met", "notMet"],
  [over(-1, 1), "notMet", "met"],
  [over(1, 0), "untested", "notMet"],
  [over(500, -100), "untested", "notMet"],
  [over(0, 0), "untested", "untested"],
  [over(-500, -100), "untested", "untested"],
])("%o against a floor and a ceiling of 1.25", (measure, asFloor, asCeiling) => {
  expect(covenantResult(measure, over(125, 100), false)).toBe(asFloor);
  expect(covenantResult(measure, over(125, 100), true)).toBe(asCeiling);
});

test("nothing is tested against a threshold that is no number", () => {
  expect(covenantResult(over(1, 1), over(1, 0), true)).toBe("untested");
});
