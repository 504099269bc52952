import { describe, expect, test } from "vitest";
import { sourcesIn, unclaimed } from "../../../src/subjects/schedules/sources";
import { booksAfter, entry } from "../../support/books";
import { CHART, reverse } from "./example";

const SPLIT = [
  { account: "1300", debit: "300" },
  { account: "1300", debit: "300" },
  { account: "1000", credit: "600" },
];
/** Entry 2 has two debits, 3 is a credit, and 4 is a debit that 5 reverses. */
const BOOKS = booksAfter(
  [
    { do: "post", date: "2026-01-05", memo: "Two policies", lines: SPLIT },
    entry("2026-01-06", "1000", "1300", "40"),
    entry("2026-01-07", "1300", "1000", "70"),
    reverse(4, "2026-01-08"),
  ],
  CHART,
);
const [DEBITS, CREDITS] = ["debit", "credit"].map((side) => sourcesIn(BOOKS, "1300", side));
const listed = (sources) => sources.map(({ entry: { number }, line }) => [number, line.debit - line.credit]);

test("the payments on offer are one side's standing lines, the latest first, without reversals", () => {
  expect(listed(DEBITS)).toEqual([
    [2, 300_00n],
    [2, 300_00n],
    [1, 1200_00n],
  ]);
  expect(listed(CREDITS)).toEqual([[3, -40_00n]]);
});

describe("what other items already account for", () => {
  test("is added up for each entry and taken off it", () => {
    const claims = [
      [1, 500_00n],
      [1, 200_00n],
      [undefined, 900_00n],
    ];
    expect(listed(unclaimed(DEBITS, claims))).toEqual([
      [2, 300_00n],
      [2, 300_00n],
      [1, 500_00n],
    ]);
  });

  test("uses up an entry's lines in turn", () => {
    expect(
      listed(
        unclaimed(DEBITS, [
          [2, 400_00n],
          [1, 1200_00n],
        ]),
      ),
    ).toEqual([[2, 200_00n]]);
  });

  test("comes off a credit too", () => {
    expect(listed(unclaimed(CREDITS, [[3, 15_00n]]))).toEqual([[3, -25_00n]]);
  });
});
