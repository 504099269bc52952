import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import readExcelFile from "read-excel-file/node";
import { expect, test } from "vitest";
import { COLUMNS } from "../../src/journal/row";
import { journalAfter } from "../support/books";

const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);
const vectors = JSON.parse(readFileSync(fixture("vectors.json"), "utf8"));
const sha256 = (value) => createHash("sha256").update(JSON.stringify(value)).digest("hex");

/** A chain checker written from docs/journal-format.md alone. Gives the checkpoint, or the first bad Seq. */
function checkChain(rows) {
  let previous = "";
  for (const [index, cells] of rows.toSorted((a, b) => a[0] - b[0]).entries()) {
    const [memo, lineMemo, salt, hash] = [cells[8], cells[9], cells[17], cells[18]];
    const isRedacted = salt.startsWith("r") && memo === "" && lineMemo === "";
    const digest = isRedacted ? salt.slice(1) : sha256([salt, memo, lineMemo]);
    const expected = `h${sha256([previous, ...cells.slice(0, 8), digest, ...cells.slice(10, 17)])}`;
    if (cells[0] !== index + 1 || hash !== expected) return index + 1;
    previous = hash;
  }
  return `WB-${rows.length}-${previous.slice(1)}`;
}

test("the rules of format 1 give exactly the golden vectors", () => {
  const { rows } = journalAfter(vectors.commands, 1);
  expect(rows.map((row) => COLUMNS.map(({ field }) => row[field]))).toEqual(vectors.rows);
});

test("the checker takes the vectors, and names a changed row", () => {
  expect(checkChain(vectors.rows)).toBe(`WB-8-${vectors.rows.at(-1).at(-1).slice(1)}`);
  expect(checkChain(vectors.rows.with(3, vectors.rows[3].with(6, 100.51)))).toBe(4);
});

test("the checker, with another reader of .xlsx, reaches the fixture workbook's checkpoint", async () => {
  const sheets = await readExcelFile(readFileSync(fixture("format-1.xlsx")), { trim: false });
  const rowsOf = (name) => sheets.find(({ sheet }) => sheet === name).data;
  const plain = (cell) => (cell instanceof Date ? cell.toISOString().slice(0, 10) : (cell ?? ""));
  const journal = rowsOf("Journal").slice(1);
  const [, checkpoint] = rowsOf("Books").find(([label]) => label === "Checkpoint");
  expect(checkChain(journal.map((cells) => cells.map(plain)))).toBe(checkpoint);
});
