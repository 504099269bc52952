import { describe, expect, test } from "vitest";
import { depreciationDue } from "../../../src/subjects/assets/due";
import { runReport } from "../../../src/reports/catalog";
import { booksAfter, codesOf, entry } from "../../support/books";
import {
  ADDED,
  amend,
  balances,
  CHART,
  correction,
  lock,
  MARCH,
  PRESS,
  reverse,
  run,
  sale,
  SOLD,
  ties,
} from "./example";

const figures = (books, request) => Object.fromEntries(runReport(books, request).figures);

describe("adding", () => {
  test.each([
    [{ salvage: "1200.01" }, "salvage-above-cost"],
    [{ cost: "0" }, "amount-not-positive"],
    [{ cost: "1.001" }, "amount-too-fine"],
    [{ months: 0 }, "bad-field"],
    [{ inService: "9999-06-01" }, "bad-date"],
    [{ accumulatedAccount: "1500" }, "account-type"],
    [{ accumulatedAccount: "1000" }, "account-type"],
    [{ expenseAccount: "4000" }, "account-type"],
    [{ acquiredBy: 9 }, "unknown-entry"],
    [{ tag: "no spaces" }, "bad-field"],
    [{ basis: { rule: "carryover" } }, "bad-field"],
    [{ depreciated: { amount: "1200.01", through: "2026-03-31" } }, "over-depreciated"],
  ])("refuses %j", (fields, code) => {
    expect(codesOf(CHART, { ...PRESS, ...fields })).toEqual([code]);
  });

  test("a tag is never another asset's, in any case, even after a retag and a disposal", () => {
    const retag = (tag) => ({ do: "retagAsset", asset: "press", tag });
    const books = booksAfter([retag("FA-1"), retag("FA-2"), sale("2026-01-31", "0")], ADDED);
    expect(codesOf(books, { ...PRESS, id: "other", tag: "fa-1" })).toEqual(["duplicate"]);
    expect(codesOf(books, retag("FA-1"))).toEqual([]);
  });

  test("its accounts stay active and keep their types", () => {
    expect(codesOf(ADDED, { do: "updateAccount", code: "6200", active: false })).toEqual(["account-in-use"]);
    expect(codesOf(ADDED, { do: "updateAccount", code: "1510", type: "liability" })).toEqual([
      "account-in-use",
    ]);
  });
});

describe("depreciating", () => {
  test("an asset with 390.00 booked in three months goes on at 90.00, and stops at its cost", () => {
    const arrival = { ...PRESS, depreciated: { amount: "390", through: "2026-03-31" } };
    const months = Array.from({ length: 12 }, (_, index) => run(index + 1));
    const commands = [
      entry("2026-03-31", "6200", "1510", "390"),
      arrival,
      ...months,
      { do: "depreciate", month: "2027-06" },
    ];
    const books = booksAfter(commands, CHART);
    expect(
      books.entries
        .skip(2)
        .map(({ lines }) => lines[0].debit)
        .toArray(),
    ).toEqual(Array(9).fill(90_00n));
    expect(figures(books, { name: "fixed-assets", to: "2027-06-30" })).toMatchObject({
      "press.accumulated": 1200_00n,
      "press.scheduled": 1200_00n,
      ties: "yes",
    });
  });

  test("months closed without a run are caught up in the first open one, even past the asset's life", () => {
    const closed = booksAfter([{ do: "close", through: "2026-12-31" }], MARCH);
    expect(codesOf(closed, run(12))).toEqual(["period-closed"]);
    const due = depreciationDue(closed, "2027-01-31");
    expect(due).toMatchObject({ count: 1, amount: 900_00n });
    const books = booksAfter([due.command], closed);
    expect(balances(books, "2027-01-31", "1510")).toEqual([-1200_00n]);
    expect(depreciationDue(books, "2026-12-31").count).toBe(0);
  });

  test("a run that a later one caught up can't be brought back", () => {
    const books = booksAfter([reverse(4, "2026-03-31"), run(4)], MARCH);
    expect(codesOf(books, reverse(5, "2026-04-30"))).toEqual(["irreversible"]);
  });
});

describe("amending", () => {
  test("a longer life gives back the excess on its date, and earlier months stand", () => {
    const books = booksAfter([amend({ months: 24, date: "2026-04-15" }), run(4)], MARCH);
    expect(balances(books, "2026-03-31", "6200")).toEqual([300_00n]);
    expect(balances(books, "2026-04-15", "6200")).toEqual([150_00n]);
    expect(balances(books, "2026-04-30", "6200")).toEqual([200_00n]);
  });

  test("a shorter life is caught up once, and running an earlier month adds nothing", () => {
    const books = booksAfter([amend({ months: 6, date: "2026-04-15" }), run(3), run(4)], MARCH);
    expect(balances(books, "2026-03-31", "6200")).toEqual([300_00n]);
    expect(balances(books, "2026-04-30", "6200")).toEqual([800_00n]);
  });

  test("a cost that the ledger had wrong too is posted, and ties before and after", () => {
    const books = booksAfter([amend({ cost: "2400", offsetAccount: "6000", date: "2026-04-01" })], MARCH);
    expect(balances(books, "2026-04-01", "1500", "1510", "6000")).toEqual([2400_00n, -600_00n, -1200_00n]);
    expect(ties(books, "2026-03-31", "2026-04-01")).toBe(true);
  });

  test("a cost that only the register had wrong is right from the start", () => {
    const books = booksAfter([{ ...PRESS, cost: "120" }, amend({ cost: "1200" })], CHART);
    expect(books.entries.size).toBe(1);
    expect(ties(books, "2026-01-01")).toBe(true);
  });

  test("a cost that a later entry changed counts from that entry", () => {
    const freight = entry("2026-02-10", "1500", "1000", "120");
    const books = booksAfter([freight, amend({ cost: "1320", costChangedBy: 5, date: "2026-03-31" })], MARCH);
    expect(balances(books, "2026-03-31", "1510")).toEqual([-330_00n]);
    expect(ties(books, "2026-02-09", "2026-02-10")).toBe(true);
  });

  test("a true-up needs an open date that no run follows", () => {
    expect(codesOf(MARCH, amend({ months: 24 }))).toEqual(["bad-field"]);
    expect(codesOf(MARCH, amend({ months: 24, date: "2026-03-15" }))).toEqual(["later-posting"]);
    expect(
      codesOf(booksAfter([lock("2026-03-31")], MARCH), amend({ months: 24, date: "2026-03-31" })),
    ).toEqual(["period-locked"]);
  });

  test("removing takes back its depreciation and leaves its purchase", () => {
    const books = booksAfter(
      [{ do: "removeAsset", asset: "press", date: "2026-04-01", reason: "Twice" }],
      MARCH,
    );
    expect(balances(books, "2026-04-01", "1500", "1510")).toEqual([1200_00n, 0n]);
    expect(depreciationDue(books, "2026-12-31").count).toBe(0);
  });
});

describe("disposing", () => {
  test("neither the disposal, its true-up nor an earlier run can be reversed", () => {
    expect([4, 5, 6].flatMap((number) => codesOf(SOLD, reverse(number, "2026-05-01")))).toEqual(
      Array(3).fill("irreversible"),
    );
    expect(codesOf(SOLD, sale("2026-05-01", "1"))).toEqual(["already-disposed"]);
  });

  test("a correction in an open period leaves no trace in the balances", () => {
    const books = booksAfter([correction("2026-06-30", "500")], SOLD);
    expect(balances(books, "2026-04-30", "1500", "1510", "7100")).toEqual([1200_00n, -300_00n, 0n]);
    expect(balances(books, "2026-06-30", "1500", "1510", "6200", "7100")).toEqual([0n, 0n, 600_00n, 100_00n]);
  });

  test("a disposal in a locked month is corrected in an open one", () => {
    const locked = booksAfter([lock("2026-06-30")], SOLD);
    expect(codesOf(locked, correction("2026-04-15", "800"))).toEqual(["period-locked"]);
    const books = booksAfter([correction("2026-04-15", "800", { postOn: "2026-07-01" })], locked);
    expect(balances(books, "2026-06-30", "7100")).toEqual([-50_00n]);
    expect(balances(books, "2026-07-01", "1500", "1510", "6200", "7100")).toEqual([0n, 0n, 350_00n, 50_00n]);
    expect(ties(books, "2026-04-14", "2026-06-30", "2026-07-01")).toBe(true);
  });

  test("a sale found out after its month was locked gives back the later runs", () => {
    const books = booksAfter(
      [lock("2026-03-31"), sale("2026-01-31", "1100", { postOn: "2026-04-01" })],
      MARCH,
    );
    expect(balances(books, "2026-04-01", "1500", "1510", "6200", "7100")).toEqual([0n, 0n, 100_00n, 0n]);
  });

  test("once undone, the asset depreciates again, but not while it was off the books", () => {
    const books = booksAfter(
      [{ do: "undoDisposal", asset: "press", date: "2026-06-01" }, run(5), run(6)],
      SOLD,
    );
    expect(balances(books, "2026-05-31", "1510")).toEqual([0n]);
    expect(balances(books, "2026-06-30", "1500", "1510", "7100")).toEqual([1200_00n, -600_00n, 0n]);
  });

  test("the roll-forward runs from the opening balances to the ledger's", () => {
    expect(figures(SOLD, { name: "asset-roll-forward", from: "2026-03-01", to: "2026-04-30" })).toMatchObject(
      {
        "cost.beginning": 1200_00n,
        "cost.disposals": -1200_00n,
        "accumulated.beginning": 200_00n,
        "accumulated.depreciation": 150_00n,
        "accumulated.disposals": -350_00n,
        "bookValue.ending": 0n,
        ties: "yes",
      },
    );
  });
});

test("the register names an account that an entry by hand has parted from it", () => {
  const books = booksAfter([entry("2026-02-01", "1500", "1000", "75")], MARCH);
  const { rows, figures: found } = runReport(books, { name: "fixed-assets" });
  expect(found.get("ties")).toBe("no");
  expect(rows.at(-1).cells[0]).toBe(
    "1500 Equipment doesn't agree: 1,275.00 in the ledger, and 1,200.00 on the register.",
  );
});
