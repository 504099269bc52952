import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { afterAll, expect, test, vi } from "vitest";
import { registerCall } from "../../src/cli/call";
import { writeWorkbook } from "../../src/xlsx/write";
import { COMMANDS } from "../formulas/example";
import { journalAfter, layoutsOf } from "../support/books";
import { statementOf } from "../support/workbooks";

const folder = mkdtempSync(join(tmpdir(), "wb-call-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, journal, ...more) {
  const path = join(folder, name);
  writeFileSync(path, writeWorkbook([...layoutsOf(journal), ...more]));
  return path;
}

const journal = journalAfter(COMMANDS);
const books = saved("books.xlsx", journal);
const cutShort = saved("cut.xlsx", { ...journal, rows: journal.rows.slice(0, -2) });

function call(...args) {
  const program = new Command().enablePositionalOptions().exitOverride();
  registerCall(program);
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  try {
    program.parse(["call", ...args], { from: "user" });
    return JSON.parse(write.mock.calls.join(""));
  } catch ({ exitCode, message }) {
    return { exitCode, message };
  } finally {
    write.mockRestore();
  }
}

test("an argument is JSON if it parses, and otherwise text", () => {
  expect(call(books, "BALANCE", "1000", "2026-01-10")).toBe(4100);
  expect(call(books, "wb.balance", "0090", "null")).toBe(0);
  expect(call(books, "ALLOCATE", "-100", "[[1,1,1]]")).toEqual([[-33.34, -33.33, -33.33]]);
});

test("an error value exits 1, and wrong usage 2", () => {
  expect(call(books, "BALANCE", "Slaes")).toEqual({ exitCode: 1, message: expect.stringMatching(/^#N\/A /) });
  expect(call(books, "SUM")).toMatchObject({ exitCode: 2 });
  expect(call(books, "VERIFY", "1")).toMatchObject({ exitCode: 2 });
});

test("books that don't verify give no figure", () => {
  expect(call(cutShort, "VERIFY")).toBe(false);
  expect(call(cutShort, "BALANCE", "1000")).toMatchObject({ exitCode: 1 });
});

test("an edited statement fails VERIFY, and the Journal's figures are still given", () => {
  const sheet = statementOf(journal, { name: "balance-sheet" });
  const edited = saved("edited.xlsx", journal, {
    ...sheet,
    rows: sheet.rows.with(9, [sheet.rows[9][0], 99999]),
  });
  expect([call(books, "VERIFY"), call(edited, "VERIFY")]).toEqual([true, false]);
  expect(call(edited, "BALANCE", "1000", "2026-01-10")).toBe(4100);
});
