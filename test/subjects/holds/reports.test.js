import { describe, expect, test } from "vitest";
import { runReport } from "../../../src/reports/catalog";
import { holds } from "../../../src/subjects/holds/subject";
import { booksAfter, codesOf, entry, journalAfter, messageOf } from "../../support/books";
import { roll } from "../../tasks/rollover/support";
import { FIRM, held, limit, pay, receive, release, TRUST, TRUST_COMMANDS } from "./example";

const HELD = booksAfter(
  [held("H", pay("2026-03-01", "Ash", "900")), limit("1000", { floor: "100", ceiling: "5000" })],
  TRUST,
);
const figuresOf = (books, request) => Object.fromEntries(runReport(books, request).figures);
const itemsOf = (books, through) => holds.checklistItems.flatMap(({ items }) => items({ books, through }));
const tabsOf = (books, to) => holds.packageSections[0].sections(books, { to }).map(({ tab }) => tab);

describe("the reports", () => {
  test("give each value's balance, what is held and the room left", () => {
    expect(figuresOf(HELD, { name: "limits", to: "2026-03-31" })).toEqual({
      "1000.balance": 600_000n,
      "1000.floor.held": 90_000n,
      "1000.floor.room": 500_000n,
      "1000.ceiling.held": 0n,
      "1000.ceiling.room": -100_000n,
      "2300.balance": 600_000n,
      "2300.Ash.balance": 100_000n,
      "2300.Ash.floor.held": 90_000n,
      "2300.Ash.floor.room": 10_000n,
      "2300.Birch.balance": 500_000n,
      "2300.Birch.floor.held": 0n,
      "2300.Birch.floor.room": 500_000n,
    });
    expect(runReport(HELD, { name: "limits", of: "1000" }).rows.flatMap(({ cells }) => cells)).toContain(
      "Past its ceiling",
    );
  });

  test("take a filter on a limit's own dimension, and no other", () => {
    const figures = figuresOf(HELD, { name: "limits", where: "Client=Birch" });
    expect(Object.keys(figures).filter((key) => key.endsWith("balance"))).toEqual([
      "2300.Birch.balance",
      "2300.balance",
    ]);
    expect(() => figuresOf(HELD, { name: "limits", where: "Project=" })).toThrow(
      "No limit is kept for each Project",
    );
  });

  test("list the holds that are open on the day", () => {
    const on = (to, where) => figuresOf(HELD, { name: "holds", to, where });
    expect(on("2026-03-01")).toEqual({ "H.amount": 90_000n, holds: 1, total: 90_000n });
    expect(on("2026-02-28")).toEqual({ holds: 0, total: 0n });
    expect(on("2026-03-01", "Client=Birch")).toEqual({ holds: 0, total: 0n });
  });

  test("are in the package only when they have something to show", () => {
    expect(tabsOf(booksAfter(FIRM), "2026-12-31")).toEqual([]);
    expect(tabsOf(HELD, "2026-02-28")).toEqual(["Limits"]);
    expect(tabsOf(HELD, "2026-12-31")).toEqual(["Limits", "Open holds"]);
  });
});

test("the checklist lists holds that are more than 90 days old, and balances past their limits", () => {
  expect(itemsOf(booksAfter(FIRM), "2026-12-31")).toEqual([]);
  expect(itemsOf(TRUST, "2026-12-31")).toMatchObject([{ key: "limits", status: "done" }]);
  expect(itemsOf(HELD, "2026-05-30")[0]).toMatchObject({ key: "oldHolds", status: "done" });
  expect(itemsOf(HELD, "2026-05-31")).toMatchObject([
    { status: "open", amount: 90_000n, detail: expect.stringContaining("H (91 days)") },
    { status: "open", detail: "Past its limit: 1000 Bank." },
  ]);
});

test("a roll-forward carries limits, each client's balance and the holds that are still open", () => {
  const journal = journalAfter([
    ...TRUST_COMMANDS,
    held("Ended", pay("2026-02-01", "Ash", "10")),
    release("Ended", "2026-02-02"),
    held("Open", pay("2026-11-01", "Ash", "900")),
    held("Posted later", pay("2026-11-01", "Birch", "5000")),
    // Each of these is carried before the balances that paid for it.
    pay("2027-01-10", "Birch", "4000", { hold: "Posted later" }),
    receive("2027-01-11", "Ash", "5"),
    entry("2026-06-01", "6000", "1000", "7"),
    { do: "close", through: "2026-12-31" },
  ]);
  const { books } = roll(journal).rolled.tip;
  expect([...books.holds.keys()]).toEqual(["Open", "Posted later"]);
  expect(messageOf(books, pay("2027-01-05", "Ash", "101"))).toMatch(
    "1.00 below its floor of 0.00 on January 5, 2027, counting 900.00",
  );
  expect(codesOf(books, pay("2027-01-05", "Birch", "1"))).toEqual(["limit"]);
  expect(codesOf(books, pay("2027-01-10", "Birch", "1000"))).toEqual([]);
});
