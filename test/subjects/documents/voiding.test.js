import { describe, expect, test } from "vitest";
import { booksAfter, codesOf, entry, faultsOf, messageOf, refusalsOf } from "../../support/books";
import { applyCredit, booksWith, creditNote, invoice, openOn, pay, reverse, writeOff } from "./example";

describe("voiding", () => {
  const paid = booksWith(invoice("1", "2026-01-10", "100"), pay("1", "2026-02-01", "100"));
  const bounced = booksAfter([reverse(2, "2026-02-05")], paid);

  test("a payment opens its invoice from that day", () => {
    expect(["2026-01-31", "2026-02-04", "2026-02-05"].map((day) => openOn(bounced, "1", day))).toEqual([
      100_00n,
      0n,
      100_00n,
    ]);
  });

  test("an invoice waits for its payments' reversals", () => {
    expect(refusalsOf(paid, reverse(1, "2026-03-01"))[0].message).toContain("Reverse entry 2 first");
    expect(codesOf(bounced, reverse(1, "2026-02-04"))).toEqual(["document-settled"]);
    const voided = booksAfter([reverse(1, "2026-02-05")], bounced);
    expect(codesOf(voided, pay("1", "2026-01-20", "1"))).toEqual(["void-document"]);
    expect(codesOf(voided, reverse(3, "2026-02-06"))).toEqual(["void-document"]);
    expect(openOn(booksAfter([reverse(4, "2026-02-07")], voided), "1")).toBe(100_00n);
  });

  test("can't come before what it voids, or bring back a payment that was replaced", () => {
    expect(codesOf(paid, reverse(2, "2026-01-31"))).toEqual(["irreversible"]);
    const replaced = booksAfter([pay("1", "2026-02-09", "100")], bounced);
    expect(codesOf(replaced, reverse(3, "2026-02-06"))).toEqual(["overpaid"]);
  });
});

const DAY = "2026-02-01";
const ISSUED = booksWith(invoice("1", "2026-01-10", "100", { terms: "2/30 Net 60" }));
const after = (...commands) => booksAfter(commands, ISSUED);
const DISCOUNTED = pay("1", DAY, "10", { discount: "2" });

test.each([
  [
    "a reversal dated before its entry",
    [],
    reverse(1, "2026-01-09"),
    "irreversible at date",
    /Entry 1 is dated January 10, 2026.*on or after/,
  ],
  [
    "voiding what has two settlements",
    [pay("1", DAY, "10"), writeOff("1", DAY, "5")],
    reverse(1, DAY),
    "document-settled at entry",
    /Invoice 1.*Reverse entries 2, 3 first/,
  ],
  [
    "voiding while a write-off still stood",
    [writeOff("1", DAY, "5"), reverse(2, "2026-02-05")],
    reverse(1, "2026-01-20"),
    "document-settled at date",
    /Invoice 1.*January 20, 2026.*write-off was reversed/,
  ],
  [
    "paying a void invoice",
    [reverse(1, DAY)],
    pay("1", DAY, "1"),
    "void-document at document",
    /Invoice 1 is void/,
  ],
  [
    "bringing back a void invoice's payment",
    [pay("1", DAY, "10"), reverse(2, DAY), reverse(1, DAY)],
    reverse(3, DAY),
    "void-document at entry",
    /Invoice 1 is void.*Bring it back first/,
  ],
  [
    "bringing back more than is open",
    [pay("1", DAY, "10"), reverse(2, DAY), pay("1", DAY, "90.01")],
    reverse(3, DAY),
    "overpaid at entry",
    /10.00.*invoice 1. Reverse what took its place/,
  ],
  [
    "bringing back a discount that was taken again",
    [DISCOUNTED, reverse(2, DAY), DISCOUNTED],
    reverse(3, DAY),
    "discount-too-large at entry",
    /discount on invoice 1.*Reverse that one/,
  ],
])("%s is refused", (_, earlier, command, fault, words) => {
  const books = after(...earlier);
  expect(faultsOf(books, command)).toEqual([fault]);
  expect(messageOf(books, command)).toMatch(words);
});

test.each([
  ["a payment in full with the whole discount", pay("1", DAY, "98", { discount: "2" })],
  ["a write-off", writeOff("1", DAY, "100")],
])("%s can be voided and brought back", (_, settlement) => {
  const books = after(settlement, reverse(2, "2026-02-02"), reverse(3, "2026-02-03"));
  expect([DAY, "2026-02-02", "2026-02-03"].map((day) => openOn(books, "1", day))).toEqual([0n, 100_00n, 0n]);
});

describe("an applied credit", () => {
  const applied = after(creditNote("C", DAY, "30"), applyCredit("C", "1", DAY, "30"));
  const undone = booksAfter([reverse(3, DAY)], applied);

  test("holds both documents until it is voided, which opens both", () => {
    expect([1, 2].map((number) => codesOf(applied, reverse(number, DAY)))).toEqual([
      ["document-settled"],
      ["document-settled"],
    ]);
    expect([openOn(undone, "1"), openOn(undone, "C")]).toEqual([100_00n, 30_00n]);
  });

  test.each([
    ["C", "credit note C"],
    ["1", "invoice 1"],
  ])("can't be brought back once %s lacks the room", (id, mention) => {
    const books = booksAfter([pay(id, DAY, id === "C" ? "1" : "71")], undone);
    expect(messageOf(books, reverse(4, DAY))).toContain(`more than is open on ${mention}`);
  });
});

test("an ordinary entry may be reversed on an earlier day", () => {
  expect(faultsOf(after(entry(DAY, "6000", "1000", "5")), reverse(2, "2026-01-31"))).toEqual([]);
});
