import { describe, expect, test } from "vitest";
import { schedulesDue } from "../../../src/subjects/schedules/due";
import { booksAfter, faultsOf, messageOf, sentenceOf } from "../../support/books";
import {
  ADDED,
  cancel,
  chargedBy,
  CHART,
  lock,
  MARCH,
  PLAN,
  POLICY,
  postedBy,
  resume,
  reverse,
  run,
} from "./example";

const BOTH = booksAfter([{ ...PLAN, total: "600" }], ADDED);

test("a run posts each schedule at each month end reached, in date order", () => {
  expect(sentenceOf(BOTH, run("2026-03-30"))).toBe(
    "Ran the schedules through March 30, 2026: 4 entries for 300.00",
  );
  expect(postedBy(BOTH, run("2026-03-30"))).toEqual([
    ["2026-01-31", "Insurance, expensed, Jan 2026", ["6000", 100_00n], ["1300", -100_00n]],
    ["2026-01-31", "plan, earned, Jan 2026", ["2400", 50_00n], ["4000", -50_00n]],
    ["2026-02-28", "Insurance, expensed, Feb 2026", ["6000", 100_00n], ["1300", -100_00n]],
    ["2026-02-28", "plan, earned, Feb 2026", ["2400", 50_00n], ["4000", -50_00n]],
  ]);
});

test("a run can be for one schedule", () => {
  expect(sentenceOf(BOTH, { ...run("2026-01-31"), schedule: "plan" })).toBe(
    "Ran the schedules through January 31, 2026: 1 entry for 50.00",
  );
});

test("what is due comes with its command", () => {
  expect(schedulesDue(BOTH, "2026-02-28")).toEqual({ count: 4, amount: 300_00n, command: run("2026-02-28") });
});

test("a run with nothing due records nothing", () => {
  expect(sentenceOf(ADDED, run("2026-01-30"))).toBeUndefined();
  expect(sentenceOf(booksAfter([lock("2026-03-31")], MARCH), run("2026-03-31"))).toBeUndefined();
});

test("by days, the first and last months take their share", () => {
  const books = booksAfter([{ ...POLICY, start: "2026-03-15", by: "day" }], CHART);
  const charges = chargedBy(books, run("2027-12-31"));
  expect(charges).toHaveLength(13);
  expect([charges[0], charges[1], charges[12]]).toEqual([
    ["2026-03-31", 54_84n],
    ["2026-04-30", 100_00n],
    ["2027-03-31", 45_16n],
  ]);
});

test("equal months go on across a year end", () => {
  const books = booksAfter([{ ...POLICY, start: "2026-12-01", months: 3 }], CHART);
  expect(chargedBy(books, run("2027-12-31"))).toEqual([
    ["2026-12-31", 400_00n],
    ["2027-01-31", 400_00n],
    ["2027-02-28", 400_00n],
  ]);
});

test("the project is on the expense, and not on the prepaid account", () => {
  const commands = [
    { do: "addProject", id: "barn", name: "Barn" },
    { ...POLICY, project: "barn" },
    run("2026-01-31"),
  ];
  const { lines } = booksAfter(commands, CHART).entries.last();
  expect(lines.map(({ account, project }) => [account, project])).toEqual([
    ["6000", "barn"],
    ["1300", undefined],
  ]);
});

test.each([run("2026-01-31"), cancel("2026-01-31"), resume()])(
  "$do refuses a schedule that isn't there",
  (command) => {
    expect(faultsOf(ADDED, { ...command, schedule: "lease" })).toEqual(["unknown-schedule at schedule"]);
    expect(messageOf(ADDED, { ...command, schedule: "lease" })).toMatch(/“lease”.*Choose one from the list/);
  },
);

describe("months locked without a run", () => {
  const LOCKED = booksAfter([lock("2026-02-28")], ADDED);

  test("can't be run, and the refusal names the month end that can", () => {
    expect(faultsOf(LOCKED, run("2026-03-30"))).toEqual(["period-locked at through"]);
    expect(messageOf(LOCKED, run("2026-03-30"))).toMatch(
      /January 31, 2026 is in a locked.*Run through March 31, 2026/,
    );
  });

  test("are caught up by an entry that says so", () => {
    expect(postedBy(LOCKED, run("2026-03-31"))).toEqual([
      [
        "2026-03-31",
        "Insurance, expensed, Mar 2026, catching up earlier months",
        ["6000", 300_00n],
        ["1300", -300_00n],
      ],
    ]);
  });

  test("are caught up even after the schedule's end", () => {
    expect(chargedBy(ADDED, lock("2027-01-31"), run("2027-06-30"))).toEqual([["2027-02-28", 1200_00n]]);
  });
});

describe("a reversed run", () => {
  test("is due again in its own month when it was reversed there", () => {
    const books = booksAfter([reverse(3, "2026-02-28")], MARCH);
    expect(chargedBy(books, run("2026-04-30"))).toEqual([
      ["2026-02-28", 100_00n],
      ["2026-04-30", 100_00n],
    ]);
  });

  test("is due from the month of a later reversal", () => {
    expect(chargedBy(booksAfter([reverse(2, "2026-04-10")], MARCH), run("2026-04-30"))).toEqual([
      ["2026-04-30", 200_00n],
    ]);
  });

  test("is still due in its own month when it was brought back in the next, as that month's charge", () => {
    const books = booksAfter([reverse(4, "2026-03-31"), reverse(5, "2026-04-10")], MARCH);
    expect(chargedBy(books, run("2026-03-31"))).toEqual([["2026-03-31", 100_00n]]);
  });

  test("isn't posted again where that would take a later month end past the schedule", () => {
    const books = booksAfter([reverse(4, "2026-03-31"), lock("2026-03-31"), run("2026-04-30")], MARCH);
    expect(schedulesDue(books, "2026-03-31").count).toBe(0);
  });

  test("is posted in date order when several were reversed after the schedule ended", () => {
    const books = booksAfter([run("2026-12-31"), reverse(2, "2027-05-10"), reverse(3, "2027-02-10")], MARCH);
    expect(chargedBy(books, run("2027-12-31"))).toEqual([
      ["2027-02-28", 100_00n],
      ["2027-05-31", 100_00n],
    ]);
  });
});
