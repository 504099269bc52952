import { describe, expect, test } from "vitest";
import { invoicesOverdue } from "../../../src/subjects/documents/home";
import {
  counterpartsOf,
  documentOf,
  standingSettlements,
} from "../../../src/subjects/documents/rules/lookup";
import { describeSettlement, nextNumber, statusOf } from "../../../src/subjects/documents/words";
import { booksAfter, entry } from "../../support/books";
import {
  applyCredit,
  bill,
  booksWith,
  creditNote,
  invoice,
  numbered,
  pay,
  reverse,
  writeOff,
} from "./example";

const DAY = "2026-01-10";
const BOOKS = booksWith(invoice("1", DAY, "100", { terms: "2/10 Net 30" }), creditNote("C", DAY, "30"));
const after = (...commands) => booksAfter(commands, BOOKS);

test.each([
  ["Due in 30 days", "1", [writeOff("1", DAY, "1")]],
  ["Paid", "1", [pay("1", DAY, "100")]],
  ["Written off", "1", [writeOff("1", DAY, "100")]],
  ["Partly written off", "1", [pay("1", DAY, "10"), writeOff("1", DAY, "90")]],
  ["Void", "1", [reverse(1, DAY)]],
  ["Unused credit", "C", [pay("C", DAY, "29")]],
  ["Used", "C", [applyCredit("C", "1", DAY, "30")]],
])("a document's status is “%s”", (status, id, commands) => {
  const books = after(...commands);
  expect(statusOf(books, numbered(books, id), DAY)).toBe(status);
});

test("each settlement is named from its document's side", () => {
  const books = after(
    pay("1", DAY, "10"),
    pay("1", DAY, "10", { discount: "2" }),
    writeOff("1", DAY, "5"),
    applyCredit("C", "1", DAY, "20"),
    pay("C", DAY, "10"),
  );
  const namesOn = (document) =>
    standingSettlements(books, document).map((made) => describeSettlement(books, document, made));
  expect(namesOn(numbered(books, "1"))).toEqual([
    "Payment",
    "Payment and 2.00 discount",
    "Written off",
    "Credit note C",
  ]);
  expect(namesOn(numbered(books, "C"))).toEqual(["Applied to invoice 1", "Refund"]);
});

test("a credit is offered only its own party's open invoices, and they the credit", () => {
  const books = after(
    invoice("Paid", DAY, "5"),
    pay("Paid", DAY, "5"),
    invoice("Bo's", DAY, "5", { party: "Bo" }),
    bill("B", DAY, "5", { party: "Ada" }),
  );
  const offered = (id) => counterpartsOf(books, numbered(books, id)).map((other) => other.id);
  expect(["C", "1", "B"].map(offered)).toEqual([["1"], ["C"], []]);
});

test("an entry leads to the document that it issued, settled or voided", () => {
  const payout = { do: "recordPayout", date: DAY, net: "5", depositTo: "1000" };
  const books = after(pay("1", DAY, "10"), reverse(2, DAY), entry(DAY, "6000", "1000", "5"), payout);
  expect(books.entries.toArray().map((one) => documentOf(books, one)?.id)).toEqual([
    "1",
    "C",
    "1",
    "C",
    undefined,
    undefined,
  ]);
});

describe("the next invoice number", () => {
  test.each([
    [[], "X-1"],
    [["2026-9"], "2026-10"],
    [["50", "7"], "8"],
    [["8", "9", "7"], "10"],
    [["7", "7b"], "8"],
  ])("after %j is %s", (ids, next) => {
    const books = booksWith(...ids.map((id) => invoice(id, DAY, "1")), bill("B-40", DAY, "1"));
    expect(nextNumber(books, "invoice", "X-1")).toBe(next);
  });
});

test("Home says when unused credits stand against what is overdue", () => {
  const books = booksWith(invoice("1", "2026-01-10", "800"), creditNote("C1", "2026-01-11", "300"));
  expect(invoicesOverdue.item({ books, today: "2026-03-01" }).detail).toBe(
    "800.00 to collect, before 300.00 of unused credits",
  );
});
