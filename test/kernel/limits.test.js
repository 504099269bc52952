import { expect, test } from "vitest";
import { joinStretches, oneDay, passesLimit, roomHeld, roomLeft } from "../../src/kernel/limits";

test("joined days keep their total and their lowest day's end", () => {
  const joined = (...changes) => changes.map(oneDay).reduce(joinStretches);
  expect(joined(5n, -7n, 4n)).toEqual({ change: 2n, lowest: -2n });
  expect(joined(5n, 1n)).toEqual({ change: 6n, lowest: 5n });
});

test("a hold takes room only on the side that it moves towards", () => {
  expect([roomHeld(-9n, true), roomHeld(9n, true), roomHeld(9n, false), roomHeld(-9n, false)]).toEqual([
    9n,
    0n,
    9n,
    0n,
  ]);
});

test("room is the distance to the bound, less what is held", () => {
  expect([roomLeft(100n, 30n, 20n, true), roomLeft(100n, 30n, 120n, false)]).toEqual([50n, -10n]);
});

test.each([
  [-1n, -1n, true],
  [0n, -1n, false],
  [-1n, 0n, false],
  [-1n, 1n, false],
])("with %i of room left after a gain of %i, that a limit is passed is %s", (room, gained, passes) => {
  expect(passesLimit(room, gained)).toBe(passes);
});
