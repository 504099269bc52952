import { expect, test } from "vitest";
import { depreciationDue } from "../../../src/subjects/assets/due";
import { booksAfter, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { ADDED, CHART, lock, MARCH, postedBy, PRESS, run, SOLD, VAN } from "./example";

const BOTH = booksAfter([VAN], ADDED);

test("a run posts an entry for each asset on the month's last day, and says which catch up", () => {
  expect(sentenceOf(BOTH, run(2))).toBe("Depreciated 2 assets through February 28, 2026: 400.00");
  expect(postedBy(BOTH, run(2))).toEqual([
    [
      "2026-02-28",
      "Depreciation of Press, Feb 2026, catching up earlier months",
      ["6200", 200_00n],
      ["1510", -200_00n],
    ],
    ["2026-02-28", "Depreciation of Van, Feb 2026", ["6200", 200_00n], ["1610", -200_00n]],
  ]);
});

test("a run can be for one asset", () => {
  expect(sentenceOf(BOTH, { ...run(3), asset: "van" })).toBe(
    "Depreciated 1 asset through March 31, 2026: 400.00",
  );
});

test.each([
  ["the salvage value isn't depreciated", { salvage: "240" }, 4, 320_00n],
  ["a part month takes its share of days", { inService: "2026-04-21" }, 4, 33_33n],
  ["land is never depreciated", { salvage: "1200" }, 12, 0n],
  ["nothing is due before the asset is in service", { inService: "2026-05-01" }, 4, 0n],
])("%s", (_, terms, month, amount) => {
  const books = booksAfter([{ ...PRESS, ...terms }], CHART);
  expect(depreciationDue(books, `${run(month).month}-01`).amount).toBe(amount);
});

test("what is due runs through the end of the day's month, and comes with its command", () => {
  expect(depreciationDue(BOTH, "2026-03-10")).toEqual({ count: 2, amount: 700_00n, command: run(3) });
});

test("a month with nothing due records nothing, even when it is locked", () => {
  expect(sentenceOf(booksAfter([lock("2026-03-31")], MARCH), run(3))).toBeUndefined();
  expect(sentenceOf(SOLD, run(12))).toBeUndefined();
});

test("a locked month with something due points to the first open one", () => {
  const books = booksAfter([lock("2026-03-31")], ADDED);
  expect(faultsOf(books, run(2))).toEqual(["period-locked at month"]);
  expect(messageOf(books, run(2))).toContain("Run through April 30, 2026");
});

test.each(["2026-13", "2026-01-31", "March"])("%s isn't a month", (month) => {
  expect(faultsOf(ADDED, { do: "depreciate", month })).toEqual(["bad-date at month"]);
  expect(messageOf(ADDED, { do: "depreciate", month })).toMatch(new RegExp(`“${month}”.*like 2026-01`));
});
