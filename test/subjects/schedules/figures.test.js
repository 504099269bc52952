import { describe, expect, test } from "vitest";
import { balanceOn, paidOn, releasesOf, scheduleTieOuts } from "../../../src/subjects/schedules/balances";
import { booksAfter, entry } from "../../support/books";
import { cancel, CHART, MARCH, PLAN, POLICY, refund, REFUNDED, resume, run } from "./example";

const policyIn = (books) => books.schedules.get("policy");
const leftOn = (books, ...days) => days.map((day) => balanceOn(books, policyIn(books), day));
const tieOutsOn = (books, day) =>
  scheduleTieOuts(books, day).map(({ account, register, ledger }) => [account.code, register, ledger]);

const UNLINKED = booksAfter([{ ...POLICY, paidBy: undefined }], CHART);

describe("what is left of a schedule", () => {
  test("counts from its payment, and falls by what is posted", () => {
    expect(leftOn(MARCH, "2025-12-19", "2025-12-20", "2026-01-31", "2026-12-31")).toEqual([
      0n,
      1200_00n,
      1100_00n,
      900_00n,
    ]);
  });

  test("counts from its start when no payment is named", () => {
    expect(leftOn(UNLINKED, "2025-12-31", "2026-01-01")).toEqual([0n, 1200_00n]);
  });

  test("is nothing from each cancellation until it is resumed", () => {
    const books = booksAfter([resume("2026-05-01"), refund("2026-06-30"), resume("2026-08-01")], REFUNDED);
    expect(leftOn(books, "2026-04-15", "2026-05-01", "2026-06-30", "2026-08-01")).toEqual([
      0n,
      900_00n,
      0n,
      900_00n,
    ]);
    expect(releasesOf(policyIn(books))).toEqual([
      { date: "2026-04-15", amount: 850_00n },
      { date: "2026-05-01", amount: -850_00n },
      { date: "2026-06-30", amount: 600_00n },
      { date: "2026-08-01", amount: -600_00n },
    ]);
  });

  test("follows the ledger when a cancellation that posted nothing is undone later", () => {
    const books = booksAfter([cancel("2026-03-31"), resume("2026-06-01"), run("2026-06-30")], MARCH);
    expect(tieOutsOn(books, "2026-04-30")).toEqual([["1300", 800_00n, 800_00n]]);
  });
});

describe("a schedule canceled as of the day before its start", () => {
  const PAID_AT_START = booksAfter(
    [entry("2026-01-01", "1000", "2400", "1200"), { ...PLAN, id: "policy", paidBy: 2 }],
    CHART,
  );

  test("never holds less than nothing, though it was paid on that start", () => {
    expect(leftOn(booksAfter([cancel("2025-12-31")], PAID_AT_START), "2025-12-31", "2026-01-01")).toEqual([
      0n,
      0n,
    ]);
  });

  test("holds nothing when no payment is named", () => {
    expect(leftOn(booksAfter([refund("2025-12-31")], UNLINKED), "2025-12-31", "2026-01-01")).toEqual([
      0n,
      0n,
    ]);
  });

  test("follows a ledger in which the refund comes before the payment", () => {
    const books = booksAfter([refund("2025-12-31")], PAID_AT_START);
    expect(tieOutsOn(books, "2025-12-31")).toEqual([["2400", -1200_00n, -1200_00n]]);
  });

  test("counts from its start again once resumed", () => {
    const books = booksAfter([refund("2025-12-31"), resume()], UNLINKED);
    expect(paidOn(books, policyIn(books))).toBe("2026-01-01");
  });
});

test("the tie-out adds up each account's schedules beside the ledger, on its normal side", () => {
  const lease = { ...POLICY, id: "lease", total: "120", paidBy: undefined };
  const books = booksAfter(
    [entry("2026-01-01", "1000", "2400", "1200"), PLAN, POLICY, lease, run("2026-02-28")],
    CHART,
  );
  expect(tieOutsOn(books, "2026-01-31")).toEqual([
    ["1300", 1210_00n, 1090_00n],
    ["2400", 1100_00n, 1100_00n],
  ]);
});
