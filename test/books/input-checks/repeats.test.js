import { expect, test } from "vitest";
import { withEntry } from "../../../src/books/books";
import { checkNotRepeated } from "../../../src/books/input-checks/repeats";
import { booksAfter, STAMP } from "../../support/books";
import { books, reason, reverse } from "../entries/example";

const bank = { account: "1000", debit: 100_00n, credit: 0n };
const sales = { account: "4000", debit: 0n, credit: 100_00n };
const payout = { date: "2026-01-10", memo: "", lines: [bank, sales], origin: "statement" };
const recorded = withEntry(books, { ...payout, ref: "P-1", number: 1, stamp: STAMP });
const refusalsWith = (changes, held = recorded) =>
  checkNotRepeated(held, { ...payout, ...changes }, "payout");

test.each([
  ["the same day and figures, and no reference", {}],
  ["the same reference, whatever its day and figures", { ref: "P-1", date: "2026-03-01", lines: [] }],
])("a statement with %s was keyed in before", (_, changes) => {
  expect(refusalsWith(changes)).toEqual([
    reason(
      "duplicate",
      "ref",
      /^Entry 1, of January 10, 2026, already records this payout.*reference of its own/,
    ),
  ]);
});

test.each([
  ["a reference of its own", { ref: "P-2" }],
  ["another party", { party: "Market", ref: "P-1" }],
  ["another source", { origin: "payroll" }],
  ["no source", { origin: undefined }],
  ["another day", { date: "2026-01-11" }],
  ["another account", { lines: [bank, { ...sales, account: "3000" }] }],
  ["another debit", { lines: [{ ...bank, debit: 1n }, sales] }],
  ["another credit", { lines: [bank, { ...sales, credit: 1n }] }],
  ["fewer lines", { lines: [bank] }],
])("a statement with %s is new", (_, changes) => expect(refusalsWith(changes)).toEqual([]));

test("a reversed statement may be keyed in again, unless it was brought back", () => {
  const reversed = booksAfter([reverse(1)], recorded);
  expect(refusalsWith({ ref: "P-1" }, reversed)).toEqual([]);
  expect(refusalsWith({ ref: "P-1" }, booksAfter([reverse(2)], reversed))).toEqual([
    reason("duplicate", "ref", /^Entry 1,/),
  ]);
});
