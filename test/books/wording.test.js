import { describe, expect, test } from "vitest";
import { cutTo, spellingOf } from "../../src/books/spelling";
import { wording } from "../../src/books/wording";

const booksOf = (format, digits = 2) => ({ format, company: { digits } });

describe("a wording", () => {
  test("that never changed is the same in every format", () => {
    const added = wording((name) => `Added ${name}`);
    expect([1, 2].map((format) => added(booksOf(format), "Pier"))).toEqual(["Added Pier", "Added Pier"]);
  });

  test("says a record in the words of its own format", () => {
    const added = wording(
      (name) => `Began ${name}`,
      { through: 1, words: (name) => `Added ${name}` },
      { through: 3, words: (name) => `Opened ${name}` },
    );
    expect([1, 2, 3, 4].map((format) => added(booksOf(format), "Pier"))).toEqual([
      "Added Pier",
      "Opened Pier",
      "Opened Pier",
      "Began Pier",
    ]);
  });

  test("spells amounts in the books' currency, in earlier words too", () => {
    const paid = wording((amount, spell) => `Paid ${spell.money(amount)}`, {
      through: 1,
      words: (amount, spell) => `${spell.money(amount)} paid`,
    });
    expect(paid(booksOf(1, 0), 1500n)).toBe("1,500 paid");
    expect(paid(booksOf(2, 3), 1500n)).toBe("Paid 1.500");
  });
});

// Released Journals hold these spellings, so none of the expected text may change.
describe("a record spells", () => {
  const spell = spellingOf({ digits: 2 });
  const firsts = Array.from({ length: 12 }, (_, index) => `2026-${String(index + 1).padStart(2, "0")}-01`);

  test("days and months", () => {
    expect(["2026-01-05", "1900-03-01", "9999-12-31"].map(spell.day)).toEqual([
      "January 5, 2026",
      "March 1, 1900",
      "December 31, 9999",
    ]);
    expect(firsts.map(spell.month).join(" ")).toBe(
      "January February March April May June July August September October November December",
    );
    expect(["2026-05-31", "2027-09-30"].map(spell.shortMonth)).toEqual(["May 2026", "Sep 2027"]);
  });

  test.each([
    [0n, 2, "0.00"],
    [5n, 2, "0.05"],
    [99_999n, 2, "999.99"],
    [123_456_750n, 2, "1,234,567.50"],
    [-123_450n, 2, "(1,234.50)"],
    [1_234_567n, 0, "1,234,567"],
    [1_234_567n, 3, "1,234.567"],
    [12_345_678n, 4, "1,234.5678"],
  ])("%s minor units of %i digits as %s", (amount, digits, text) => {
    expect(spellingOf({ digits }).money(amount)).toBe(text);
  });

  test("counts", () => {
    expect([0, 1, 1200].map((count) => spell.count(count, "row"))).toEqual(["0 rows", "1 row", "1,200 rows"]);
    expect([1, 2].map((count) => spell.count(count, "entry", "entries"))).toEqual(["1 entry", "2 entries"]);
  });

  test.each([
    ["1000", "Bank", "1000 Bank"],
    ["Bank", "Bank", "Bank"],
    ["Assets:Bank", "Bank", "Assets:Bank"],
    ["OldBank", "Bank", "OldBank Bank"],
  ])("the account %s, named %s, as %s", (code, name, text) => {
    expect(spell.account({ code, name })).toBe(text);
  });

  test("a remark only when there is one", () => {
    expect(["paid twice", "", undefined].map(spell.remark)).toEqual([": paid twice", "", ""]);
  });

  test("long words cut short, and never half of a character", () => {
    expect(["abcde", "abcdef", "abc😀f"].map((text) => cutTo(5, text))).toEqual(["abcde", "abcd…", "abc …"]);
  });
});
