import { describe, expect, test } from "vitest";
import { netDebitOf } from "../../../src/books/ledger/queries";
import { sweepsDistributions } from "../../../src/books/periods/earnings";
import { runReport } from "../../../src/reports/catalog";
import { account, booksAfter, entry, STARTED } from "../../support/books";

const close = (through, into) => ({ do: "close", through, into });
const linesOf = ({ entries }) =>
  entries.last().lines.map(({ account: code, debit, credit, memo }) => [code, debit - credit, memo]);

const drawn = booksAfter([
  ...STARTED,
  account("3200", "Distributions", "equity", { section: "distributions", header: true }),
  account("3210", "Dividends", "equity", { parent: "3200" }),
  entry("2025-01-05", "1000", "3000", "500.00"),
  entry("2025-06-30", "3210", "1000", "80.00"),
]);
const sale = entry("2025-03-01", "1000", "4000", "300.00");

describe("a close into retained earnings", () => {
  test("sweeps the distributions through its day, apart from the earnings", () => {
    const closed = booksAfter(
      [sale, entry("2026-01-02", "3210", "1000", "7.00"), close("2025-12-31")],
      drawn,
    );
    expect(linesOf(closed)).toEqual([
      ["4000", 300_00n, undefined],
      ["3999", -300_00n, undefined],
      ["3210", -80_00n, "Distributions"],
      ["3999", 80_00n, "Distributions"],
    ]);
    const closing = closed.entries.last();
    expect(closing.lines.map((line) => sweepsDistributions(closing, line))).toEqual([
      false,
      false,
      true,
      true,
    ]);
    expect(sweepsDistributions(closed.entries.first(), closing.lines[2])).toBe(false);

    expect(linesOf(booksAfter([close("2026-12-31")], closed))).toEqual([
      ["3210", -7_00n, "Distributions"],
      ["3999", 7_00n, "Distributions"],
    ]);
  });

  test("adds the account for retained earnings when there are only distributions", () => {
    const closed = booksAfter(
      [{ do: "updateAccount", code: "3210", active: false }, close("2025-12-31")],
      drawn,
    );
    expect(["3000", "3210", "3999"].map((code) => netDebitOf(closed, code))).toEqual([-500_00n, 0n, 80_00n]);
    expect(closed.chart.get("3999").section).toBe("retainedEarnings");
  });

  test("adds none when nothing goes to it", () => {
    expect(booksAfter([close("2025-01-31")], drawn).chart.has("3999")).toBe(false);
  });

  test("never sweeps retained earnings into themselves", () => {
    const closed = booksAfter(
      [
        account("3999", "Retained earnings", "equity", { parent: "3200" }),
        entry("2025-01-01", "1000", "3999", "40.00"),
        close("2025-12-31"),
      ],
      drawn,
    );
    expect(linesOf(closed).map(([code, amount]) => [code, amount])).toEqual([
      ["3210", -80_00n],
      ["3999", 80_00n],
    ]);
  });
});

describe("a member's distributions", () => {
  const members = [{ name: "Ann", capital: "3000", share: "1", distributions: "3210" }];
  const books = booksAfter([{ do: "setMembers", members }, sale], drawn);
  const equityAfter = (into) => {
    const closed = booksAfter([close("2025-12-31", into)], books);
    return Object.fromEntries(runReport(closed, { name: "members-equity", to: "2025-12-31" }).figures);
  };

  test("go to their capital in a close into members", () => {
    expect(equityAfter("members")).toMatchObject({
      "Ann.netIncome": 300_00n,
      "Ann.distributions": 80_00n,
      "Ann.transfers": 0n,
      "Ann.ending": 720_00n,
      unallocated: 0n,
    });
  });

  test("are charged to retained earnings by a close into those, which is no income of theirs", () => {
    expect(equityAfter("retainedEarnings")).toMatchObject({
      "Ann.netIncome": 0n,
      "Ann.distributions": 80_00n,
      "Ann.transfers": 80_00n,
      "Ann.ending": 500_00n,
      unallocated: 220_00n,
    });
  });
});
