import { describe, expect, test } from "vitest";
import { booksAfter, faultsOf, messageOf } from "../../support/books";
import { ADDED, amend, MARCH, remove, retire, reverse, SOLD, undo } from "./example";

describe("reversing", () => {
  /** Entry 5 changes the cost, and entry 6 is its true-up. */
  const AMENDED = booksAfter([amend({ cost: "2400", offsetAccount: "1000", date: "2026-04-01" })], MARCH);
  const REMOVED = booksAfter([remove("2026-04-01")], MARCH);

  test("a run is allowed from its own date", () => {
    expect(faultsOf(MARCH, reverse(4, "2026-03-31"))).toEqual([]);
    expect(faultsOf(MARCH, reverse(4, "2026-03-30"))).toEqual(["irreversible at date"]);
  });

  test.each([
    ["a change of cost", AMENDED, 5, /entry 5 .*Open Press.*amend the asset/],
    ["a true-up", AMENDED, 6, /entry 6 .*amend the asset/],
    ["a disposal", SOLD, 6, /entry 6 .*correct or undo its disposal/],
    ["a sold asset's run", SOLD, 4, /entry 4 .*correct or undo its disposal/],
    ["the undoing of a disposal", booksAfter([undo()], SOLD), 7, /entry 7 would part the asset register/],
    ["a removed asset's run", REMOVED, 4, /Press was removed.*Leave entry 4/],
    ["what a removal took back", REMOVED, 5, /Press was removed.*Leave entry 5/],
  ])("%s is refused", (_, books, number, message) => {
    expect(faultsOf(books, reverse(number, "2026-05-01"))).toEqual(["irreversible at entry"]);
    expect(messageOf(books, reverse(number, "2026-05-01"))).toMatch(message);
  });
});

describe("an account that the register uses", () => {
  test.each(["1500", "1510", "6200"])("%s stays active while the asset is held", (code) => {
    const books = booksAfter([reverse(1, "2026-01-01")], ADDED);
    expect(faultsOf(books, retire(code))).toEqual(["account-in-use"]);
    expect(messageOf(books, retire(code))).toMatch(
      new RegExp(`${code} .* for Press.*stay active.*dispose of`),
    );
    expect(faultsOf(SOLD, retire(code))).toEqual([]);
  });

  test("never becomes cash, even after the sale", () => {
    const command = { do: "updateAccount", code: "1500", flow: "cash" };
    expect(faultsOf(SOLD, command)).toEqual(["account-in-use"]);
    expect(messageOf(SOLD, command)).toMatch(/Press in 1500 Equipment.*can't be cash.*remove that asset/);
  });

  test("can change in other ways, and other accounts are free", () => {
    expect(faultsOf(ADDED, { do: "updateAccount", code: "1500", flow: "investing" })).toEqual([]);
    expect(faultsOf(ADDED, retire("1600"))).toEqual([]);
  });
});
