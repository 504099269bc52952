import { describe, expect, test } from "vitest";
import { assetTieOuts, movementsOf, positionOf } from "../../../src/subjects/assets/positions";
import { booksAfter, entry } from "../../support/books";
import { ADDED, amend, CHART, MARCH, PRESS, pressIn, remove, sale, SOLD, undo, VAN } from "./example";

/** Cost, depreciation as posted, depreciation as scheduled, and book value. */
function positionOn(books, day) {
  const { cost, accumulated, scheduled, bookValue } = positionOf(books, pressIn(books), day);
  return [cost, accumulated, scheduled, bookValue];
}

describe("an asset's position", () => {
  test.each([
    ["2025-12-31", [0n, 0n, 0n, 0n]],
    ["2026-02-14", [1200_00n, 100_00n, 150_00n, 1100_00n]],
    ["2026-03-31", [1200_00n, 300_00n, 300_00n, 900_00n]],
    ["2026-04-15", [0n, 0n, 0n, 0n]],
  ])("on %s, when it is sold on April 15", (day, position) => {
    expect(positionOn(SOLD, day)).toEqual(position);
  });

  test("starts with its purchase, or else with its service", () => {
    const waiting = booksAfter([{ ...PRESS, inService: "2026-02-01" }], CHART);
    const unlinked = booksAfter([amend({ acquiredBy: null })], waiting);
    expect(positionOn(waiting, "2026-01-01")).toEqual([1200_00n, 0n, 0n, 1200_00n]);
    expect(positionOn(unlinked, "2026-01-31")).toEqual([0n, 0n, 0n, 0n]);
    expect(positionOn(unlinked, "2026-02-14")).toEqual([1200_00n, 0n, 50_00n, 1200_00n]);
  });

  test("is scheduled only to the day of a sale that was posted later", () => {
    const books = booksAfter([sale("2026-04-15", "900", { postOn: "2026-06-01" })], MARCH);
    expect(positionOn(books, "2026-05-31")).toEqual([1200_00n, 300_00n, 350_00n, 900_00n]);
  });

  test("counts earlier depreciation from the day that it ran through", () => {
    const books = booksAfter([amend({ depreciated: { amount: "390", through: "2026-03-31" } })], ADDED);
    expect(positionOn(books, "2026-03-30")).toEqual([1200_00n, 0n, 0n, 1200_00n]);
    expect(positionOn(books, "2026-04-30")).toEqual([1200_00n, 390_00n, 480_00n, 810_00n]);
  });
});

test("an asset's movements are its additions, its charges and its disposals", () => {
  const books = booksAfter([sale("2026-01-31", "900"), undo("2026-02-10")], ADDED);
  expect(movementsOf(books, pressIn(books))).toEqual([
    { kind: "addition", date: "2026-01-01", cost: 1200_00n, accumulated: 0n },
    { kind: "depreciation", date: "2026-01-31", cost: 0n, accumulated: 100_00n },
    { kind: "depreciation", date: "2026-02-10", cost: 0n, accumulated: -100_00n },
    { kind: "disposal", date: "2026-01-31", cost: -1200_00n, accumulated: -100_00n },
    { kind: "disposal", date: "2026-02-10", cost: 1200_00n, accumulated: 100_00n },
  ]);
});

describe("the tie-out", () => {
  const tieOutsOn = (books, day) =>
    assetTieOuts(books, day).map(({ account, register, ledger }) => [account.code, register, ledger]);

  test("sets each of the register's accounts beside the ledger", () => {
    const books = booksAfter([entry("2026-02-01", "1600", "1000", "2000"), VAN], MARCH);
    expect(tieOutsOn(books, "2026-02-28")).toEqual([
      ["1500", 1200_00n, 1200_00n],
      ["1510", -200_00n, -200_00n],
      ["1600", 2400_00n, 2000_00n],
      ["1610", 0n, 0n],
    ]);
  });

  test("counts only a removed asset's depreciation, and only until it is taken back", () => {
    const books = booksAfter([remove("2026-04-01")], MARCH);
    expect(tieOutsOn(books, "2026-03-31")).toEqual([
      ["1500", 0n, 1200_00n],
      ["1510", -300_00n, -300_00n],
    ]);
    expect(tieOutsOn(books, "2026-04-01")).toEqual([]);
  });
});
