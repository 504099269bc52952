import { describe, expect, test } from "vitest";
import { booksAfter, faultsOf, messageOf, sentenceOf } from "../../support/books";
import {
  ADDED,
  cancel,
  chargedBy,
  CHART,
  lock,
  MARCH,
  PLAN,
  postedBy,
  refund,
  REFUNDED,
  resume,
  retire,
  reverse,
  run,
} from "./example";

const TRUE_UP = "Insurance, trued up to its cancellation on April 15, 2026";

describe("canceling", () => {
  test("expenses through its day and refunds the rest", () => {
    expect(sentenceOf(MARCH, refund("2026-04-15"))).toBe(
      "Canceled the schedule Insurance as of April 15, 2026, with 850.00 left",
    );
    expect(postedBy(MARCH, refund("2026-04-15"))).toEqual([
      ["2026-04-15", TRUE_UP, ["6000", 50_00n], ["1300", -50_00n]],
      ["2026-04-15", "Insurance, remainder on cancellation", ["1000", 850_00n], ["1300", -850_00n]],
    ]);
  });

  test("records the reason", () => {
    expect(sentenceOf(MARCH, cancel("2026-03-31", { reason: "Moved out" }))).toBe(
      "Canceled the schedule Insurance as of March 31, 2026, with 900.00 left: Moved out",
    );
  });

  test("with no account for the rest leaves it, and later runs post nothing", () => {
    expect(postedBy(MARCH, cancel("2026-03-31"), run("2026-12-31"))).toEqual([]);
  });

  test("gives back the rest of a month that was already run", () => {
    expect(postedBy(booksAfter([run("2026-04-30")], MARCH), cancel("2026-04-15"))).toEqual([
      ["2026-04-15", TRUE_UP, ["1300", 50_00n], ["6000", -50_00n]],
    ]);
  });

  test("deferred revenue pays the customer back what wasn't earned", () => {
    const books = booksAfter([PLAN, run("2026-03-31")], CHART);
    expect(postedBy(books, refund("2026-03-31", { schedule: "plan" }))).toEqual([
      ["2026-03-31", "plan, remainder on cancellation", ["2400", 900_00n], ["1000", -900_00n]],
    ]);
  });

  test("as of a locked day is posted on an open one", () => {
    const locked = booksAfter([lock("2026-04-30")], MARCH);
    expect(faultsOf(locked, cancel("2026-04-15"))).toEqual(["period-locked at date"]);
    expect(messageOf(locked, cancel("2026-04-15"))).toMatch(/April 15, 2026 is in a locked.*Keep the date/);
    expect(faultsOf(locked, cancel("2026-04-15", { postOn: "2026-04-15" }))).toEqual([
      "period-locked at postOn",
    ]);
    expect(chargedBy(locked, cancel("2026-04-15", { postOn: "2026-05-01" }))).toEqual([
      ["2026-05-01", 50_00n],
    ]);
  });

  test.each([
    [{ remainderAccount: "1300" }, "bad-field at remainderAccount", /already in that account.*or none/],
    [{ remainderAccount: "9999" }, "unknown-account at remainderAccount", /9999/],
    [
      { postOn: "2026-04-14" },
      "bad-date at postOn",
      /before it happened, on April 15, 2026.*later posting date/,
    ],
    [
      { date: "2026-01-15" },
      "later-posting at date",
      /Entry 4, dated March 31, 2026, charges a later period.*make the posting date/,
    ],
  ])("refuses %j", (fields, fault, message) => {
    expect(faultsOf(MARCH, cancel("2026-04-15", fields))).toEqual([fault]);
    expect(messageOf(MARCH, cancel("2026-04-15", fields))).toMatch(message);
  });

  test("happens once", () => {
    expect(faultsOf(REFUNDED, cancel("2026-05-01"))).toEqual(["already-canceled at schedule"]);
    expect(messageOf(REFUNDED, cancel("2026-05-01"))).toMatch(
      /Insurance was canceled as of April 15, 2026.*resume it/,
    );
  });
});

describe("canceling in February, after March was run,", () => {
  const FEBRUARY = cancel("2026-02-14");

  test("is allowed once March is reversed", () => {
    expect(faultsOf(booksAfter([reverse(4, "2026-03-31")], MARCH), FEBRUARY)).toEqual([]);
  });

  test("is refused when March is brought back", () => {
    const books = booksAfter([reverse(4, "2026-03-31"), reverse(5, "2026-04-02")], MARCH);
    expect(messageOf(books, FEBRUARY)).toContain("Entry 6, dated April 2, 2026, charges a later period");
  });

  test("is refused while January's reversal in a later month stands", () => {
    const books = booksAfter([reverse(2, "2026-04-10")], MARCH);
    expect(messageOf(books, FEBRUARY)).toContain(
      "Entry 5, dated April 10, 2026, reverses a run in a later period",
    );
  });
});

describe("resuming", () => {
  test("reverses the refund and then the true-up, on their own day", () => {
    expect(sentenceOf(REFUNDED, resume())).toBe("Resumed the schedule Insurance");
    expect(postedBy(REFUNDED, resume())).toEqual([
      ["2026-04-15", "Reversal of entry 6", ["1000", -850_00n], ["1300", 850_00n]],
      ["2026-04-15", "Reversal of entry 5", ["6000", -50_00n], ["1300", 50_00n]],
    ]);
  });

  test("on the same day leaves the schedule free to be canceled earlier", () => {
    expect(faultsOf(booksAfter([resume()], REFUNDED), cancel("2026-04-01"))).toEqual([]);
  });

  test("on a later day catches up from that day's month", () => {
    const books = booksAfter([resume("2026-06-30")], REFUNDED);
    expect(chargedBy(books, run("2026-05-31"))).toEqual([]);
    expect(chargedBy(books, run("2026-06-30"))).toEqual([["2026-06-30", 300_00n]]);
  });

  test("after the schedule's end catches up all that is left", () => {
    expect(chargedBy(booksAfter([resume("2027-02-10")], REFUNDED), run("2027-12-31"))).toEqual([
      ["2027-02-28", 900_00n],
    ]);
  });

  test("on a later day keeps the next cancellation from coming before that day", () => {
    const books = booksAfter([refund("2026-03-31"), resume("2026-06-10")], MARCH);
    expect(faultsOf(books, cancel("2026-06-09"))).toEqual(["later-posting at date"]);
    expect(messageOf(books, cancel("2026-06-09"))).toMatch(
      /posted on June 10, 2026.*Make the posting date that day/,
    );
    expect(faultsOf(books, cancel("2026-06-10"))).toEqual([]);
  });

  test.each([
    ["a schedule that is running", ADDED, undefined, "not-canceled at schedule", /Insurance isn't canceled/],
    [
      "before the cancellation",
      REFUNDED,
      "2026-04-14",
      "irreversible at date",
      /April 15, 2026.*or a later one/,
    ],
    [
      "on a locked day",
      booksAfter([cancel("2026-03-31"), lock("2026-03-31")], MARCH),
      undefined,
      "period-locked at date",
      /locked/,
    ],
    [
      "into a retired account",
      booksAfter([retire("6000")], REFUNDED),
      undefined,
      "inactive-account at plAccount",
      /6000 Rent/,
    ],
  ])("%s is refused", (_, books, date, fault, message) => {
    expect(faultsOf(books, resume(date))).toEqual([fault]);
    expect(messageOf(books, resume(date))).toMatch(message);
  });
});
