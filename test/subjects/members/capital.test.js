import { describe, expect, test } from "vitest";
import { rollForwards } from "../../../src/subjects/members/capital";
import { equityMovesOf } from "../../../src/subjects/members/moves";
import { account, entry } from "../../support/books";
import { compound } from "../../support/members";
import { A, after, agree, B, close, reverse, sale } from "./example";

const STILL = {
  contributedCash: 0n,
  contributedProperty: 0n,
  distributions: 0n,
  broughtForward: 0n,
  transfers: 0n,
};
const move = (member, amounts) => ({ member, ...STILL, ...amounts });
const negated = (amounts) =>
  Object.fromEntries(Object.entries(amounts).map(([kind, amount]) => [kind, -amount]));
const posting = (amounts, more) => compound("2026-03-01", amounts, more);

function lastMoves(...commands) {
  const books = after(...commands);
  return equityMovesOf(books, books.entries.last());
}

describe("an entry on A's equity", () => {
  test.each([
    ["cash put in", { 1000: 100, 3000: -100 }, { contributedCash: 100_00n }],
    ["an expense paid", { 6000: 100, 3000: -100 }, { contributedCash: 100_00n }],
    ["a loan turned into capital", { 2500: 100, 3000: -100 }, { contributedCash: 100_00n }],
    ["a receivable put in", { 1200: 100, 3000: -100 }, { contributedCash: 100_00n }],
    [
      "cash and equipment",
      { 1000: 30, 1500: 70, 3000: -100 },
      { contributedCash: 30_00n, contributedProperty: 70_00n },
    ],
    ["equipment with a loan on it", { 1500: 100, 2500: -60, 3000: -40 }, { contributedProperty: 40_00n }],
    ["a draw", { 3100: 100, 1000: -100 }, { distributions: 100_00n }],
    ["equipment taken out of capital", { 3000: 100, 1500: -100 }, { distributions: 100_00n }],
    ["a draw given back", { 1000: 100, 3100: -100 }, { distributions: -100_00n }],
    [
      "equipment put in and cash drawn",
      { 1500: 100, 3000: -100, 3100: 20, 1000: -20 },
      { contributedProperty: 100_00n, distributions: 20_00n },
    ],
    ["other equity moved to capital", { 3002: 100, 3000: -100 }, { transfers: 100_00n }],
  ])("counts %s, and its reversal takes that back", (_, amounts, moved) => {
    expect(lastMoves(posting(amounts))).toEqual([move("A", moved)]);
    expect(lastMoves(posting(amounts), reverse(1))).toEqual([move("A", negated(moved))]);
  });

  test("counts a subaccount of receivables as cash", () => {
    const retainage = account("1210", "Retainage", "asset", { parent: "1200" });
    expect(lastMoves(retainage, posting({ 1210: 100, 3000: -100 }))).toEqual([
      move("A", { contributedCash: 100_00n }),
    ]);
  });

  test("brings an opening balance forward, net of draws", () => {
    expect(lastMoves(posting({ 1000: 70, 3100: 30, 3000: -100 }, { opening: true }))).toEqual([
      move("A", { broughtForward: 70_00n }),
    ]);
  });

  test("moves nothing when it is a close", () => {
    expect(lastMoves(sale("2026-03-01", "100"), close("2026-12-31"))).toEqual([]);
  });
});

test("joint property splits by the members' credits, with the odd cent to the first listed", () => {
  expect(lastMoves(posting({ 1000: 49.99, 1500: 50.01, 3000: -50, 3001: -50 }))).toEqual([
    move("A", { contributedCash: 24_99n, contributedProperty: 25_01n }),
    move("B", { contributedCash: 25_00n, contributedProperty: 25_00n }),
  ]);
});

describe("each member's capital rolls forward over 2026", () => {
  const entries = [
    entry("2025-12-31", "1000", "3000", "1000"),
    sale("2025-12-31", "200"),
    entry("2026-01-01", "1000", "3001", "500", { opening: true }),
    posting({ 1000: 30, 1500: 70, 3000: -100 }),
    posting({ 3100: 40, 1000: -40 }),
    posting({ 3000: 25, 3001: -25 }),
    sale("2026-05-01", "600"),
    entry("2027-01-01", "1000", "3000", "7"),
    sale("2027-01-01", "8"),
  ];

  test.each([
    ["with no close", []],
    ["with closes along the way", ["2025-12-31", "2026-06-30", "2027-01-31"].map((day) => close(day))],
    ["with a close that spans New Year", [close("2026-03-31")]],
    [
      "with a change of capital account",
      [agree([{ ...A, capital: "3002" }, B], "2026-04-01"), close("2026-12-31")],
    ],
  ])("%s", (_, commands) => {
    expect(rollForwards(after(...entries, ...commands), "2026-01-01", "2026-12-31")).toEqual([
      move("A", {
        beginning: 1_100_00n,
        contributedCash: 30_00n,
        contributedProperty: 70_00n,
        netIncome: 300_00n,
        distributions: 40_00n,
        transfers: -25_00n,
        ending: 1_435_00n,
      }),
      move("B", {
        beginning: 100_00n,
        broughtForward: 500_00n,
        netIncome: 300_00n,
        transfers: 25_00n,
        ending: 925_00n,
      }),
    ]);
  });
});
