import { describe, expect, test } from "vitest";
import { decide, decideAsRecorded } from "../../src/books/decide";
import { entry, journalAfter, STAMP, STARTED } from "../support/books";

const { books } = journalAfter(STARTED, 1).tip;
const SALE = entry("2026-01-10", "1000", "4000", "5");

describe("in books of format 1", () => {
  test("a new command comes after an upgrade, and is judged by format 2", () => {
    const { upgrade, records, books: after } = decide(books, SALE, STAMP);
    expect(upgrade.records.map(({ note }) => [note.kind, note.fields])).toEqual([["upgrade", { to: 2 }]]);
    expect([records.length, after.format]).toEqual([1, 2]);
    expect(decide(after, SALE, STAMP).upgrade).toBeUndefined();
  });

  test("one that records nothing, or is refused, upgrades nothing", () => {
    const unchanged = decide(books, { do: "updateAccount", code: "1000", active: true }, STAMP);
    expect(unchanged).toEqual({ ok: true, books, records: [] });
    expect(decide(books, { ...SALE, lines: [] }, STAMP)).toEqual({ ok: false, refusals: expect.any(Array) });
  });

  test("the upgrade itself is recorded once", () => {
    const { upgrade, records } = decide(books, { do: "upgrade" }, STAMP);
    expect([upgrade, records.length]).toEqual([undefined, 1]);
  });

  test("a record on file stays in format 1, and can't be a command of format 2", () => {
    expect(decideAsRecorded(books, SALE, STAMP).books.format).toBe(1);
    expect(decideAsRecorded(books, { do: "carryFormat", format: 1 }, STAMP).refusals).toEqual([
      { code: "unknown-command", message: "Format 1 has no command carryFormat.", field: "do" },
    ]);
  });
});
