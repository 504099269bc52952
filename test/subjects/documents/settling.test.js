import { describe, expect, test } from "vitest";
import { statusOf } from "../../../src/subjects/documents/words";
import { account, booksAfter, codesOf, faultsOf, messageOf, sentenceOf } from "../../support/books";
import {
  applyCredit,
  bill,
  booksWith,
  creditNote,
  figuresOf,
  invoice,
  lastLines,
  openOn,
  pay,
  reverse,
  vendorCredit,
  writeOff,
} from "./example";

const DAY = "2026-02-01";
const BOOKS = booksWith(
  account("2100", "Visa", "liability", { card: true }),
  invoice("1", "2026-01-10", "100"),
  creditNote("C", "2026-01-15", "45"),
  bill("B", "2026-01-20", "40"),
  vendorCredit("V", "2026-01-15", "60"),
);

describe("settling", () => {
  const books = booksWith(invoice("1", "2026-01-10", "100"), pay("1", "2026-03-01", "70"));

  test("never overpays, even by a payment dated before another", () => {
    expect(codesOf(books, pay("1", "2026-02-01", "30.01"))).toEqual(["overpaid"]);
    expect(openOn(booksAfter([pay("1", "2026-02-01", "30")], books), "1", "2026-02-15")).toBe(70_00n);
  });

  test("refuses a payment before its invoice, and a write-off to the bank", () => {
    expect(codesOf(books, pay("1", "2026-01-09", "1"))).toEqual(["before-document"]);
    expect(codesOf(books, pay("1", "2026-03-09", "1", { do: "writeOff" }))).toEqual(["account-type"]);
    expect(codesOf(books, pay("9", "2026-03-09", "1"))).toEqual(["unknown-document"]);
  });

  test("says how late an invoice is", () => {
    const status = (day) => statusOf(books, books.documents.byId.get("1"), day);
    expect(["2026-02-08", "2026-02-09", "2026-02-21"].map(status)).toEqual([
      "Due in 1 day",
      "Due today",
      "12 days overdue",
    ]);
  });

  test("applies a credit, and refunds the rest", () => {
    const apply = { do: "applyCredit", credit: "C", document: "1", date: "2026-03-06", amount: "30" };
    const credited = booksAfter([creditNote("C", "2026-03-05", "45"), bill("B", "2026-03-01", "50")], books);
    expect(codesOf(credited, { ...apply, document: "B" })).toEqual(["wrong-document"]);
    const after = booksAfter([apply, pay("C", "2026-03-07", "15")], credited);
    expect(lastLines(after)).toEqual([
      ["1200", 15_00n],
      ["1000", -15_00n],
    ]);
    const totals = ["2026-03-05", "2026-03-06", "2026-03-07"].map(
      (to) => figuresOf(after, "ar-aging", { to }).total,
    );
    expect(totals).toEqual([-15_00n, -15_00n, 0n]);
    expect([openOn(after, "1"), openOn(after, "C")]).toEqual([0n, 0n]);
  });
});

test.each([
  [pay("1", DAY, "30"), "Payment of invoice 1", "Ada", "1000", "1200"],
  [pay("C", DAY, "30"), "Refund of credit note C", "Ada", "1200", "1000"],
  [pay("B", DAY, "30"), "Payment of bill B", "Bo", "2000", "1000"],
  [pay("B", DAY, "30", { account: "2100" }), "Payment of bill B", "Bo", "2000", "2100"],
  [pay("B", DAY, "30", { account: "3000" }), "Payment of bill B", "Bo", "2000", "3000"],
  [pay("V", DAY, "30"), "Refund of vendor credit V", "Bo", "1000", "2000"],
  [writeOff("1", DAY, "30"), "Write-off of invoice 1", "Ada", "6900", "1200"],
  [writeOff("B", DAY, "30", { account: "6000" }), "Write-off of bill B", "Bo", "2000", "6000"],
  [applyCredit("C", "1", DAY, "30"), "Credit note C applied to invoice 1", "Ada", "1200", "1200"],
  [applyCredit("V", "B", DAY, "30"), "Vendor credit V applied to bill B", "Bo", "2000", "2000"],
])("%j is recorded as “%s”, with its debit first", (command, words, party, debited, credited) => {
  const after = booksAfter([command], BOOKS);
  expect(sentenceOf(BOOKS, command)).toBe(`${words}: 30.00`);
  expect(after.entries.last()).toMatchObject({ date: DAY, memo: `${words}, ${party}`, party });
  expect(lastLines(after)).toEqual([
    [debited, 30_00n],
    [credited, -30_00n],
  ]);
  expect(openOn(BOOKS, command.document) - openOn(after, command.document)).toBe(30_00n);
});

describe("a payment", () => {
  test("keeps its method and check number, under the party's present name", () => {
    const after = booksAfter(
      [
        { do: "addMethod", name: "Checking", kind: "bank", account: "1000" },
        { do: "updateParty", party: "Bo", name: "Bo Ltd" },
        pay("B", DAY, "40", { method: "Checking", ref: "204" }),
      ],
      BOOKS,
    );
    expect(after.entries.last()).toMatchObject({ party: "Bo Ltd", method: "Checking", ref: "204" });
  });

  test("may be made on the document's own date", () => {
    expect(faultsOf(BOOKS, pay("1", "2026-01-10", "100"))).toEqual([]);
  });

  test.each([
    [pay("9", DAY, "1"), "unknown-document at document", /numbered “9”. Look up/],
    [
      pay("1", "2026-01-09", "1"),
      "before-document at date",
      /Invoice 1.*January 10, 2026.*in advance as a credit/,
    ],
    [
      pay("1", DAY, "100.01"),
      "overpaid at amount",
      /100.01 is more than the 100.00 open on invoice 1. Lower/,
    ],
    [pay("1", DAY, "0"), "amount-not-positive at amount", /above zero/],
    [pay("1", DAY, "1", { account: "4000" }), "account-type at account", /asset.*liability.*equity/],
    [
      pay("1", DAY, "1", { account: "1200" }),
      "control-account at account",
      /1200 Accounts receivable is already the other side/,
    ],
    [pay("1", DAY, "1", { account: "2000" }), "control-account at account", /open bills.*under Bills/],
    [pay("1", DAY, "1", { method: "Barter" }), "unknown-method at method", /Barter/],
  ])("%j is refused", (command, fault, words) => {
    expect(faultsOf(BOOKS, command)).toEqual([fault]);
    expect(messageOf(BOOKS, command)).toMatch(words);
  });

  test("of what is paid in full is told that nothing is open", () => {
    const paid = booksAfter([pay("1", DAY, "100")], BOOKS);
    expect(messageOf(paid, pay("1", DAY, "1"))).toContain(
      "Nothing is open on invoice 1 from February 1, 2026",
    );
  });
});

test.each([
  [writeOff("9", DAY, "1"), "unknown-document at document", /“9”/],
  [writeOff("1", DAY, "-1"), "amount-not-positive at amount", /above zero/],
  [writeOff("1", DAY, "101"), "overpaid at amount", /100.00 open/],
  [writeOff("1", DAY, "1", { account: "9" }), "unknown-account at account", /“9”/],
  [writeOff("1", DAY, "1", { account: "1000" }), "account-type at account", /moves no money.*Bad debts/],
  [writeOff("B", DAY, "1", { account: "2100" }), "account-type at account", /moves no money/],
])("the write-off %j is refused", (command, fault, words) => {
  expect(faultsOf(BOOKS, command)).toEqual([fault]);
  expect(messageOf(BOOKS, command)).toMatch(words);
});

describe("applying a credit", () => {
  const books = booksAfter(
    [
      invoice("Bo's", "2026-01-10", "9", { party: "Bo" }),
      bill("Ada's", "2026-01-10", "9", { party: "Ada" }),
      creditNote("Void", DAY, "9"),
      reverse(7, DAY),
    ],
    BOOKS,
  );

  test.each([
    [applyCredit("9", "1", DAY, "1"), "unknown-document at credit", /“9”/],
    [applyCredit("C", "9", DAY, "1"), "unknown-document at document", /“9”/],
    [applyCredit("1", "C", DAY, "1"), "wrong-document at credit", /Invoice 1 isn't a credit. Choose/],
    [applyCredit("C", "C", DAY, "1"), "wrong-document at document", /Credit note C.*an invoice to Ada/],
    [applyCredit("C", "Bo's", DAY, "1"), "wrong-document at document", /an invoice to Ada/],
    [applyCredit("C", "Ada's", DAY, "1"), "wrong-document at document", /an invoice to Ada/],
    [applyCredit("V", "Ada's", DAY, "1"), "wrong-document at document", /a bill from Bo/],
    [applyCredit("Void", "1", DAY, "1"), "void-document at credit", /Credit note Void is void/],
    [applyCredit("C", "1", DAY, "0"), "amount-not-positive at amount", /above zero/],
    [applyCredit("C", "1", DAY, "45.01"), "overpaid at amount", /45.00 open on credit note C/],
    [applyCredit("V", "B", DAY, "40.01"), "overpaid at amount", /40.00 open on bill B/],
    [applyCredit("C", "1", "2026-01-14", "1"), "before-document at date", /Credit note C.*January 15/],
  ])("%j is refused", (command, fault, words) => {
    expect(faultsOf(books, command)).toEqual([fault]);
    expect(messageOf(books, command)).toMatch(words);
  });
});

test.each([pay("1", DAY, "0"), writeOff("1", DAY, "0"), applyCredit("C", "1", DAY, "0")])(
  "%j is told of a locked period along with its other faults",
  (command) => {
    const locked = booksAfter([{ do: "lock", through: DAY }], BOOKS);
    expect(faultsOf(locked, command)).toEqual(["amount-not-positive at amount", "period-locked at date"]);
  },
);
