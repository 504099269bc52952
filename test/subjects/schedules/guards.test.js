import { describe, expect, test } from "vitest";
import { account, booksAfter, faultsOf, messageOf } from "../../support/books";
import { ADDED, cancel, CHART, lock, MARCH, PLAN, REFUNDED, resume, retire, reverse, run } from "./example";

describe("reversing", () => {
  test("a run is allowed from its own date", () => {
    expect(faultsOf(MARCH, reverse(2, "2026-01-31"))).toEqual([]);
    expect(faultsOf(MARCH, reverse(2, "2026-01-30"))).toEqual(["irreversible at date"]);
    expect(messageOf(MARCH, reverse(2, "2026-01-30"))).toMatch(
      /Entry 2 is dated January 31, 2026.*on or after/,
    );
  });

  test("a reversal brings its run back while that much is due", () => {
    expect(faultsOf(booksAfter([reverse(4, "2026-03-31")], MARCH), reverse(5, "2026-03-31"))).toEqual([]);
  });

  /** Entry 5 reverses March, and entry 6 catches it up in April. */
  const CAUGHT_UP = booksAfter([reverse(4, "2026-03-31"), lock("2026-03-31"), run("2026-04-30")], MARCH);
  /** Entry 5 took back all three runs on April 15, and stood until June. */
  const TAKEN_BACK = booksAfter(
    [cancel("2025-12-31", { postOn: "2026-04-15" }), resume("2026-06-01")],
    MARCH,
  );

  test.each([
    ["a reversal that was caught up", CAUGHT_UP, 5, /bringing back 100\.00.*Leave entry 5/],
    ["a run that a later true-up took back", TAKEN_BACK, 4, /took back the charge of entry 4.*Leave it/],
    ["a canceled schedule's run", REFUNDED, 4, /entry 4 .*Open Insurance.*resume it/],
    ["a true-up", REFUNDED, 5, /entry 5 .*resume it/],
    ["a refund", REFUNDED, 6, /entry 6 .*resume it/],
    ["the undoing of a refund", booksAfter([resume()], REFUNDED), 7, /entry 7 .*cancel it/],
  ])("%s is refused", (_, books, number, message) => {
    expect(faultsOf(books, reverse(number, "2026-04-10"))).toEqual(["irreversible at entry"]);
    expect(messageOf(books, reverse(number, "2026-04-10"))).toMatch(message);
  });

  test("a run is allowed again from the day that it is charged again", () => {
    expect(faultsOf(TAKEN_BACK, reverse(4, "2026-05-31"))).toEqual(["irreversible at entry"]);
    expect(faultsOf(TAKEN_BACK, reverse(4, "2026-06-01"))).toEqual([]);
  });
});

describe("an account that a schedule still posts to", () => {
  const EARNING = booksAfter([PLAN], CHART);

  test.each([
    { code: "2400", active: false },
    { code: "4000", active: false },
    { code: "2400", type: "asset" },
    { code: "2400", flow: "cash" },
  ])("can't be changed to %j", (change) => {
    const command = { do: "updateAccount", ...change };
    expect(faultsOf(EARNING, command)).toEqual(["account-in-use"]);
    expect(messageOf(EARNING, command)).toMatch(
      new RegExp(`plan still posts to ${change.code} .*Finish or cancel`),
    );
  });

  test("can change in other ways, and other accounts are free", () => {
    expect(faultsOf(EARNING, { do: "updateAccount", code: "2400", flow: "financing" })).toEqual([]);
    expect(faultsOf(booksAfter([account("4100", "Fees", "revenue")], EARNING), retire("4100"))).toEqual([]);
  });

  test("is free once the schedule is finished or canceled", () => {
    expect(faultsOf(booksAfter([run("2026-11-30")], ADDED), retire("6000"))).toEqual(["account-in-use"]);
    expect(faultsOf(booksAfter([run("2026-12-31")], ADDED), retire("6000"))).toEqual([]);
    expect(faultsOf(REFUNDED, retire("6000"))).toEqual([]);
  });
});
