import { expect, test } from "vitest";
import { carriedRowCount } from "../../src/journal/carried";

const rowsOf = (...kinds) => kinds.map((kind) => ({ kind }));

test("a roll-forward's rows end with the one that finishes it", () => {
  expect(carriedRowCount(rowsOf("create", "beginCarry", "finishCarry", "lock"))).toBe(3);
});

test("no row counts as carried until the roll-forward has finished", () => {
  expect(carriedRowCount(rowsOf("create", "beginCarry", "lock"))).toBe(0);
  expect(carriedRowCount(rowsOf("create", "lock"))).toBe(0);
});
