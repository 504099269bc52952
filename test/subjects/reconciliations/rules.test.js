import { describe, expect, test } from "vitest";
import { decide } from "../../../src/books/decide";
import { latestReconciliation } from "../../../src/subjects/reconciliations/rules/items";
import { openItems, postedSince } from "../../../src/subjects/reconciliations/open-items";
import { reconciliationStatuses } from "../../../src/subjects/reconciliations/status";
import {
  booksAfter,
  codesOf,
  entry,
  faultsOf,
  messageOf,
  refusalsOf,
  sentenceOf,
  STAMP,
} from "../../support/books";
import { figuresOf, JANUARY, POSTED, statement, TWO_DEPOSITS } from "./example";

describe("reconciling", () => {
  test("shows bank 1,000.00 less 100.00 equals books 900.00", () => {
    expect(figuresOf(JANUARY)).toMatchObject({
      bank: 1000_00n,
      outstandingAdditions: 0n,
      outstandingDeductions: 100_00n,
      books: 900_00n,
    });
  });

  test("finishes only at a difference of zero", () => {
    const [{ message }] = refusalsOf(POSTED, statement("2026-01-31", "999.99", [1]));
    expect(message).toMatch(/^The statement's balance is 0\.01 below the cleared balance of 1,000\.00/);
    expect(codesOf(POSTED, statement("2026-01-31", "2000", [1, 1]))).toEqual(["not-reconciled"]);
  });

  test("carries outstanding items forward, and leaves January's report as it was", () => {
    expect(openItems(JANUARY, "1000").map((item) => item.entry.number)).toEqual([2, 3]);
    const february = booksAfter([statement("2026-02-28", "900", [{ entry: 2, line: 2 }])], JANUARY);
    expect(figuresOf(february, "2026-02-28")).toMatchObject({
      beginning: 1000_00n,
      bank: 900_00n,
      outstandingDeductions: 40_00n,
      books: 860_00n,
    });
    expect(figuresOf(february, "2026-01-31")).toEqual(figuresOf(JANUARY, "2026-01-31"));
  });

  test("accounts for a line that the bank posted before its date in the books", () => {
    const books = booksAfter([statement("2026-01-31", "960", [1, 3])], POSTED);
    expect(figuresOf(books)).toMatchObject({
      bank: 960_00n,
      outstandingDeductions: 100_00n,
      clearedEarly: -40_00n,
      books: 900_00n,
    });
  });

  test.each([
    [statement("2026-01-31", "900", [2]), "already-reconciled"],
    [statement("2026-02-28", "2000", [1]), "already-cleared"],
    [statement("2026-02-28", "900", [{ entry: 2, line: 1 }]), "not-on-account"],
    [statement("2026-02-28", "900", [9]), "unknown-entry"],
    [statement("2026-02-28", "900.001", [2]), "amount-too-fine"],
    [statement("2026-02-28", "0", [], "6000"), "account-type"],
    [{ do: "undoReconciliation", account: "2100" }, "not-reconciled"],
  ])("refuses %j", (command, code) => expect(codesOf(JANUARY, command)).toEqual([code]));

  test("takes a card's balance as what is owed", () => {
    const books = booksAfter(
      [
        entry("2026-01-06", "6000", "2100", "300"),
        entry("2026-01-20", "2100", "1000", "120"),
        entry("2026-01-30", "6000", "2100", "25"),
        statement("2026-01-31", "180", [4, 5], "2100"),
      ],
      POSTED,
    );
    expect(figuresOf(books, undefined, "Card")).toMatchObject({
      bank: 180_00n,
      outstandingAdditions: 25_00n,
      books: 205_00n,
    });
  });

  test("undoes the latest alone", () => {
    const undo = { do: "undoReconciliation", account: "1000" };
    const books = booksAfter([statement("2026-02-28", "860", [2, 3]), undo], JANUARY);
    expect(reconciliationStatuses(books)[0].through).toBe("2026-01-31");
    expect(openItems(books, "1000")).toHaveLength(2);
    expect(openItems(booksAfter([undo], books), "1000")).toHaveLength(3);
  });

  test("keeps a reconciled account on the balance sheet", () => {
    const retype = { do: "updateAccount", code: "1000", type: "expense", flow: null };
    expect(codesOf(JANUARY, retype)).toEqual(["account-type"]);
  });
});

describe("a finished reconciliation", () => {
  test("is recorded with the books' balance on the statement's day", () => {
    expect(decide(POSTED, statement("2026-01-31", "1000", [1]), STAMP).records).toMatchObject([
      {
        note: {
          sentence: "Reconciled 1000 Bank to the statement of January 31, 2026, at 1,000.00",
          result: { books: "900.00" },
        },
      },
    ]);
    expect(latestReconciliation(JANUARY, "1000")).toEqual({
      date: "2026-01-31",
      netDebit: 1000_00n,
      lastEntry: 3,
      isCarried: false,
      stamp: STAMP,
    });
  });

  test("may be of a closed period", () => {
    const closed = booksAfter([{ do: "close", through: "2026-01-31" }], POSTED);
    expect(faultsOf(closed, statement("2026-01-31", "1000", [1]))).toEqual([]);
  });

  test("may be of an account with no postings", () => {
    const books = booksAfter([statement("2026-01-31", "0", [], "2100")], POSTED);
    expect(postedSince(books, "2100", latestReconciliation(books, "2100"))).toEqual([]);
  });

  test("lets its account change, so long as it stays on the balance sheet", () => {
    const retype = (code, type) => ({ do: "updateAccount", code, type, flow: null });
    expect(faultsOf(JANUARY, retype("1000", "liability"))).toEqual([]);
    expect(faultsOf(JANUARY, retype("2500", "equity"))).toEqual([]);
    expect(faultsOf(JANUARY, retype("1000", "equity"))).toEqual(["account-type at type"]);
    expect(messageOf(JANUARY, retype("1000", "equity"))).toMatch(
      /^1000 Bank is reconciled.*Undo its reconciliations/,
    );
  });
});

describe("a tick", () => {
  const books = booksAfter([{ ...TWO_DEPOSITS, key: "takings" }], POSTED);

  test.each([
    ["an entry's number", 4, "50"],
    ["an entry's key", "takings", "50"],
    ["one line of an entry", { entry: 4, line: 3 }, "30"],
  ])("may be %s", (_, tick, balance) => {
    expect(faultsOf(books, statement("2026-01-31", balance, [tick]))).toEqual([]);
  });

  test("names the line that has cleared before, and leaves the entry's other line open", () => {
    const half = booksAfter([statement("2026-01-31", "20", [{ entry: 4, line: 2 }])], books);
    expect(messageOf(half, statement("2026-02-28", "50", [4]))).toBe(
      "Line 2 of entry 4 cleared on the statement of January 31, 2026. Leave it out.",
    );
    expect(faultsOf(half, statement("2026-02-28", "50", [{ entry: 4, line: 3 }]))).toEqual([]);
  });
});

describe("a statement that is refused", () => {
  test("is told every fault, each at its field", () => {
    expect(faultsOf(JANUARY, statement("2026-01-15", "0.001", [9, 1, { entry: 2, line: 1 }]))).toEqual([
      "already-reconciled at date",
      "amount-too-fine at balance",
      "unknown-entry at cleared.0",
      "already-cleared at cleared.1",
      "not-on-account at cleared.2",
    ]);
    expect(faultsOf(JANUARY, statement("2026-02-28", "1", []))).toEqual(["not-reconciled at cleared"]);
  });

  test.each([
    [
      statement("2026-01-15", "900", [2]),
      /^1000 Bank is reconciled through January 31, 2026\. Enter a later/,
    ],
    [statement("2026-02-28", "925", [2]), /is 25\.00 above the cleared balance of 900\.00\. Tick every line/],
    [statement("2026-02-28", "0", [1], "2100"), /^Entry 1 doesn't touch 2100 Card\. Leave it out/],
    [statement("2026-02-28", "0", [{ entry: 2, line: 1 }]), /^Line 1 of entry 2 doesn't touch 1000 Bank/],
  ])("is told what to do about %j", (command, message) =>
    expect(messageOf(JANUARY, command)).toMatch(message),
  );
});

describe("undoing a reconciliation", () => {
  const undo = { do: "undoReconciliation", account: "1000", reason: "Wrong statement" };

  test("is recorded, and the only one leaves no trace on the account", () => {
    expect(sentenceOf(JANUARY, undo)).toBe(
      "Undid the reconciliation of 1000 Bank to the statement of January 31, 2026",
    );
    expect(booksAfter([undo], JANUARY).reconciled.has("1000")).toBe(false);
  });

  test("needs an account that has one", () => {
    expect(faultsOf(POSTED, undo)).toEqual(["not-reconciled at account"]);
    expect(messageOf(POSTED, undo)).toMatch(/^1000 Bank has no reconciliation to undo\. Choose another/);
    expect(faultsOf(JANUARY, { ...undo, account: "9" })).toEqual(["unknown-account at account"]);
  });
});
