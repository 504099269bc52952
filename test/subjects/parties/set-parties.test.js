import { expect, test } from "vitest";
import { dealingOf } from "../../../src/subjects/parties/rules/lookup";
import { booksAfter, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { after, MASON, pay, shared } from "./example";

const BY_CARD = { method: "Debit card" };
const PAID = after(pay("100", { ...MASON, ...BY_CARD }));
const set = (more) => ({ do: "setParties", entry: 1, ...more });

test.each([
  [{ party: "painter" }, { party: "painter", ...BY_CARD }, "party: Painter; method: Debit card"],
  [shared(), { ...shared(), ...BY_CARD }, "party: Mason, Painter; method: Debit card"],
  [{ party: null }, BY_CARD, "party: none; method: Debit card"],
  [
    { method: "member's check" },
    { ...MASON, method: "member's check" },
    "party: Mason; method: Member's check",
  ],
  [{ method: null }, MASON, "party: Mason; method: none"],
])("setting %j keeps what it doesn't name", (change, dealing, words) => {
  expect(sentenceOf(PAID, set(change))).toBe(`Set whom entry 1 was with (${words})`);
  const books = booksAfter([set(change)], PAID);
  expect(dealingOf(books, books.entries.first())).toEqual(dealing);
});

test("setting what is already so records nothing", () => {
  expect(booksAfter([set(MASON), set(BY_CARD), set()], PAID)).toBe(PAID);
});

test("setting a reversal's party is recorded against its original", () => {
  const books = booksAfter([{ do: "reverse", entry: 1, date: "2026-04-01" }], PAID);
  expect(sentenceOf(books, set({ entry: 2, party: "Painter" }))).toBe(
    "Set whom entry 1 was with (party: Painter; method: Debit card)",
  );
});

test.each([
  [{ entry: 2, ...MASON }, "unknown-entry at entry"],
  [{ party: "Nobody" }, "unknown-party at party"],
  [{ method: "Barter" }, "unknown-method at method"],
  [shared({ amount: "60" }, { amount: "60" }), "shares-unbalanced at parties"],
  [{ ...MASON, ...shared() }, "bad-field at parties"],
])("%j is refused", (change, fault) => {
  expect(faultsOf(PAID, set(change))).toEqual([fault]);
});

test("a closing entry was with nobody", () => {
  const books = booksAfter([{ do: "close", through: "2026-12-31" }], PAID);
  expect(faultsOf(books, set({ entry: 2, ...MASON }))).toEqual(["closing-entry at entry"]);
  expect(messageOf(books, set({ entry: 2, ...MASON }))).toMatch(/Entry 2 closed a period.*another entry/);
});

test("a bill's entry can take a method, but no other party", () => {
  const lines = [{ account: "6000", amount: "5" }];
  const books = after({ do: "bill", id: "B1", ...MASON, date: "2026-03-01", terms: "Net 30", lines });
  expect(sentenceOf(books, set(BY_CARD))).toBe(
    "Set whom entry 1 was with (party: Mason; method: Debit card)",
  );
  expect(faultsOf(books, set(shared()))).toEqual(["party-fixed at party"]);
  expect(messageOf(books, set({ party: null }))).toMatch(/Entry 1 takes its party from the document.*Void/);
});
