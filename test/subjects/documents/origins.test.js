import { describe, expect, test } from "vitest";
import { account, booksAfter, messageOf } from "../../support/books";
import { applyCredit, bill, booksWith, creditNote, invoice, pay, reverse, writeOff } from "./example";

const DAY = "2026-02-01";
const ISSUED = booksWith(
  account("1020", "Other bank", "asset"),
  invoice("I1", "2026-01-10", "100"),
  bill("B1", "2026-01-10", "40"),
);

/** What is said against moving the entry's line in that account. */
function whyNot(commands, number, code) {
  const books = booksAfter(commands, ISSUED);
  const line = books.entries.get(number - 1).lines.findIndex(({ account }) => account === code) + 1;
  return messageOf(books, { do: "reclassify", lines: [{ entry: number, line }], to: "1020" });
}

describe("a line that can't be reclassified is named, with a remedy,", () => {
  const refund = [creditNote("C1", DAY, "5"), pay("C1", DAY, "5")];
  const credited = [creditNote("C1", DAY, "5"), applyCredit("C1", "I1", DAY, "5")];
  const lock = { do: "lock", through: "2026-02-28" };
  test.each([
    [
      "an open bill",
      [],
      2,
      "6000",
      /^Entry 2 posted bill B1 \(Bo\)\. Void it under Bills, on its own date, and enter it again/,
    ],
    [
      "a paid bill",
      [pay("B1", DAY, "40")],
      2,
      "6000",
      /B1 \(Bo\), which is settled by entry 3\. Post an entry that moves .* Or void both under Bills/,
    ],
    [
      "a credited invoice",
      [...credited, pay("I1", DAY, "9")],
      1,
      "4000",
      /by entries 4, 5\. .* Or void them all under Invoices/,
    ],
    [
      "a payment",
      [pay("I1", DAY, "9"), pay("I1", DAY, "8")],
      4,
      "1000",
      /^Entry 4 is a payment of invoice I1 \(Ada\)\. Open the invoice under Invoices, void only this payment, on its own date/,
    ],
    ["a refund", refund, 4, "1000", /is a refund of credit note C1 .* void only this refund/],
    [
      "a write-off",
      [writeOff("I1", DAY, "9")],
      3,
      "6900",
      /is a write-off of invoice I1 .* void only this write-off/,
    ],
    [
      "a locked payment",
      [pay("I1", DAY, "9"), lock],
      3,
      "1000",
      /\(Ada\), in a locked or closed period\. Post an entry that moves/,
    ],
    [
      "a void bill",
      [reverse(2, DAY)],
      2,
      "6000",
      /^Entry 2 is part of a void on bill B1 \(Bo\)\. If an amount/,
    ],
    ["its reversal", [reverse(2, DAY)], 3, "6000", /^Entry 3 is part of a void on bill B1/],
    [
      "receivables",
      [],
      1,
      "1200",
      /^Entry 1 has invoice I1 in 1200 .*, where it is settled\. .*Default accounts\.$/,
    ],
  ])("for %s", (_, commands, number, code, message) => {
    expect(whyNot(commands, number, code)).toMatch(message);
  });
});
