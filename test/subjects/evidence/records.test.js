import { describe, expect, test } from "vitest";
import { answerTo, isWatched, thresholdsOn } from "../../../src/subjects/evidence/queries";
import { receiptsOf, receiptsWith, webAddressOf } from "../../../src/subjects/evidence/receipts";
import { booksAfter, entry, faultsOf, messageOf, sentenceOf, STAMP, STARTED } from "../../support/books";

const DAY = "2026-01-10";
const [FILE, OTHER_FILE] = ["a".repeat(64), "b".repeat(64)];
const BOOKS = booksAfter([
  ...STARTED,
  entry(DAY, "6000", "1000", "5", { key: "first" }),
  entry(DAY, "6000", "1000", "6"),
]);
const after = (...commands) => booksAfter(commands, BOOKS);
const attach = (more) => ({ do: "attachReceipt", entry: 1, name: "Lease", ...more });
const remove = (more) => ({ do: "removeReceipt", entry: 1, receipt: 1, reason: "Wrong file", ...more });
const explain = (more) => ({ do: "explainEntry", entry: 1, about: "receipt", text: "Lost", ...more });
const flag = (account, flagged) => ({ do: "flagLargeExpenses", account, flagged });
const thresholds = (more) => ({ do: "setEvidenceThresholds", from: DAY, ...more });

describe("with a receipt on entry 1", () => {
  const books = after(attach({ sha256: FILE, link: "Binder 3" }));

  test.each([
    [attach({ entry: 2, sha256: FILE }), "Recorded receipt 2, Lease, against entry 2"],
    [attach({ entry: "first", link: "Binder 4" }), "Recorded receipt 2, Lease, against entry 1"],
    [attach({ sha256: OTHER_FILE, link: "Binder 3" }), "Recorded receipt 2, Lease, against entry 1"],
    [remove(), "Removed receipt 1 from entry 1: Wrong file"],
    [explain(), "Explained the missing receipt of entry 1: Lost"],
    [explain({ about: "expense", text: "Chairs" }), "Explained the large expense of entry 1: Chairs"],
    [flag("6000", true), "Started flagging large expenses in 6000 Rent"],
    [flag("6000", false), "Stopped flagging large expenses in 6000 Rent"],
    [flag("1000", false), "Stopped flagging large expenses in 1000 Bank"],
    [
      thresholds({ receiptsOver: "0" }),
      "Set the evidence thresholds from January 10, 2026 (receipts: over 0.00; expenses flagged: never)",
    ],
    [
      thresholds({ capitalizeOver: "5000" }),
      "Set the evidence thresholds from January 10, 2026 (receipts: never; expenses flagged: over 5,000.00)",
    ],
  ])("%j is recorded", (command, sentence) => {
    expect(sentenceOf(books, command)).toBe(sentence);
  });

  test.each([
    [attach({ entry: 9, link: "Binder 4" }), "unknown-entry at entry", /no entry 9/],
    [attach(), "bad-field at link", /file, or say where it is kept/],
    [attach({ sha256: `${OTHER_FILE}0` }), "bad-field at sha256", /64 hexadecimal digits. Choose the file/],
    [attach({ sha256: FILE, name: "Copy" }), "duplicate at sha256", /Entry 1.*“Lease”.*remove that one/],
    [attach({ link: "Binder 3" }), "duplicate at link", /“Lease”/],
    [remove({ entry: 9 }), "unknown-entry at entry", /no entry 9/],
    [remove({ entry: 2 }), "unknown-receipt at receipt", /Entry 2 has no receipt 1. Open/],
    [explain({ entry: 9 }), "unknown-entry at entry", /no entry 9/],
    [flag("9", true), "unknown-account at account", /“9”/],
    [
      flag("1000", true),
      "account-type at account",
      /1000 Bank is an asset account.*Choose an expense account/,
    ],
    [thresholds({ receiptsOver: "-1" }), "amount-not-positive at receiptsOver", /negative/],
    [thresholds({ capitalizeOver: "0.001" }), "amount-too-fine at capitalizeOver", /finer/],
  ])("%j is refused", (command, fault, words) => {
    expect(faultsOf(books, command)).toEqual([fault]);
    expect(messageOf(books, command)).toMatch(words);
  });
});

describe("receipts", () => {
  const books = after(
    attach({ link: "Binder 3" }),
    attach({ entry: 2, sha256: FILE }),
    attach({ sha256: ` ${FILE} ` }),
  );
  const onFirst = (now) => receiptsOf(now, now.entries.first());

  test("are kept with who recorded them", () => {
    expect(onFirst(books)).toEqual([
      { id: 1, entry: 1, name: "Lease", link: "Binder 3", stamp: STAMP },
      { id: 3, entry: 1, name: "Lease", sha256: FILE, stamp: STAMP },
    ]);
  });

  test("of one file are found in the order recorded", () => {
    expect(receiptsWith(books, FILE).map(({ id }) => id)).toEqual([2, 3]);
  });

  test("are removed one at a time, and their numbers aren't used again", () => {
    const now = booksAfter([remove({ receipt: 3 }), attach({ sha256: FILE })], books);
    expect(onFirst(now).map(({ id }) => id)).toEqual([1, 4]);
  });

  test("have a web address only when their link starts as one", () => {
    expect(webAddressOf("http://example.com/r").href).toBe("http://example.com/r");
    expect(webAddressOf("blob:https://example.com/r")).toBeUndefined();
  });
});

describe("an explanation", () => {
  const books = after(explain(), explain({ about: "expense", text: "Chairs" }));
  const answers = (now) => ["receipt", "expense"].map((query) => answerTo(now, now.entries.first(), query));

  test("is withdrawn without the entry's other one", () => {
    const withdrawal = explain({ text: null });
    expect(sentenceOf(books, withdrawal)).toBe("Withdrew the explanation of the missing receipt of entry 1");
    expect(answers(booksAfter([withdrawal], books))).toEqual([undefined, { text: "Chairs", stamp: STAMP }]);
  });

  test("needs no record when it stays as it was", () => {
    expect(sentenceOf(books, explain())).toBeUndefined();
    expect(sentenceOf(books, explain({ entry: 2, text: null }))).toBeUndefined();
  });
});

test("an account that is flagged already needs no second record", () => {
  const books = after(flag("6000", true));
  expect(isWatched(books, books.chart.get("6000"))).toBe(true);
  expect(sentenceOf(books, flag("6000", true))).toBeUndefined();
});

describe("thresholds", () => {
  test("hold from their date, and one that is left out is turned off", () => {
    const books = after(thresholds({ receiptsOver: "75" }));
    expect(thresholdsOn(books, "2026-01-09")).toEqual({ capitalizeOver: 2500_00n });
    expect(thresholdsOn(books, DAY)).toEqual({ receiptsOver: 75_00n });
  });

  test("start with no safe harbor in books that aren't in US dollars", () => {
    expect(thresholdsOn(booksAfter([{ ...STARTED[0], currency: "EUR" }]), DAY)).toEqual({});
  });
});
