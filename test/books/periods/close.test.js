import { describe, expect, test } from "vitest";
import { preview } from "../../../src/subjects/preview";
import { activityOf, netDebitOf } from "../../../src/books/ledger/queries";
import { closingDays } from "../../../src/books/periods/earnings";
import { account, booksAfter, codesOf, entry, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { after, books, close, FEB, JAN, lock, MAR, on, unlock } from "./example";

const sides = ({ lines }) => lines.map(({ account: code, debit, credit }) => [code, debit, credit]);

describe("a close", () => {
  const closed = booksAfter([lock("2026-02-28"), close("2026-01-31")], books);

  test("sweeps revenue and expenses through its day into retained earnings", () => {
    expect(sides(closed.entries.last())).toEqual([
      ["4000", 90000n, 0n],
      ["6000", 0n, 35000n],
      ["3999", 0n, 55000n],
    ]);
    expect(netDebitOf(closed, "6000")).toBe(4000n);
    expect(activityOf(closed, closed.chart.get("6000"))).toBe(39000n);
  });

  test("debits a loss, and sweeps an inactive account too", () => {
    const later = booksAfter(
      [{ do: "updateAccount", code: "6000", active: false }, close("2026-02-28")],
      closed,
    );
    expect(sides(later.entries.last())).toEqual([
      ["6000", 0n, 4000n],
      ["3999", 4000n, 0n],
    ]);
  });

  test("is final, and leaves a later lock in place", () => {
    expect(codesOf(closed, on("2026-01-31"))).toEqual(["period-closed"]);
    expect(codesOf(closed, on("2026-02-01"))).toEqual(["period-locked"]);
    expect(codesOf(booksAfter([unlock()], closed), on("2026-01-31"))).toEqual(["period-closed"]);
    expect(codesOf(closed, unlock("2026-01-30"))).toEqual(["period-closed"]);
    expect(codesOf(closed, close("2026-01-30"))).toEqual(["period-closed"]);
    expect(codesOf(closed, { do: "reverse", entry: 4, date: "2026-03-01" })).toEqual(["irreversible"]);
  });

  test("is safe to run twice, and seals even when there is nothing to sweep", () => {
    expect(booksAfter([close("2026-01-31")], closed)).toBe(closed);
    const quiet = preview(books, [close("2025-12-31")]);
    expect(quiet.entries).toEqual([]);
    expect(codesOf(quiet.books, on("2025-12-31"))).toEqual(["period-closed"]);
  });

  test("uses the chart's own Retained Earnings, and refuses a 3999 that isn't equity", () => {
    const own = booksAfter([account("3200", "Retained Earnings", "equity"), close("2026-01-31")], books);
    expect(netDebitOf(own, "3200")).toBe(-55000n);
    expect(codesOf(booksAfter([account("3999", "Odd", "asset")], books), close("2026-01-31"))).toEqual([
      "account-type",
    ]);
  });

  test("is recorded with its reason, and dates its entry on its day", () => {
    expect(sentenceOf(books, close(JAN, { into: "retainedEarnings", reason: "Audited" }))).toBe(
      "Closed the books through January 31, 2026: Audited",
    );
    expect(closed.entries.last()).toMatchObject({
      date: JAN,
      memo: "Closing entry through January 31, 2026",
      closing: true,
    });
  });

  test("needs no retained earnings when the period broke even", () => {
    const even = after(entry(JAN, "6000", "1000", "550"), close(JAN));
    expect(sides(even.entries.last())).toEqual([
      ["4000", 900_00n, 0n],
      ["6000", 0n, 900_00n],
    ]);
    expect(even.chart.has("3999")).toBe(false);
  });

  test("takes the place of a lock that it reaches", () => {
    const { periods } = booksAfter([close(FEB)], closed);
    expect([periods.closedThrough, periods.lockedThrough]).toEqual([FEB, undefined]);
  });

  test("comes after the one before it", () => {
    expect(faultsOf(closed, close("2026-01-30"))).toEqual(["period-closed at through"]);
    expect(messageOf(closed, close("2026-01-30"))).toMatch(
      /already closed through January 31, 2026.*later day/,
    );
    expect(closingDays(booksAfter([close(MAR)], closed))).toEqual([JAN, MAR]);
  });
});

describe("a close into members", () => {
  const intoMembers = (through) => close(through, { into: "members" });
  const members = [
    { name: "Ann", capital: "3000", share: "3" },
    { name: "Bo", capital: "3100", share: "2" },
  ];
  const firm = after(account("3100", "Bo's capital", "equity"), { do: "setMembers", members });
  const closed = booksAfter([intoMembers(JAN)], firm);

  test("credits each member's capital with their share", () => {
    expect(sentenceOf(firm, intoMembers(JAN))).toBe(
      "Closed the books through January 31, 2026 into the members' capital",
    );
    expect(sides(closed.entries.last())).toEqual([
      ["4000", 900_00n, 0n],
      ["6000", 0n, 350_00n],
      ["3000", 0n, 330_00n],
      ["3100", 0n, 220_00n],
    ]);
  });

  test("needs members", () => {
    expect(faultsOf(books, intoMembers(JAN))).toEqual(["no-members at into"]);
    expect(messageOf(books, intoMembers(JAN))).toContain("Set them under Members");
  });

  test("is safe to run twice", () => {
    expect(booksAfter([intoMembers(JAN)], closed)).toBe(closed);
  });

  test("can't be repeated into retained earnings", () => {
    expect(faultsOf(closed, close(JAN))).toEqual(["period-closed at into"]);
    expect(messageOf(closed, close(JAN))).toContain("January 31, 2026 into the members' capital");
  });

  test("can't repeat a close into retained earnings", () => {
    expect(messageOf(booksAfter([close(FEB)], closed), intoMembers(FEB))).toContain(
      "February 28, 2026 into retained earnings",
    );
  });
});
