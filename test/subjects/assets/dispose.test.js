import { describe, expect, test } from "vitest";
import { booksAfter, entry, faultsOf, messageOf, sentenceOf } from "../../support/books";
import {
  ADDED,
  amend,
  balances,
  correction,
  lock,
  MARCH,
  postedBy,
  retire,
  sale,
  SOLD,
  ties,
  undo,
} from "./example";

const ARRIVED = booksAfter([amend({ depreciated: { amount: "390", through: "2026-03-31" } })], ADDED);

describe("a disposal", () => {
  test("charges through its day, clears the asset and books the gain", () => {
    expect(sentenceOf(MARCH, sale("2026-04-15", "900"))).toBe(
      "Disposed of Press on April 15, 2026 for 900.00",
    );
    expect(postedBy(MARCH, sale("2026-04-15", "900"))).toEqual([
      [
        "2026-04-15",
        "Depreciation of Press, trued up to its disposal on April 15, 2026",
        ["6200", 50_00n],
        ["1510", -50_00n],
      ],
      [
        "2026-04-15",
        "Disposal of Press",
        ["1000", 900_00n],
        ["1510", 350_00n],
        ["1500", -1200_00n],
        ["7100", -50_00n],
      ],
    ]);
  });

  test("for nothing loses the book value, which may go to an expense, and has no empty lines", () => {
    expect(postedBy(MARCH, sale("2026-03-31", "0", { gainLossAccount: "6000" }))).toEqual([
      ["2026-03-31", "Disposal of Press", ["1510", 300_00n], ["1500", -1200_00n], ["6000", 900_00n]],
    ]);
  });

  test("clears the depreciation that the asset arrived with", () => {
    expect(postedBy(ARRIVED, sale("2026-03-31", "810"))).toEqual([
      ["2026-03-31", "Disposal of Press", ["1000", 810_00n], ["1510", 390_00n], ["1500", -1200_00n]],
    ]);
  });

  test("can fall on the day of purchase, which is charged", () => {
    expect(balances(booksAfter([sale("2026-01-01", "1200")], ADDED), "2026-01-01", "6200")).toEqual([3_23n]);
  });

  test.each([
    [{ date: "2025-12-31" }, "bad-date at date", /Press was acquired on January 1, 2026.*on or after/],
    [{ date: "2026-03-30" }, "bad-date at date", /Press arrived depreciated through March 31, 2026/],
    [{ postOn: "2026-04-14" }, "bad-date at postOn", /before it happened/],
    [{ proceeds: "-1" }, "amount-not-positive at proceeds", /negative/],
    [{ proceedsAccount: "1510" }, "account-type at proceedsAccount", /account that received them/],
    [{ proceedsAccount: "9999" }, "unknown-account at proceedsAccount", /9999/],
    [{ gainLossAccount: "3000" }, "account-type at gainLossAccount", /a revenue or expense account/],
  ])("refuses %j", (fields, fault, message) => {
    expect(faultsOf(ARRIVED, sale("2026-04-15", "900", fields))).toEqual([fault]);
    expect(messageOf(ARRIVED, sale("2026-04-15", "900", fields))).toMatch(message);
  });

  test("isn't posted before a change of cost", () => {
    const freight = entry("2026-05-10", "1500", "1000", "120");
    const books = booksAfter([freight, amend({ cost: "1320", costChangedBy: 2 })], ADDED);
    expect(faultsOf(books, sale("2026-05-09", "900"))).toEqual(["later-posting at postOn"]);
    expect(messageOf(books, sale("2026-05-09", "900"))).toMatch(
      /Press changed on May 10, 2026\. Make the posting date/,
    );
    expect(faultsOf(books, sale("2026-05-09", "900", { postOn: "2026-05-10" }))).toEqual([]);
  });

  test("happens once", () => {
    expect(messageOf(SOLD, sale("2026-05-01", "1"))).toMatch(
      /Press was disposed of on April 15, 2026.*correct the disposal/,
    );
  });
});

describe("undoing a disposal", () => {
  test("reverses the sale and then its true-up, on their own day", () => {
    expect(sentenceOf(SOLD, undo())).toBe("Undid the disposal of Press");
    expect(postedBy(SOLD, undo())).toEqual([
      [
        "2026-04-15",
        "Reversal of entry 6",
        ["1000", -900_00n],
        ["1510", -350_00n],
        ["1500", 1200_00n],
        ["7100", 50_00n],
      ],
      ["2026-04-15", "Reversal of entry 5", ["6200", -50_00n], ["1510", 50_00n]],
    ]);
  });

  test("can't come before it", () => {
    expect(faultsOf(SOLD, undo("2026-04-14"))).toEqual(["irreversible at date"]);
  });

  test.each(["1500", "1510", "6200"])("needs account %s to be active", (code) => {
    expect(faultsOf(booksAfter([retire(code)], SOLD), undo())).toEqual(["inactive-account at asset"]);
  });

  test("keeps the days off the books through any number of sales", () => {
    const books = booksAfter([undo("2026-05-01"), sale("2026-06-30", "1"), undo("2026-08-01")], SOLD);
    const days = ["2026-04-30", "2026-05-01", "2026-07-31", "2026-08-01"];
    expect(days.flatMap((day) => balances(books, day, "1500"))).toEqual([0n, 1200_00n, 0n, 1200_00n]);
    expect(ties(books, ...days)).toBe(true);
  });

  test("on a later day keeps the next disposal from coming before that day", () => {
    const books = booksAfter([sale("2026-03-31", "900"), undo("2026-05-01")], MARCH);
    expect(faultsOf(books, sale("2026-04-30", "900"))).toEqual(["later-posting at date"]);
  });
});

describe("correcting a disposal", () => {
  test("has a record of its own", () => {
    expect(sentenceOf(SOLD, correction("2026-04-15", "800"))).toBe("Corrected the disposal of Press");
  });

  test("of a locked month asks for an open posting date", () => {
    const locked = booksAfter([lock("2026-04-30")], SOLD);
    expect(faultsOf(locked, correction("2026-04-20", "800"))).toEqual(["period-locked at postOn"]);
    expect(messageOf(locked, correction("2026-04-20", "800"))).toMatch(
      /posted on April 15, 2026.*posting date that is open/,
    );
  });

  test("of an open month can't move it into a locked one", () => {
    const locked = booksAfter([lock("2026-03-31")], SOLD);
    expect(faultsOf(locked, correction("2026-03-31", "800"))).toEqual(["period-locked at date"]);
  });
});

test.each([undo(), correction("2026-04-15", "800")])("$do is refused for an asset still held", (command) => {
  expect(faultsOf(MARCH, command)).toEqual(["not-disposed at asset"]);
  expect(messageOf(MARCH, command)).toContain("Press is still held");
});
