import { describe, expect, test } from "vitest";
import { decide } from "../../../src/books/decide";
import { postingsOf } from "../../../src/books/ledger/queries";
import { disclosuresOf } from "../../../src/reports/disclosures";
import { booksAfter, entry, faultsOf, messageOf, sentenceOf, STAMP, STARTED } from "../../support/books";

const DAY = "2026-01-10";
const lines = [
  { account: "6000", debit: "5", memo: "Clinic" },
  { account: "1000", credit: "5" },
];
const PRIVATE = { do: "post", date: DAY, memo: "Pat's illness", lines, key: "private" };
const PLAIN = entry(DAY, "6000", "1000", "7", { key: "plain" });
const LOCK = { do: "lock", through: "2025-12-31", key: "lock" };
const BOOKS = booksAfter([...STARTED, PRIVATE, PLAIN, LOCK]);

const redact = (reference) => ({ do: "redact", entry: reference, reason: "Private" });
const reverse = (number) => ({ do: "reverse", entry: number, date: DAY });
const after = (...commands) => booksAfter(commands, BOOKS);
const memosOf = (books) => books.entries.toArray().map((each) => [each.memo, each.lines[0].memo]);
const BLANK = ["", undefined];

describe("removing an entry's memos", () => {
  test("leaves its figures, and other entries' memos", () => {
    expect(sentenceOf(BOOKS, redact("private"))).toBe("Removed the memos of entry 1: Private");
    expect(memosOf(after(redact(1)))).toEqual([BLANK, ["Entry", undefined]]);
    expect(after(redact(1)).entries.first()).toMatchObject({
      date: DAY,
      lines: [
        { account: "6000", debit: 5_00n },
        { account: "1000", credit: 5_00n },
      ],
    });
  });

  test("takes them out of a ledger that was already read", () => {
    const memosIn = (books) => postingsOf(books, ["6000"]).map(({ line }) => line.memo);
    expect(memosIn(BOOKS)).toEqual(["Clinic", undefined]);
    expect(memosIn(after(redact(1)))).toEqual([undefined, undefined]);
    expect(after(redact(1)).company).toEqual(BOOKS.company);
  });

  test("takes them out of what its key remembers, while other keys still know a repeat", () => {
    const books = after(redact(1));
    expect(books.keys.get("private")).toEqual({ content: "", entry: 1, count: 1 });
    expect(booksAfter([PLAIN, LOCK], books)).toBe(books);
  });

  test.each([1, 3, 4])("from entry %d takes in the original and all its reversals", (number) => {
    const { books, records } = decide(after(reverse(1), reverse(3)), redact(number), STAMP);
    expect(records[0].note.result).toEqual({ entries: [1, 3, 4] });
    expect(memosOf(books)).toEqual([BLANK, ["Entry", undefined], BLANK, BLANK]);
    expect(disclosuresOf(books)).toEqual([expect.stringContaining("memos of 3 entries were removed")]);
  });

  test("is done once, and again for a later reversal", () => {
    const books = after(redact(1));
    expect(booksAfter([redact(1)], books)).toBe(books);
    expect(memosOf(booksAfter([reverse(1), redact(1)], books)).at(-1)).toEqual(BLANK);
  });

  test("needs an entry that was posted", () => {
    expect(faultsOf(BOOKS, redact(3))).toEqual(["unknown-entry at entry"]);
  });

  test.each([
    { do: "close", through: DAY },
    { do: "accrue", date: DAY, memo: "Fees", lines },
  ])("is refused for an entry that $do made", (command) => {
    expect(faultsOf(after(command), redact(3))).toEqual(["not-redactable at entry"]);
    expect(messageOf(after(command), redact(3))).toMatch(
      /entry 3 is made from another record.*typed or imported/,
    );
  });
});
