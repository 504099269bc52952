import { expect, test } from "vitest";
import { decide, decideAsRecorded } from "../../src/books/decide";
import { booksAfter, entry, faultsOf, journalAfter, messageOf, STAMP, STARTED } from "../support/books";

const BOOKS = booksAfter([...STARTED, entry("2025-03-01", "6000", "1000", "50")]);
const RETYPE = { do: "updateAccount", code: "6000", type: "asset" };

test("a reason is recorded with its command, in the same sentence", () => {
  const [plain, explained] = [RETYPE, { ...RETYPE, reason: "A deposit" }].map(
    (command) => decide(BOOKS, command, STAMP).records[0].note,
  );
  expect(explained).toEqual({ ...plain, fields: { ...plain.fields, reason: "A deposit" } });
});

test("a reason is text of a memo's length, without a taxpayer number", () => {
  expect(faultsOf(BOOKS, { ...RETYPE, reason: 5 })).toEqual(["bad-field at reason"]);
  expect(faultsOf(BOOKS, { ...RETYPE, reason: "x".repeat(1001) })).toEqual(["bad-field at reason"]);
  expect(faultsOf(BOOKS, { ...RETYPE, reason: "SSN 123-45-6789" })).toHaveLength(1);
  expect(faultsOf(BOOKS, { ...RETYPE, type: "fish", reason: "Why" })).toEqual(["bad-field at type"]);
});

test("an entry has no record to hold one", () => {
  const commands = [
    entry("2025-03-02", "6000", "1000", "1"),
    { do: "reverse", entry: 1, date: "2025-03-02" },
  ];
  for (const command of commands) {
    expect(messageOf(BOOKS, { ...command, reason: "Why" })).toContain("Reason isn't a field of this command");
  }
});

test("format 1 has none, but for the commands that always had", () => {
  const { books } = journalAfter(STARTED, 1).tip;
  expect(decideAsRecorded(books, { ...RETYPE, reason: "Why" }, STAMP).refusals).toEqual([
    { code: "bad-field", message: "Reason isn't a field of format 1." },
  ]);
  expect(decideAsRecorded(books, { do: "lock", through: "2025-01-31", reason: "Why" }, STAMP).ok).toBe(true);
  expect(decide(books, { ...RETYPE, reason: "Why" }, STAMP).ok).toBe(true);
});
