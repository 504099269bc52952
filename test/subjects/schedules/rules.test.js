import { expect, test } from "vitest";
import { scheduleTieOuts } from "../../../src/subjects/schedules/balances";
import { schedulesDue } from "../../../src/subjects/schedules/due";
import { runReport } from "../../../src/reports/catalog";
import { booksAfter, codesOf } from "../../support/books";
import { balances, cancel, CHART, MARCH, PLAN, POLICY, run } from "./example";

const posted = (books) =>
  books.entries
    .skip(1)
    .map(({ date, lines }) => [date, lines[0].debit])
    .toArray();

test("equal months leave the rounding to the last, and a second run posts nothing", () => {
  const books = booksAfter(
    [{ ...PLAN, total: "100", months: 3 }, run("2026-12-31"), run("2026-12-31")],
    CHART,
  );
  expect(posted(books)).toEqual([
    ["2026-01-31", 33_33n],
    ["2026-02-28", 33_33n],
    ["2026-03-31", 33_34n],
  ]);
});

test("months locked without a run go into the first open month end", () => {
  const locked = booksAfter([POLICY, { do: "lock", through: "2026-02-28" }], CHART);
  expect(schedulesDue(locked, "2026-02-28")).toMatchObject({ count: 2, amount: 200_00n });
  expect(codesOf(locked, run("2026-02-28"))).toEqual(["period-locked"]);
  expect(posted(booksAfter([run("2026-04-30")], locked))).toEqual([
    ["2026-03-31", 300_00n],
    ["2026-04-30", 100_00n],
  ]);
});

test("a run reversed after the schedule ended is posted again in the reversal's month", () => {
  const reversal = { do: "reverse", entry: 2, date: "2027-03-10" };
  const books = booksAfter([run("2026-12-31"), reversal, run("2027-12-31")], MARCH);
  expect(posted(books).at(-1)).toEqual(["2027-03-31", 100_00n]);
});

test("cancelling trues up through its day, refunds the rest, and still ties", () => {
  const books = booksAfter([cancel("2026-04-15", { remainderAccount: "1000" }), run("2026-12-31")], MARCH);
  expect(balances(books, "2026-12-31", "1300", "6000", "1000")).toEqual([0n, 350_00n, -350_00n]);
  expect(scheduleTieOuts(books, "2026-04-15")).toMatchObject([{ register: 0n, ledger: 0n }]);
  expect(codesOf(books, { do: "reverse", entry: 6, date: "2026-05-01" })).toEqual(["irreversible"]);
});

test("cancelling before the start takes back everything, on a day that no run follows", () => {
  expect(codesOf(MARCH, cancel("2025-12-31"))).toEqual(["later-posting"]);
  const books = booksAfter([cancel("2025-12-31", { postOn: "2026-03-31" })], MARCH);
  expect(balances(books, "2026-03-31", "1300", "6000")).toEqual([1200_00n, 0n]);
});

test("a resumed schedule runs to its end", () => {
  const resume = { do: "resumeSchedule", schedule: "policy" };
  const books = booksAfter(
    [cancel("2026-04-15", { remainderAccount: "1000" }), resume, run("2026-12-31")],
    MARCH,
  );
  expect(balances(books, "2026-04-30", "6000")).toEqual([400_00n]);
  expect(balances(books, "2026-12-31", "1300", "6000")).toEqual([0n, 1200_00n]);
});

test.each([
  [{ plAccount: "4000" }, "account-type"],
  [{ months: 601 }, "bad-field"],
  [{ total: "0" }, "amount-not-positive"],
  [{ start: "2026-01-02" }, "bad-date"],
  [{ project: "none" }, "unknown-project"],
])("refuses %j", (fields, code) => {
  expect(codesOf(CHART, { ...POLICY, ...fields })).toEqual([code]);
});

test("the waterfall shows posted months and those to come, and ties what is posted", () => {
  const { figures } = runReport(MARCH, { name: "schedule-waterfall", from: "2026-02-01", to: "2026-06-30" });
  expect(Object.fromEntries(figures)).toMatchObject({
    "policy.beginning": 1100_00n,
    "policy.2026-02": 100_00n,
    "policy.2026-06": 100_00n,
    "policy.ending": 600_00n,
    "policy.unposted": 300_00n,
    "policy.balance": 900_00n,
    ties: "yes",
  });
});
