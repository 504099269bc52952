import { expect, test } from "vitest";
import { reversalWords, whyIrreversible } from "../../../taskpane/journal/reversing";
import { bill, booksWith, pay, reverse } from "../../subjects/documents/example";
import { account, entry } from "../../support/books";

const DAY = "2026-02-01";
const BOOKS = booksWith(
  account("6100", "Travel", "expense"),
  entry(DAY, "6000", "1000", "54"),
  { do: "reclassify", lines: [{ entry: 1, line: 1 }], to: "6100" },
  bill("B1", "2026-01-10", "40"),
  pay("B1", DAY, "40"),
  bill("B2", "2026-01-10", "70"),
  pay("B2", DAY, "70"),
  reverse(6, "2026-02-05"),
);
const numbered = (number) => BOOKS.entries.get(number - 1);

test.each([
  [1, "Reverse entry 1", /^The entry stays in the Journal/],
  [3, "Void bill B1", /^This voids bill B1 \(Bo, 40\.00\)\. Entry 3 stays/],
  [4, "Void a payment of bill B1", /^This voids a payment of bill B1 \(Bo, 40\.00\)/],
  [7, "Bring back a payment of bill B2", /^This brings back a payment of bill B2 \(Bo, 70\.00\)/],
])("reversing entry %i is called “%s”", (number, title, explanation) => {
  expect(reversalWords(BOOKS, numbered(number))).toEqual({
    title,
    explanation: expect.stringMatching(explanation),
  });
});

test("an entry that no date would let be reversed says why before any form", () => {
  const why = (number) => whyIrreversible(BOOKS, numbered(number), "2026-03-01");
  expect(why(1)).toMatch(/Reverse entry 2 first/);
  expect(why(3)).toMatch(/Reverse entry 4 first/);
  expect(why(6)).toMatch(/already reversed by entry 7/);
  // Bill B2 can't be voided on its own date, but can from the day that its payment was.
  expect([2, 4, 5].map(why)).toEqual([undefined, undefined, undefined]);
});
