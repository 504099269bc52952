import { describe, expect, test } from "vitest";
import { agingOf } from "../../../src/subjects/documents/aging";
import { unappliedOn } from "../../../src/subjects/documents/rules/unapplied";
import { isVoid } from "../../../src/subjects/documents/rules/lookup";
import {
  account,
  booksAfter,
  codesOf,
  entry,
  faultsOf,
  messageOf,
  refusalsOf,
  sentenceOf,
} from "../../support/books";
import {
  bill,
  booksWith,
  figuresOf,
  invoice,
  item,
  list,
  numbered,
  openOn,
  pay,
  reverse,
  SET_UP,
} from "./example";

const BALANCES = booksWith(
  account("1200", "Debtors", "asset"),
  account("2000", "Creditors", "liability"),
  entry("2025-12-31", "1200", "3000", "500", { opening: true }),
  entry("2025-12-31", "3000", "2000", "200", { opening: true }),
);
const after = (...commands) => booksAfter(commands, BALANCES);
const unlist = (document) => ({ do: "unlistOpenItem", document });
const BY_HAND = entry("2026-01-05", "1000", "1200", "100");

describe("open items", () => {
  const imported = booksWith(
    account("1200", "Debtors", "asset"),
    entry("2025-12-31", "1200", "3000", "500", { opening: true }),
  );
  const listed = booksAfter([list(item("A", "550", { due: "2025-12-01" }), item("C", "-50"))], imported);

  test("age the balance without posting it again", () => {
    expect(listed.entries.size).toBe(1);
    expect(figuresOf(listed, "ar-aging")).toMatchObject({
      "1-30": 550_00n,
      "31-60": -50_00n,
      unapplied: 0n,
      total: 500_00n,
    });
    expect(figuresOf(listed, "ar-aging", { to: "2025-12-30" })).toMatchObject({ unapplied: 0n, total: 0n });
    expect(openOn(booksAfter([pay("A", "2026-01-05", "550")], listed), "A")).toBe(0n);
  });

  test("can't come to more than the balance, or repeat a number", () => {
    expect(codesOf(listed, list(item("B", "0.01")))).toEqual(["more-than-unapplied"]);
    expect(refusalsOf(imported, list(item("A", "1"), item("A", "2")))).toMatchObject([
      { field: "items.1.id" },
    ]);
  });

  test("come off the list unless they are settled", () => {
    expect(codesOf(booksAfter([unlist("A")], listed), list(item("A", "540")))).toEqual([]);
    const paid = booksAfter([pay("A", "2026-01-05", "5")], listed);
    expect(codesOf(paid, unlist("A"))).toEqual(["document-settled"]);
    const after = booksAfter([reverse(2, "2026-01-05"), unlist("A")], paid);
    expect(figuresOf(after, "ar-aging")).toMatchObject({ unapplied: 550_00n, total: 500_00n });
  });
});

describe("listing", () => {
  const payables = { ...list(item("B", "230"), item("V", "-30")), role: "payables" };

  test.each([
    [list(item("A", "500")), "Listed 1 open item of receivables as of December 31, 2025: 500.00"],
    [payables, "Listed 2 open items of payables as of December 31, 2025: 200.00"],
  ])("%j is recorded", (command, sentence) => {
    expect(sentenceOf(BALANCES, command)).toBe(sentence);
  });

  test("makes invoices and bills, and credits of the negative amounts", () => {
    const books = after(list(item("A", "9", { party: "ada" }), item("C", "-4")), payables);
    expect([...books.documents.byId.values()].map(({ kind, total }) => [kind, total])).toEqual([
      ["invoice", 9_00n],
      ["creditNote", 4_00n],
      ["bill", 230_00n],
      ["vendorCredit", 30_00n],
    ]);
    expect(numbered(books, "A")).toMatchObject({ party: "Ada", due: "2025-11-01" });
    expect(agingOf(books, "payables", "2025-12-31")).toMatchObject({ unapplied: 0n, total: 200_00n });
  });

  test("takes an item of the day itself, and settles none before that day", () => {
    const books = after(list(item("A", "9"), item("B", "9", { date: "2025-12-31" })));
    expect(messageOf(books, pay("A", "2025-12-30", "1"))).toContain("in the books from December 31, 2025");
  });

  test.each([
    [{ party: "Cy" }, "unknown-party at items.0.party", /Cy/],
    [{ amount: "0" }, "amount-not-positive at items.0.amount", /above zero/],
    [{ account: "1200" }, "control-account at items.0.account", /other side/],
    [{ due: "2025-10-31" }, "bad-date at items.0.due", /before its own date/],
    [
      { date: "2026-01-01" },
      "bad-date at items.0.date",
      /A is dated after December 31, 2025.*Correct the date/,
    ],
    [
      { amount: "500.01" },
      "more-than-unapplied at items",
      /500.01.*1200 has only 500.00.*on December 31, 2025/,
    ],
  ])("refuses an item with %j", (change, fault, words) => {
    expect(faultsOf(BALANCES, list(item("A", "9", change)))).toEqual([fault]);
    expect(messageOf(BALANCES, list(item("A", "9", change)))).toMatch(words);
  });

  test("needs an item", () => {
    expect(messageOf(BALANCES, list())).toContain("Add at least one");
  });

  test("can't name what was since collected by hand, or wasn't yet owed", () => {
    expect(messageOf(after(BY_HAND), list(item("A", "500")))).toMatch(/only 400.00.*after later postings/);
    expect(faultsOf(after(BY_HAND), list(item("A", "400")))).toEqual([]);
    const grown = after(entry("2026-01-05", "1200", "4000", "100"));
    expect(messageOf(grown, list(item("A", "600")))).toMatch(/only 500.00.*on December 31, 2025/);
  });

  test("always takes items that come to nothing or to a credit", () => {
    const overpaid = after(entry("2025-12-31", "1000", "1200", "600"));
    expect(faultsOf(overpaid, list(item("C", "-40")))).toEqual([]);
    expect(faultsOf(overpaid, list(item("C", "-40"), item("A", "40")))).toEqual([]);
  });

  test("may come before the balance while books are rolled forward", () => {
    const [create, ...chart] = SET_UP;
    const carrying = booksAfter([
      create,
      { do: "beginCarry", from: "Earlier", through: "2025-12-31" },
      ...chart,
    ]);
    expect(faultsOf(carrying, list(item("A", "9")))).toEqual([]);
  });

  test("in a former control account leaves the new one's balance alone", () => {
    const moved = after(
      list(item("A", "500")),
      pay("A", "2026-01-05", "500"),
      account("1250", "New debtors", "asset"),
      { do: "assignRole", role: "receivables", account: "1250" },
    );
    expect(unappliedOn(moved, "receivables")).toBe(0n);
  });
});

describe("taking an item off the list", () => {
  const listed = after(list(item("A", "300"), item("B", "200")), bill("Posted", "2026-01-02", "5"));

  test("is recorded", () => {
    expect(sentenceOf(listed, unlist("A"))).toBe("Took invoice A off the list of open items");
  });

  test("opens the account to other postings once its last document is gone", () => {
    const one = booksAfter([unlist("A")], listed);
    const none = booksAfter([unlist("B")], one);
    expect([codesOf(one, BY_HAND), codesOf(none, BY_HAND)]).toEqual([["control-account"], []]);
    expect(codesOf(none, entry("2026-01-05", "6000", "2000", "5"))).toEqual(["control-account"]);
  });

  test("leaves it void, with its number, when it was once paid", () => {
    const books = booksAfter([pay("A", "2026-01-05", "5"), reverse(4, "2026-01-05"), unlist("A")], listed);
    expect(["A", "B"].map((id) => isVoid(books, numbered(books, id)))).toEqual([true, false]);
    expect(faultsOf(books, invoice("A", "2026-01-05", "5"))).toEqual(["duplicate at id"]);
  });

  test.each([
    ["Z", "unknown-document at document", /“Z”/],
    ["Posted", "wrong-document at document", /Bill Posted isn't on the list.*reverse its entry/],
    ["A", "document-settled at document", /Invoice A.*Reverse entry 4 first/],
  ])("is refused for %s", (id, fault, words) => {
    const books = booksAfter([pay("A", "2026-01-05", "5")], listed);
    expect(faultsOf(books, unlist(id))).toEqual([fault]);
    expect(messageOf(books, unlist(id))).toMatch(words);
  });
});
