import { expect, test } from "vitest";
import { booksAfter, entry } from "../../support/books";
import { CORPORATION, figuresOf, rowsOf, UNCLASSIFIED } from "../../support/corporation";

const adjust = (date, amount, ref) => entry(date, "6000", "2100", amount, { adjusting: true, ref });
const refsIn = (books) =>
  rowsOf(books, "adjusting-entries")
    .filter((row) => row.startsWith("2025"))
    .map((row) => row.split(" | ")[2]);

const books = booksAfter([...CORPORATION, adjust("2025-12-31", "5", "Lease"), adjust("2025-06-30", "2")]);

test("adjustments are numbered in the order posted, the same on both reports", () => {
  expect(rowsOf(books, "working-trial-balance")).toContain("6000 | Rent | 0 | 120 | AJE-1, AJE-2 | 7 | 127");
  expect(refsIn(books)).toEqual(["AJE-2", "AJE-1 · Lease"]);
});

test("an adjustment keeps the number of its own reference, unless that is taken", () => {
  const more = booksAfter([adjust("2025-12-31", "1", "aje 1"), adjust("2025-12-31", "1", "AJE-1")], books);
  expect(refsIn(more)).toEqual(["AJE-3", "AJE-2 · Lease", "AJE-1", "AJE-4 · AJE-1"]);
});

test("the working trial balance has a subtotal for each section, in books that have sections", () => {
  const totalsOf = (some) => rowsOf(some, "working-trial-balance").filter((row) => row.startsWith("Total"));
  expect(totalsOf(books).map((row) => row.replace(/ \|.*\|/, ""))).toEqual([
    ...["Total current assets 1383", "Total fixed assets 590", "Total current liabilities -47"],
    ...[
      "Total long-term liabilities -1000",
      "Total equity -420",
      "Total sales -900",
      "Total cost of sales 200",
    ],
    ...[
      "Total operating expenses 137",
      "Total other income -3",
      "Total other expenses 20",
      "Total income tax 40",
    ],
    "Total 0",
  ]);
  expect(figuresOf(books, "working-trial-balance")).toMatchObject({
    unadjustedNetIncome: 513,
    netIncome: 506,
  });
  expect(totalsOf(booksAfter(UNCLASSIFIED))).toHaveLength(1);
});
