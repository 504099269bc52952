import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../../src/kernel/balance";
import { available, committed, roundKeepingTotal, uplifted, variance } from "../../src/kernel/budgets";
import { scale } from "../../src/kernel/rounding";

test("a variance is favourable when income is over its budget, or a cost is under it", () => {
  expect([variance(120n, 100n, true), variance(120n, 100n, false)]).toEqual([20n, -20n]);
});

test("holds use up a budget, and one on the other side frees none", () => {
  expect(committed([900n, -300n, 50n])).toBe(950n);
  expect(available(6_000n, 4_200n, 950n)).toBe(850n);
});

test.each([
  [1000n, 25n, 10n, 1025n],
  [1000n, -10n, 1n, 900n],
  [10n, 5n, 1n, 11n],
  [-10n, 5n, 1n, -11n],
])("%s raised by %s/%s percent is %s", (amount, numerator, denominator, raised) => {
  expect(uplifted(amount, numerator, denominator)).toBe(raised);
});

test("a row's rounded amounts keep its total, and each is within a unit", () => {
  const law = fc.property(fc.array(fc.bigInt(-(10n ** 9n), 10n ** 9n)), (amounts) => {
    const parts = roundKeepingTotal(amounts, 100n);
    expect(sum(parts)).toBe(scale(sum(amounts), 1n, 100n));
    const errors = amounts.map((amount, at) => parts[at] * 100n - amount);
    expect(errors.filter((error) => error > 100n || error < -100n)).toEqual([]);
  });
  fc.assert(law, { seed: 15 });
});
