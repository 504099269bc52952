import { expect, test } from "vitest";
import { likelyCounterpart } from "../../../taskpane/documents/credit-source";
import { issueCommand, typedDocumentOf } from "../../../taskpane/documents/typed-document";
import { booksAfter, STARTED } from "../../support/books";

const SALE = { party: "Mill", date: "2026-01-05", lines: [{ account: "4000", amount: "100" }] };
const invoice = (id) => ({ do: "invoice", id, terms: "Net 30", ...SALE });
const pay = (document) => ({ do: "pay", document, date: "2026-01-06", amount: "100", account: "1000" });
const BOOKS = booksAfter([
  ...STARTED,
  { do: "addParty", name: "Mill", roles: ["customer"] },
  invoice("1"),
  invoice("12"),
]);

function creditFrom(id, creditId) {
  const typed = typedDocumentOf(BOOKS, "creditNote", BOOKS.documents.byId.get(id));
  return issueCommand(BOOKS, "creditNote", { ...typed, id: creditId, date: "2026-01-07" });
}

function likelyFor(id, ...commands) {
  const books = booksAfter(commands, BOOKS);
  return likelyCounterpart(books, books.documents.byId.get(id))?.id;
}

test("a credit and the invoice that it was made from find each other", () => {
  const credits = [creditFrom("1", "C1"), creditFrom("12", "C2")];
  expect(["C1", "C2", "1", "12"].map((id) => likelyFor(id, ...credits))).toEqual(["1", "12", "C1", "C2"]);
});

test("no other invoice is assumed once its own is paid", () => {
  expect(likelyFor("C", creditFrom("12", "C"), pay("12"))).toBeUndefined();
});

test("any other credit starts out at an invoice only when there is no other", () => {
  const credit = { do: "creditNote", id: "C", ...SALE };
  expect([likelyFor("C", credit), likelyFor("C", credit, pay("1"))]).toEqual([undefined, "12"]);
});
