import { expect, test } from "vitest";
import { netDebitOf } from "../../../src/books/ledger/queries";
import { judgeAtCutOver } from "../../../src/books/rollover/judging";
import { CARRIED, FIRST, UNDER_WAY } from "./example";

/** A rule that needs a balance from before the cut-over. */
function needingJune(records) {
  return (books) => {
    netDebitOf(books, "1000", { to: "2025-06-30" });
    return { ok: true, books: { ...books, isJudged: true }, records };
  };
}

test("from format 2, a rule that needs a figure from before the cut-over is refused", () => {
  expect(judgeAtCutOver(CARRIED, 2, needingJune(["a record"]))).toEqual({
    ok: false,
    refusals: [expect.objectContaining({ code: "before-cut-over" })],
  });
});

test.each([
  ["books that were never rolled forward", FIRST, 2],
  ["format 1", CARRIED, 1],
  ["a record that is being carried", UNDER_WAY, 2],
])("%s may have that figure, and the books that follow are guarded as before", (_, books, format) => {
  expect(judgeAtCutOver(books, format, needingJune(["a record"])).books).toEqual({
    ...books,
    isJudged: true,
  });
});

test("a format-1 command that records nothing, or is refused, leaves the very same books", () => {
  expect(judgeAtCutOver(CARRIED, 1, needingJune([])).books).toBe(CARRIED);
  const refused = { ok: false, refusals: [] };
  expect(judgeAtCutOver(CARRIED, 1, () => refused)).toBe(refused);
});
