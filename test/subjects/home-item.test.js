import { describe, expect, test } from "vitest";
import { depreciationWaiting } from "../../src/subjects/assets/home";
import { workingDayOn } from "../../src/subjects/home-item";
import { recurringWaiting } from "../../src/subjects/recurring/home";
import { schedulesWaiting } from "../../src/subjects/schedules/home";
import { account, booksAfter, entry, STARTED } from "../support/books";

const JANUARY = booksAfter([
  ...STARTED,
  account("1400", "Prepaid", "asset"),
  account("1500", "Vans", "asset"),
  account("1590", "Accumulated", "asset"),
  entry("2026-01-10", "1000", "3000", "9000"),
]);
const { memo, lines } = entry("", "6000", "1000", "1200");
const RENT = { do: "addRecurring", id: "Rent", start: "2026-02-01", every: "month", memo, lines };
const VAN = {
  do: "addAsset",
  id: "van",
  name: "Van",
  cost: "1200",
  salvage: "0",
  months: 12,
  inService: "2026-02-01",
  costAccount: "1500",
  accumulatedAccount: "1590",
  expenseAccount: "6000",
};
const INSURANCE = {
  do: "addSchedule",
  id: "insurance",
  kind: "prepaid",
  total: "1200",
  start: "2026-02-01",
  months: 12,
  by: "month",
  balanceAccount: "1400",
  plAccount: "6000",
};

const detailOf = (watch, commands, today) =>
  watch.item({ books: booksAfter(commands, JANUARY), today })?.detail;

describe("in a month that has no entry yet", () => {
  test("rent is flagged from its day, until it is run", () => {
    expect(detailOf(recurringWaiting, [RENT], "2026-01-31")).toBeUndefined();
    expect(detailOf(recurringWaiting, [RENT], "2026-02-01")).toBe(
      "1 entry for 1,200.00, through Feb 1, 2026.",
    );
    const run = { do: "runRecurring", through: "2026-02-01" };
    expect(detailOf(recurringWaiting, [RENT, run], "2026-02-28")).toBeUndefined();
    expect(detailOf(recurringWaiting, [RENT, run], "2026-03-02")).toBe(
      "1 entry for 1,200.00, through Mar 2, 2026.",
    );
  });

  test.each([
    ["depreciation", depreciationWaiting, VAN],
    ["a schedule", schedulesWaiting, INSURANCE],
  ])("%s is flagged once the month has ended", (_, watch, command) => {
    expect(detailOf(watch, [command], "2026-02-27")).toBeUndefined();
    expect(detailOf(watch, [command], "2026-02-28")).toBe("1 entry for 100.00, through Feb 28, 2026.");
  });
});

test("books that are behind are offered a month at a time, and told of the rest", () => {
  expect(detailOf(recurringWaiting, [RENT], "2026-05-10")).toBe(
    "1 entry for 1,200.00, through Feb 28, 2026. Another 3,600.00 has fallen due since.",
  );
  expect(depreciationWaiting.through({ books: booksAfter([VAN], JANUARY), today: "2028-05-10" })).toBe(
    "2026-02-28",
  );
});

test("a cancelled entry doesn't take the books into another year", () => {
  const slip = [entry("2027-01-02", "6000", "1000", "5"), { do: "reverse", entry: 2, date: "2027-01-02" }];
  expect(workingDayOn(booksAfter(slip, JANUARY), "2027-01-20")).toBe("2026-01-31");
  expect(workingDayOn(booksAfter(slip.slice(0, 1), JANUARY), "2027-01-20")).toBe("2027-01-20");
});
