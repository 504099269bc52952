import { readFileSync } from "node:fs";
import readExcelFile from "read-excel-file/node";
import { expect, test } from "vitest";
import { ENTRY_KINDS } from "../../src/books/entries/model";
import { netDebitOf } from "../../src/books/ledger/queries";
import { NO_BOOKS } from "../../src/subjects/registry";
import { auditWorkbook } from "../../src/journal/audit";
import { finish } from "../../src/values/progress";
import { readWorkbook } from "../../src/xlsx/read";

// A workbook of format 1. Once that format is released, this file never changes, and every version must verify it.
const file = readFileSync(new URL("../fixtures/format-1.xlsx", import.meta.url));
const audit = () => finish(auditWorkbook(readWorkbook(file)));
const journalRows = async () =>
  (await readExcelFile(file)).find(({ sheet }) => sheet === "Journal").data.slice(1);

test("the format-1 Journal replays", () => {
  const { status, problems } = audit();
  expect([status, problems]).toEqual(["verified", undefined]);
});

test("each account's balance is what its Debit and Credit cells add up to", async () => {
  const rows = await journalRows();
  const { books } = audit().tip;
  const added = new Map([...books.chart.keys()].map((code) => [code, 0n]));
  for (const [, , , , code, , debit, credit] of rows.filter((cells) => cells[4] !== null)) {
    added.set(code, added.get(code) + BigInt(Math.round(debit * 100) - Math.round(credit * 100)));
  }
  expect(new Map([...added.keys()].map((code) => [code, netDebitOf(books, code)]))).toEqual(added);
});

test("it has a record of every kind that format 1 has", async () => {
  const rows = await journalRows();
  const kinds = new Set(rows.map(([, kind]) => kind));
  const commands = [...NO_BOOKS.rulebook.rules.values()]
    .filter(({ name, since }) => since === 1 && !["post", "reverse", "upgrade"].includes(name))
    .map(({ name }) => name);
  const missing = [...commands, ...ENTRY_KINDS, "continued"].filter((kind) => !kinds.has(kind));
  expect(missing, "The fixture never changes. Give a new command its format, as { since: 2 }").toEqual([]);
});
