import { describe, expect, test } from "vitest";
import { workOn } from "../../../src/subjects/checklist/rules/model";
import { booksAfter, entry, faultsOf, sentenceOf, STAMP } from "../../support/books";
import { after, attestedBy, BASE, FEB, JAN } from "./example";

describe("an explanation", () => {
  const explain = (more) => ({
    do: "explain",
    through: FEB,
    account: "1000",
    about: "movement",
    text: "Rent",
    ...more,
  });
  const explanationsOf = (books, end = FEB) => {
    const { movement, side } = workOn(books.checklists, end).explanations;
    return { movement: movement.toObject(), side: side.toObject() };
  };
  const EXPLAINED = after(explain());

  test.each([
    ["movement", "Explained the movement of (500.00) in account 1000 for February 2026: Rent", "-500.00"],
    ["side", "Explained the balance of 9,000.00 in account 1000 for February 2026: Rent", "9000.00"],
  ])("of a %s records the figure that it explains", (about, sentence, amount) => {
    expect(sentenceOf(BASE, explain({ about }))).toBe(sentence);
    expect(attestedBy(BASE, explain({ about }))).toEqual({ amount });
  });

  test("belongs to its period, beside those of other things", () => {
    const books = booksAfter([explain({ about: "side", text: "Capital" })], EXPLAINED);
    expect(explanationsOf(books)).toEqual({
      movement: { 1000: { text: "Rent", amount: -500_00n, stamp: STAMP } },
      side: { 1000: { text: "Capital", amount: 9_000_00n, stamp: STAMP } },
    });
    expect(explanationsOf(books, JAN)).toEqual({ movement: {}, side: {} });
  });

  test("is recorded again only when its words or its figure have changed", () => {
    expect(booksAfter([explain()], EXPLAINED)).toBe(EXPLAINED);
    const reworded = booksAfter([explain({ text: "Arrears" })], EXPLAINED);
    expect(explanationsOf(reworded).movement[1000].text).toBe("Arrears");
    const moved = booksAfter([entry(FEB, "6000", "1000", "20"), explain()], EXPLAINED);
    expect(explanationsOf(moved).movement[1000].amount).toBe(-520_00n);
  });

  test("needs an account in the chart, and tells of a wrong day as well", () => {
    expect(faultsOf(BASE, explain({ account: "7777" }))).toEqual(["unknown-account at account"]);
    expect(faultsOf(BASE, explain({ account: "7777", through: "2026-02-01" }))).toEqual([
      "not-period-end at through",
      "unknown-account at account",
    ]);
  });
});

describe("a contra account", () => {
  const mark = (contra, account = "3000") => ({ do: "markContra", account, contra });
  const MARKED = after(mark(true));

  test("is marked and unmarked", () => {
    expect(sentenceOf(BASE, mark(true))).toBe("Marked account 3000 as a contra account");
    expect([...MARKED.checklists.contra]).toEqual(["3000"]);
    expect(sentenceOf(MARKED, mark(false))).toBe("Unmarked account 3000 as a contra account");
    expect([...booksAfter([mark(false)], MARKED).checklists.contra]).toEqual([]);
  });

  test("needs no record when it is already so", () => {
    expect(booksAfter([mark(true)], MARKED)).toBe(MARKED);
    expect(after(mark(false))).toBe(BASE);
  });

  test("must be in the chart", () => {
    expect(faultsOf(BASE, mark(true, "7777"))).toEqual(["unknown-account at account"]);
  });
});
