import { expect, test } from "vitest";
import { gapInFooting, isFairRounding, nearestWhole } from "../../src/kernel/whole-units";

test("a half goes away from zero", () => {
  expect([149n, 150n, -149n, -150n].map((cents) => nearestWhole(cents, 100n))).toEqual([
    100n,
    200n,
    -100n,
    -200n,
  ]);
});

test.each([
  [101n, 200n, true],
  [199n, 100n, true],
  [-101n, -200n, true],
  [100n, 100n, true],
  [100n, 200n, false],
  [100n, 0n, false],
  [149n, 150n, false],
])("%s cents shown as %s is fair: %s", (exact, shown, isFair) => {
  expect(isFairRounding(exact, shown, 100n)).toBe(isFair);
});

test("nothing is fair without a unit", () => {
  expect([0n, -100n].map((unit) => isFairRounding(0n, 0n, unit))).toEqual([false, false]);
});

test("a gap is what the total has over its parts", () => {
  expect(gapInFooting(10n, [7n, 5n], [3n])).toBe(1n);
});
