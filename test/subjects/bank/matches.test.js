import { describe, expect, test } from "vitest";
import { feedOf } from "../../../src/subjects/bank/rules/lookup";
import { booksAfter, entry, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { BOOKS, keyOf, match } from "./example";

const [DEPOSIT, CHECK, TWIN] = [keyOf(50000), keyOf(-7500), keyOf(-7500, 2)];
const MATCHED = booksAfter([match([DEPOSIT, 1, 1]), match([CHECK, 2, 2])], BOOKS);
const matchesOf = (books) => feedOf(books, "1000").matches.toObject();

describe("matching a bank's lines to entries", () => {
  test("adds to the earlier matches, and posts nothing", () => {
    expect(matchesOf(MATCHED)).toEqual({ [DEPOSIT]: { entry: 1, line: 1 }, [CHECK]: { entry: 2, line: 2 } });
    expect(MATCHED.entries).toBe(BOOKS.entries);
  });

  test("records how many were matched", () => {
    expect(sentenceOf(MATCHED, match([TWIN, 3, 2]))).toBe("Matched 1 bank line to entries in 1000 Bank");
    expect(sentenceOf(BOOKS, match([keyOf(2000), 4, 1], [keyOf(3000), 4, 2]))).toBe(
      "Matched 2 bank lines to entries in 1000 Bank",
    );
  });

  test("records nothing for none", () => expect(booksAfter([match()], BOOKS)).toBe(BOOKS));

  test("needs an account that has statements", () => {
    expect(faultsOf(BOOKS, { ...match(), account: "6000" })).toEqual(["account-type at account"]);
  });

  test.each([
    ["a key that isn't a bank line's", ["rent", 1, 1], /“rent” isn't the key .* 1000 Bank\. Match it under/],
    ["another account's line", [keyOf(50000, 1, 6), 1, 1], /isn't the key of a bank line for 1000 Bank/],
    [
      "another amount",
      [keyOf(50001), 1, 1],
      /Line 1 of entry 1 doesn't move 500\.01 on 1000 Bank.*another entry/,
    ],
    ["money going the other way", [keyOf(7500), 2, 2], /Line 2 of entry 2 doesn't move 75\.00/],
    ["a line on another account", [keyOf(7500), 2, 1], /Line 1 of entry 2 doesn't move/],
    ["the entry's other line", [keyOf(2000), 4, 2], /Line 2 of entry 4 doesn't move 20\.00/],
    ["an entry that isn't there", [DEPOSIT, 9, 1], /Line 1 of entry 9/],
  ])("is refused for %s", (_, given, message) => {
    const command = match([TWIN, 3, 2], given);
    expect(faultsOf(BOOKS, command)).toEqual(["no-match at matches.1"]);
    expect(messageOf(BOOKS, command)).toMatch(message);
  });
});

describe("lines match one to one", () => {
  const matched = match([CHECK, 2, 2]);
  const imported = entry("2026-01-11", "6000", "1000", "75", { key: CHECK });

  test.each([
    ["a bank line that was matched", [matched], [[CHECK, 3, 2]]],
    ["an entry that was matched", [matched], [[TWIN, 2, 2]]],
    ["a bank line that was posted", [imported], [[CHECK, 2, 2]]],
    ["an entry that was posted from a file", [imported], [[TWIN, 5, 2]]],
    [
      "a bank line given twice",
      [],
      [
        [CHECK, 2, 2],
        [CHECK, 3, 2],
      ],
    ],
    [
      "an entry given twice",
      [],
      [
        [CHECK, 2, 2],
        [TWIN, 2, 2],
      ],
    ],
  ])("so %s is refused", (_, earlier, matches) => {
    expect(faultsOf(booksAfter(earlier, BOOKS), match(...matches))).toEqual([
      `duplicate at matches.${matches.length - 1}`,
    ]);
  });

  test.each([
    ["has a key of its own", "transfer"],
    ["came from the other account's file", keyOf(7500, 1, 6)],
  ])("though a transfer that %s can be matched", (_, key) => {
    const books = booksAfter([entry("2026-01-11", "2100", "1000", "75", { key })], BOOKS);
    expect(faultsOf(books, match([CHECK, 5, 2]))).toEqual([]);
  });

  test("even when the matched entry has been reversed", () => {
    const reversed = booksAfter([{ do: "reverse", entry: 2, date: "2026-01-09" }], MATCHED);
    expect(messageOf(reversed, match([TWIN, 2, 2]))).toMatch(/^Entry 2, .* already\..* undo that match/);
  });
});

describe("undoing a match", () => {
  const undo = { do: "unmatchBankLine", account: "1000", bankLine: CHECK };

  test("frees that line and its entry, and no other", () => {
    const books = booksAfter([undo], MATCHED);
    expect(sentenceOf(MATCHED, undo)).toBe(
      "Undid the match of entry 2 to the bank's line of January 11, 2026",
    );
    expect(Object.keys(matchesOf(books))).toEqual([DEPOSIT]);
    expect(faultsOf(books, match([CHECK, 3, 2], [TWIN, 2, 2]))).toEqual([]);
  });

  test.each([{ bankLine: TWIN }, { bankLine: "rent" }, { account: "2100" }])(
    "is refused for %j",
    (change) => {
      expect(faultsOf(MATCHED, { ...undo, ...change })).toEqual(["no-match at bankLine"]);
      expect(messageOf(MATCHED, { ...undo, ...change })).toMatch(/isn't matched.*under Bank files/);
    },
  );
});
