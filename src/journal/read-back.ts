import type { Books } from "../books/books";
import type { Accepted } from "../books/decision";
import type { BookRecord } from "../books/record";
import { isSameData } from "../values/json";
import { gather } from "../values/lists";
import type { Work } from "../values/progress";
import { replay } from "./replay";
import type { Row } from "./row";

export type ReadBack =
  | { readonly ok: true; readonly books: Books; readonly records: readonly BookRecord[] }
  | { readonly ok: false; readonly what: string };

function nameOf(record: BookRecord): string {
  return "entry" in record ? `entry ${record.entry.number}` : `“${record.note.sentence}”`;
}

/**
 * Replays rows that are about to be written, and compares what they give with what was decided. Replay alone
 * wouldn't notice a field that reaches no cell, since both of its sides would lack it.
 */
export function* readBack(start: Books, rows: readonly Row[], decided: readonly Accepted[]): Work<ReadBack> {
  const records: BookRecord[] = [];
  const replayed = yield* replay(
    rows.map((row) => ({ row, at: row.seq })),
    {
      start,
      // These rows still have their memos, even if one of them removes another's.
      redacted: new Set(),
      onCommand(_seq, _books, own) {
        for (const record of own) records.push(record);
      },
    },
  );
  const lost = gather(decided, (command) => command.records).find(
    (record, index) => !isSameData(record, records[index]),
  );
  if (lost || "fault" in replayed) return { ok: false, what: lost ? nameOf(lost) : "this posting" };
  return { ok: true, books: replayed.books, records };
}
