import { readFileSync } from "node:fs";
import { auditWorkbook } from "../../src/journal/audit";
import { replay } from "../../src/journal/replay";
import { finish } from "../../src/values/progress";
import { readWorkbook } from "../../src/xlsx/read";
import { fileOf } from "./workbooks";

/** The released workbook. It is retired, so it takes only a repair or the removal of a memo. */
export const FORMAT_1 = readFileSync(new URL("../fixtures/format-1.xlsx", import.meta.url));

/** Its Journal as it stood before its last record of a kind. Before "close", it takes entries dated late in 2027. */
export function format1JournalBefore(kind) {
  const { rows } = finish(auditWorkbook(readWorkbook(FORMAT_1)));
  const cut = rows.findLastIndex(({ row }) => row.kind === kind);
  const placed = rows.slice(0, cut);
  const checkpoint = { rows: cut, hash: placed.at(-1).row.hash };
  return { tip: { books: finish(replay(placed)).books, checkpoint }, rows: placed.map(({ row }) => row) };
}

export const format1Before = (kind) => fileOf(format1JournalBefore(kind));

/** The same books, with the Journal's last row gone. */
export function damagedFormat1() {
  const journal = format1JournalBefore("close");
  return fileOf({ ...journal, rows: journal.rows.slice(0, -1) });
}
