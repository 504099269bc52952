import { describe, expect, test } from "vitest";
import { decide } from "../../../src/books/decide";
import { netDebitOf } from "../../../src/books/ledger/queries";
import { afterMerges } from "../../../src/subjects/reclassification/rules/merges";
import { account, booksAfter, codesOf, faultsOf, messageOf, sentenceOf, STAMP } from "../../support/books";
import { BOOKS, byMonth, CLOSE, LOCK, merge, move, reverse } from "./example";

describe("mergeAccount", () => {
  test("empties every month, retires the duplicate, and does nothing a second time", () => {
    const earlier = [reverse(1), reverse(2, "2026-02-10"), move([[3, 2]], "6200")];
    const merged = booksAfter([...earlier, merge("6000", "6100")], BOOKS);
    expect(byMonth(merged, "6000")).toEqual([0n, 0n]);
    expect(byMonth(merged, "6100")).toEqual([10000n, -10000n]);
    expect(merged.entries.size).toBe(8);
    expect(merged.chart.get("6000").active).toBe(false);
    expect(decide(merged, merge("6000", "6100"), STAMP).records).toEqual([]);
  });

  test("moves a closed period's balance, but not its expenses", () => {
    const close = { do: "close", through: "2026-01-31" };
    const merged = booksAfter([close, merge("6000", "6100"), merge("1000", "1010", "2026-02-01")], BOOKS);
    expect(byMonth(merged, "6100")).toEqual([0n, 1700n]);
    expect([netDebitOf(merged, "6000"), netDebitOf(merged, "1000")]).toEqual([0n, 0n]);
    expect(byMonth(merged, "1010")).toEqual([0n, -11700n]);
  });

  test("takes only another account of the same type, and no parent", () => {
    expect(codesOf(BOOKS, merge("6000", "6000"))).toEqual(["bad-field"]);
    expect(codesOf(BOOKS, merge("6000", "1000"))).toEqual(["account-type"]);
    const nested = booksAfter([account("6010", "Office", "expense", { parent: "6000" })], BOOKS);
    expect(codesOf(nested, merge("6000", "6100"))).toEqual(["account-in-use"]);
  });
});

describe("a merge", () => {
  const retire = (code) => ({ do: "updateAccount", code, active: false });
  const office = account("6010", "Office", "expense", { parent: "6000" });

  test("is recorded with the number of lines, though there be none", () => {
    expect(sentenceOf(BOOKS, merge("6000", "6100"))).toBe(
      "Merged 6000 Rent into 6100 Storage, moving 3 lines",
    );
    expect(sentenceOf(BOOKS, merge("6200", "6100"))).toBe(
      "Merged 6200 Parking into 6100 Storage, moving 0 lines",
    );
  });

  test("empties a duplicate that was already inactive, and leaves it so", () => {
    const books = booksAfter([retire("6000"), merge("6000", "6100")], BOOKS);
    expect([byMonth(books, "6100"), books.chart.get("6000").active]).toEqual([[100_00n, 17_00n], false]);
  });

  test("takes a parent whose subaccounts are inactive", () => {
    expect(faultsOf(booksAfter([office, retire("6010")], BOOKS), merge("6000", "6100"))).toEqual([]);
  });

  test.each([
    ["an unknown duplicate", [], merge("9", "6100"), "unknown-account at from", /“9”/],
    ["an unknown account to keep", [], merge("6000", "9"), "unknown-account at into", /“9”/],
    ["one account", [], merge("6000", "6000"), "bad-field at into", /into itself\. Choose another/],
    [
      "a parent",
      [office],
      merge("6000", "6100"),
      "account-in-use at from",
      /^6000 Rent has subaccounts\. Merge them/,
    ],
    ["locked lines", [LOCK], merge("6000", "6100"), "period-locked at date", /Give an open date/],
    ["a closed balance", [CLOSE], merge("1000", "1010"), "period-closed at date", /Give an open date/],
  ])("is refused for %s", (_, earlier, command, fault, message) => {
    const books = booksAfter(earlier, BOOKS);
    expect(faultsOf(books, command)).toEqual([fault]);
    expect(messageOf(books, command)).toMatch(message);
  });
});

describe("the account that stands for a merged one", () => {
  const note = (from, into) => ({ do: "noteMerge", from, into });
  const setActive = (code, active) => ({ do: "updateAccount", code, active });
  const successorAfter = (...commands) => {
    const books = booksAfter(commands, BOOKS);
    return afterMerges(books, books.chart.get("6000")).code;
  };

  test("is the last that it went into, until it is used again", () => {
    expect(successorAfter(merge("6000", "6100"), merge("6100", "6200"))).toBe("6200");
    expect(successorAfter(merge("6000", "6100"), setActive("6000", true))).toBe("6000");
  });

  test("can be noted for an inactive account", () => {
    const books = booksAfter([setActive("6100", false)], BOOKS);
    const noted = booksAfter([note("6100", "6200")], books);
    expect(afterMerges(noted, noted.chart.get("6100")).code).toBe("6200");
    expect(sentenceOf(books, note("6100", "6200"))).toMatch(/6100 Storage.*6200 Parking/);
    expect(faultsOf(books, note("9", "6200"))).toEqual(["unknown-account at from"]);
    expect(faultsOf(books, note("6100", "9"))).toEqual(["unknown-account at into"]);
    expect(faultsOf(books, note("6100", "6100"))).toEqual(["bad-field at from"]);
    expect(messageOf(books, note("6000", "6200"))).toMatch(/6000 Rent hasn't been merged/);
  });
});
