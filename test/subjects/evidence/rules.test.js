import { describe, expect, test } from "vitest";
import { isFlagged, lacksReceipt } from "../../../src/subjects/evidence/queries";
import {
  fingerprintOf,
  receiptsOf,
  receiptsWith,
  webAddressOf,
} from "../../../src/subjects/evidence/receipts";
import { runReport } from "../../../src/reports/catalog";
import { checklistOf } from "../../../src/subjects/checklist/checklist";
import { account, booksAfter, codesOf, entry, STARTED } from "../../support/books";

/** FIPS 180's example: the SHA-256 of "abc". */
const ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
const RECEIPT = { do: "attachReceipt", entry: 1, name: "laptop.pdf", sha256: ABC.toUpperCase() };
const BOOKS = booksAfter([
  ...STARTED,
  account("1010", "Savings", "asset", { flow: "cash" }),
  account("1500", "Equipment", "asset"),
  account("6200", "Supplies", "expense"),
  entry("2026-01-10", "6200", "1000", "2500.01"),
  entry("2026-01-11", "6200", "1000", "2500"),
  entry("2026-01-12", "6000", "1000", "9000"),
  entry("2026-01-13", "1010", "1000", "9000"),
]);
const thresholds = (from, more) => ({
  do: "setEvidenceThresholds",
  from,
  receiptsOver: "2500",
  capitalizeOver: "2500",
  ...more,
});
const numbers = (books, passes) =>
  books.entries.toArray().flatMap((one) => (passes(books, one) ? [one.number] : []));
const item = (books, key) => checklistOf(books, "2026-01-31").items.find((one) => one.key === key);
const reverse = (number) => ({ do: "reverse", entry: number, date: "2026-01-20" });

describe("a receipt", () => {
  const books = booksAfter([{ do: "lock", through: "2026-01-15" }, RECEIPT], BOOKS);

  test("is found by its file's bytes and by no others, even in a locked period", () => {
    const find = (text) => receiptsWith(books, fingerprintOf(new TextEncoder().encode(text)));
    expect(find("abc")).toMatchObject([{ entry: 1, name: "laptop.pdf", sha256: ABC }]);
    expect(find("abd")).toEqual([]);
  });

  test("is removed by a record, and can then be recorded again", () => {
    const removal = { do: "removeReceipt", entry: 1, receipt: 1, reason: "Wrong file" };
    const removed = booksAfter([removal], books);
    expect(receiptsWith(removed, ABC)).toEqual([]);
    expect([codesOf(removed, removal), codesOf(removed, RECEIPT)]).toEqual([["unknown-receipt"], []]);
  });

  test("carries over to the entry's correction", () => {
    const corrected = booksAfter(
      [reverse(1), entry("2026-01-20", "1500", "1000", "2500.01", { corrects: 1 })],
      books,
    );
    expect(receiptsOf(corrected, corrected.entries.last())).toMatchObject([{ id: 1 }]);
  });

  test.each([
    [{}, "duplicate"],
    [{ entry: 9 }, "unknown-entry"],
    [{ sha256: "abc" }, "bad-field"],
    [{ sha256: undefined }, "bad-field"],
    [{ entry: 2, name: "W-9 123-45-6789.pdf" }, "full-tin"],
  ])("is refused with %o", (change, code) => {
    expect(codesOf(books, { ...RECEIPT, ...change })).toEqual([code]);
  });

  test("has a link that can be clicked only when it is http or https", () => {
    expect(webAddressOf("HTTPS://example.com/a b").href).toBe("https://example.com/a%20b");
    const others = [
      "javascript:void(0)",
      "file:///C:/r.pdf",
      "data:text/html,x",
      "//example.com",
      "https://",
      "Binder 3",
    ];
    expect(others.filter(webAddressOf)).toEqual([]);
  });
});

describe("the amount over which an entry needs a receipt", () => {
  const books = booksAfter([thresholds("2026-01-01")], BOOKS);

  test("asks for nothing until it is set, or before its date", () => {
    expect([numbers(BOOKS, lacksReceipt), item(BOOKS, "receipts")]).toEqual([[], undefined]);
    expect(numbers(booksAfter([thresholds("2026-01-12")], BOOKS), lacksReceipt)).toEqual([3]);
  });

  test("passes over an equal amount, a transfer, and a reversed entry with its reversal", () => {
    expect(numbers(books, lacksReceipt)).toEqual([1, 3]);
    expect(numbers(booksAfter([reverse(3)], books), lacksReceipt)).toEqual([1]);
    expect(numbers(booksAfter([reverse(3), reverse(5)], books), lacksReceipt)).toEqual([1, 3]);
  });

  test("keeps the checklist's item open until each has a receipt or a reason", () => {
    expect(item(books, "receipts")).toMatchObject({
      status: "open",
      amount: 11_500_01n,
      detail: "No receipt for #1, #3.",
    });
    const reason = { do: "explainEntry", entry: 3, about: "receipt", text: "See the lease" };
    expect(item(booksAfter([RECEIPT, reason], books), "receipts").status).toBe("done");
    expect(item(booksAfter([RECEIPT, reason, { ...reason, text: null }], books), "receipts").status).toBe(
      "open",
    );
    const { figures } = runReport(booksAfter([RECEIPT], books), { name: "evidence" });
    expect(Object.fromEntries(figures)).toEqual({ missing: 1, flagged: 1, receipts: 1 });
  });
});

describe("the capitalization threshold", () => {
  test("flags an expense above 2,500 dollars, but not rent unless asked", () => {
    expect(numbers(BOOKS, isFlagged)).toEqual([1]);
    expect(item(BOOKS, "capitalisation")).toMatchObject({ status: "open", amount: 2500_01n });
    expect(
      numbers(booksAfter([{ do: "flagLargeExpenses", account: "6000", flagged: true }], BOOKS), isFlagged),
    ).toEqual([1, 3]);
  });

  test("flags a vendor's bill", () => {
    const lines = [{ account: "6200", amount: "3000" }];
    const bill = { do: "bill", id: "B1", party: "Vendor", date: "2026-01-14", terms: "Net 30", lines };
    expect(
      numbers(booksAfter([{ do: "addParty", name: "Vendor", roles: ["vendor"] }, bill], BOOKS), isFlagged),
    ).toEqual([1, 5]);
  });

  test.each([
    ["reviewed", { do: "explainEntry", entry: 1, about: "expense", text: "Forty chairs" }],
    ["moved to an asset", { do: "reclassify", lines: [{ entry: 1, line: 1 }], to: "1500" }],
    ["reversed", reverse(1)],
    ["under a higher threshold", thresholds("2026-01-01", { capitalizeOver: "5000" })],
    ["in an account that isn't flagged", { do: "flagLargeExpenses", account: "6200", flagged: false }],
  ])("lets go of one that is %s", (_, command) => {
    expect(numbers(booksAfter([command], BOOKS), isFlagged)).toEqual([]);
  });
});
