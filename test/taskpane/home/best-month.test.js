import { expect, test } from "vitest";
import { bestMonthOf } from "../../../taskpane/home/best-month";

test.each([
  [[0n, -2400n, 0n], { index: 1, title: "Only month" }],
  [[0n, 0n, 900n], { index: 2, title: "Only month" }],
  [[-50n, 0n, -20n], { index: 2, title: "Smallest loss" }],
  [[30n, -90n, 10n], { index: 0, title: "Best month" }],
])("the month that stands out among profits of %s", (profits, expected) => {
  expect(bestMonthOf(profits.map((profit) => ({ profit })))).toEqual(expected);
});
