import { describe, expect, test } from "vitest";
import { bookedLines } from "../../../src/subjects/bank/booked-lines";
import { feedOf, idOf } from "../../../src/subjects/bank/rules/lookup";
import { afterMerges } from "../../../src/subjects/reclassification/rules/merges";
import { account, booksAfter, entry, faultsOf, journalAfter, sentenceOf, STARTED } from "../../support/books";
import { goOn, roll } from "../../tasks/rollover/support";
import { BOOKS, keyOf, match } from "./example";

const group = (bankLines, lines, keyed) => ({
  do: "matchBankGroups",
  account: "1000",
  groups: [{ bankLines, lines: lines.map(([number, line]) => ({ entry: number, line })), keyed }],
});
const skip = (...bankLines) => ({ do: "skipBankLines", account: "1000", bankLines });
const heldIn = (books) =>
  bookedLines(books, books.chart.get("1000")).map(
    ({ amount, postings }) => `${amount}: ${postings.map(idOf)}`,
  );

const CHECKS = [
  [2, 2],
  [3, 2],
];
const BOTH = group([keyOf(-15000)], CHECKS);

describe("a group", () => {
  test("takes a keyed entry's lines together when no one of them has the amount", () => {
    const debits = ["20", "30"].map((debit) => ({ account: "1000", debit }));
    const lines = [...debits, { account: "4000", credit: "50" }];
    const books = booksAfter([{ do: "post", key: "split", date: "2026-01-12", lines }], BOOKS);
    const keyed = (amount) => group([keyOf(amount * 100)], [], [{ key: "split", amount: String(amount) }]);
    expect(heldIn(booksAfter([keyed(50)], books))).toEqual(["5000: 5.1,5.2"]);
    expect(faultsOf(books, keyed(40))).toEqual(["no-match at groups.0"]);
    expect(faultsOf(booksAfter([keyed(30)], books), keyed(50))).toEqual(["duplicate at groups.0"]);
  });

  test("holds its lines until it is undone, by any of its bank lines", () => {
    const books = booksAfter([group([keyOf(-10000), keyOf(-5000)], CHECKS)], BOOKS);
    expect(heldIn(books)).toEqual(["-10000: 2.2,3.2", "-5000: 2.2,3.2"]);
    expect(faultsOf(books, match([keyOf(-7500), 2, 2]))).toEqual(["duplicate at matches.0"]);
    const undo = { do: "unmatchBankLine", account: "1000", bankLine: keyOf(-5000) };
    expect(sentenceOf(books, undo)).toBe("Undid the match of 2 bank lines, of January 11, 2026");
    expect(heldIn(booksAfter([undo], books))).toEqual([]);
  });

  test("holds a keyed line only once it is posted for that amount", () => {
    const books = booksAfter([group([keyOf(-8000)], [[2, 2]], [{ key: "fee", amount: "-5" }])], BOOKS);
    const heldAfter = (amount) =>
      heldIn(booksAfter([entry("2026-01-11", "6000", "1000", amount, { key: "fee" })], books));
    expect([heldIn(books), heldAfter("6"), heldAfter("5")]).toEqual([[], [], ["-8000: 2.2,5.2"]]);
  });

  test("gives way to a later match of one of its lines, though its reversed entry is brought back", () => {
    const reverse = (number) => ({ do: "reverse", entry: number, date: "2026-01-20" });
    const books = booksAfter([BOTH, reverse(3), match([keyOf(-7500), 2, 2]), reverse(5)], BOOKS);
    expect(heldIn(books)).toEqual(["-7500: 2.2"]);
  });

  test.each([
    ["another total", [], group([keyOf(-15001)], CHECKS), "no-match at groups.0"],
    ["no line of the books", [], group([keyOf(0)], []), "no-match at groups.0"],
    ["a line on another account", [], group([keyOf(7500)], [[2, 1]]), "no-match at groups.0"],
    ["another account's bank line", [], group([keyOf(-15000, 1, 6)], CHECKS), "no-match at groups"],
    ["a line given twice", [], group([keyOf(-15000)], [CHECKS[0], CHECKS[0]]), "duplicate at groups.0"],
    ["a line that is matched", [match([keyOf(-7500), 2, 2])], BOTH, "duplicate at groups.0"],
    [
      "a keyed entry that was posted for another amount",
      [entry("2026-01-11", "6000", "1000", "6", { key: "fee" })],
      group([keyOf(-500)], [], [{ key: "fee", amount: "-5" }]),
      "no-match at groups.0",
    ],
    ["a bank line that is skipped", [skip(keyOf(-15000))], BOTH, "duplicate at groups"],
  ])("is refused for %s", (_, earlier, command, fault) => {
    expect(faultsOf(booksAfter(earlier, BOOKS), command)).toEqual([fault]);
  });
});

test("only a line that is free can be skipped, and only a skipped one brought back", () => {
  const restore = { do: "restoreBankLine", account: "1000", bankLine: keyOf(-15000) };
  expect(faultsOf(booksAfter([BOTH], BOOKS), skip(keyOf(-15000)))).toEqual(["duplicate at bankLines"]);
  expect(faultsOf(BOOKS, restore)).toEqual(["no-match at bankLine"]);
  expect(sentenceOf(booksAfter([skip(keyOf(-15000))], BOOKS), restore)).toBe(
    "Brought back the bank's line of January 11, 2026, for (150.00)",
  );
});

test("a skip is recorded, and a line that is brought back is free again", () => {
  const restore = { do: "restoreBankLine", account: "1000", bankLine: keyOf(-15000) };
  expect(sentenceOf(BOOKS, skip(keyOf(-15000)))).toBe("Skipped 1 bank line of 1000 Bank");
  expect(faultsOf(booksAfter([skip(keyOf(-15000)), restore], BOOKS), BOTH)).toEqual([]);
});

const FEES = { do: "setBankFeeAccount", account: "1000", feeAccount: "6000" };

test("the fees' account is recorded once", () => {
  expect(sentenceOf(BOOKS, FEES)).toBe("Chose 6000 Rent for the fees in the files of 1000 Bank");
  expect(sentenceOf(booksAfter([FEES], BOOKS), FEES)).toBeUndefined();
});

test("an empty list records nothing", () => {
  expect([sentenceOf(BOOKS, skip()), sentenceOf(BOOKS, { ...BOTH, groups: [] })]).toEqual([
    undefined,
    undefined,
  ]);
});

test.each([BOTH, skip(keyOf(1)), FEES])("$do needs an account of the chart", (command) => {
  expect(faultsOf(BOOKS, { ...command, account: "9999" })).toEqual(["unknown-account at account"]);
});

test.each([
  ["1000", "bad-field"],
  ["1900", "header-account"],
  ["9999", "unknown-account"],
])("the fees can't go to %s", (feeAccount, code) => {
  expect(faultsOf(BOOKS, { do: "setBankFeeAccount", account: "1000", feeAccount })).toEqual([
    `${code} at feeAccount`,
  ]);
});

test("a roll-forward carries groups, joined transfers, skips, the fees' account and merges", () => {
  const transfer = (key) => entry("2026-01-10", "1000", "2500", "9", { key });
  const { rolled } = roll(
    journalAfter([
      ...STARTED,
      account("6001", "Rent again", "expense"),
      entry("2025-01-05", "6001", "3000", "1"),
      { do: "mergeAccount", from: "6001", into: "6000" },
      entry("2025-06-01", "1000", "4000", "750"),
      entry("2026-01-09", "1000", "4000", "500"),
      group(
        [keyOf(125000)],
        [
          [3, 1],
          [4, 1],
        ],
      ),
      group([keyOf(900)], [], [{ key: "posted", amount: "9" }]),
      group([keyOf(900, 2)], [], [{ key: "waiting", amount: "9" }]),
      transfer("posted"),
      skip(keyOf(1)),
      { do: "setBankFeeAccount", account: "1000", feeAccount: "6000" },
      { do: "close", through: "2025-12-31" },
    ]),
  );
  const { books } = goOn(rolled, [transfer("waiting")]).tip;
  expect(heldIn(books)).toEqual(["125000: 1.1,2.1", "900: 3.1", "900: 5.1"]);
  const { skipped, feeAccount } = feedOf(books, "1000");
  expect([[...skipped], feeAccount]).toEqual([[keyOf(1)], "6000"]);
  expect(afterMerges(books, books.chart.get("6001")).code).toBe("6000");
});
