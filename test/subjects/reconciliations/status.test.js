import { describe, expect, test } from "vitest";
import { runReport } from "../../../src/reports/catalog";
import { atLayout } from "../../../src/reports/layouts";
import { closeChecklist } from "../../../src/subjects/checklist/report";
import { reconciliationStatuses } from "../../../src/subjects/reconciliations/status";
import { booksAfter, entry } from "../../support/books";
import { figuresOf, JANUARY, POSTED, reverse, statement } from "./example";

const lateIn = (books) => reconciliationStatuses(books)[0].late.map((item) => item.entry.number);

test("each bank and card that has postings says how far it is reconciled", () => {
  const summaryOf = (books) =>
    reconciliationStatuses(books).map(({ account, through, late }) => [account.code, through, late]);
  expect(summaryOf(POSTED)).toEqual([["1000", undefined, []]]);
  expect(summaryOf(booksAfter([entry("2026-01-06", "6000", "2100", "300")], JANUARY))).toEqual([
    ["1000", "2026-01-31", []],
    ["2100", undefined, []],
  ]);
});

describe("an entry dated into a reconciled span", () => {
  const late = booksAfter(
    [entry("2026-01-31", "6000", "1000", "7"), entry("2026-02-01", "6000", "1000", "8")],
    JANUARY,
  );

  test("is flagged, and shown apart on the report", () => {
    expect([lateIn(JANUARY), lateIn(late)]).toEqual([[], [4]]);
    expect(figuresOf(late)).toMatchObject({ books: 900_00n, postedSince: -7_00n, booksNow: 893_00n });
  });

  test("stops being flagged once it is reversed there, or the next statement is done", () => {
    expect(lateIn(booksAfter([{ do: "reverse", entry: 4, date: "2026-01-31" }], late))).toEqual([]);
    expect(lateIn(booksAfter([statement("2026-02-28", "993", [4])], late))).toEqual([]);
  });

  test("may be the reversal of a cleared line, unless a correction puts the same money back", () => {
    const reversed = booksAfter([{ do: "reverse", entry: 1, date: "2026-01-05" }], JANUARY);
    const corrected = (amount) =>
      booksAfter([entry("2026-01-05", "1000", "3000", amount, { corrects: 1 })], reversed);
    expect([reversed, corrected("1000"), corrected("999")].map(lateIn)).toEqual([[4], [], [4, 5]]);
  });

  test("is not the last entry before the statement was reconciled", () => {
    expect(lateIn(booksAfter([statement("2026-02-28", "1000", [1])], POSTED))).toEqual([]);
  });

  test("may be the account's first", () => {
    const commands = [statement("2026-01-31", "0", [], "2100"), entry("2026-01-06", "6000", "2100", "5")];
    expect(reconciliationStatuses(booksAfter(commands, POSTED))[1].late).toMatchObject([
      { entry: { number: 4 } },
    ]);
  });
});

describe("a line that was outstanding when its month was reconciled", () => {
  const DAY = "2026-01-28";
  const corrected = (number, amount) => [
    reverse(number, DAY),
    entry(DAY, "6000", "1000", amount, { corrects: number }),
  ];

  test.each([
    ["reversed", [reverse(2, DAY)], []],
    ["moved to the card", [{ do: "reclassify", lines: [{ entry: 2, line: 2 }], to: "2100" }], []],
    ["corrected for the same amount", corrected(2, "100"), []],
    ["corrected for another amount", corrected(2, "54"), [5]],
    ["corrected twice", [...corrected(2, "100"), ...corrected(5, "54")], [7]],
    ["reversed and brought back", [reverse(2, DAY), reverse(4, DAY)], []],
  ])("flags only new money when it is %s", (_, commands, flagged) => {
    expect(lateIn(booksAfter(commands, JANUARY))).toEqual(flagged);
  });

  test("leaves the month's item done once reversed, but for a sheet in an earlier layout", () => {
    const books = booksAfter([reverse(2, DAY)], JANUARY);
    const itemIn = (some) =>
      new Map(runReport(some, { name: "close-checklist", to: "2026-01-31" }).figures).get("reconciled.1000");
    expect([books, atLayout(books, closeChecklist.earlierLayouts, 4)].map(itemIn)).toEqual(["done", "open"]);
  });
});
