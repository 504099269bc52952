import type { Books } from "../../books/books";
import { entryNumbered } from "../../books/entries/lookup";
import type { Entry, Line } from "../../books/entries/model";
import type { PostedLine } from "../../books/ledger/ledger";
import { isMove, MOVE_ORIGIN, moveOf } from "./rules/moves";

/** The number of the entry whose line this one moves. */
export function movedEntryOf(entry: Pick<Entry, "origin">): number | undefined {
  return isMove(entry) ? parseInt(entry.origin?.slice(MOVE_ORIGIN.length) ?? "") : undefined;
}

/** The line as it was first posted, with its own date, memo, reference and party, wherever it has been moved since. */
export function beforeMoves(books: Books, posted: PostedLine): PostedLine {
  if (!isMove(posted.entry) || posted.entry.reverses !== undefined || posted.index > 0) return posted;
  const entry = entryNumbered(books, movedEntryOf(posted.entry) ?? 0);
  const index = Number(posted.entry.origin?.split(".").at(-1)) - 1;
  const line = entry?.lines[index];
  return entry && line ? beforeMoves(books, { entry, line, index }) : posted;
}

/** The line in the account that it was last moved to. */
export function afterMoves(books: Books, posted: PostedLine): PostedLine {
  const entry = moveOf(books, posted);
  const line = entry?.lines[0];
  return entry && line ? afterMoves(books, { entry, line, index: 0 }) : posted;
}

/**
 * The entries as if each line had been posted to the account that it was moved to on its own day, and so
 * without those moves. Cash that bought a van is then seen to, though the van was first booked as an expense.
 */
export function asReclassified(books: Books, entries: readonly Entry[]): Entry[] {
  const absorbed = new Set<number>();
  const lastOf = ({ entry, line, index }: PostedLine): Line => {
    const move = moveOf(books, { entry, index });
    const moved = move?.lines[0];
    if (!move || !moved || move.date !== entry.date) return line;
    absorbed.add(move.number);
    return lastOf({ entry: move, line: moved, index: 0 });
  };
  const restated = entries.map((entry) => {
    if (entry.reverses !== undefined || books.reversals.has(entry.number)) return entry;
    return { ...entry, lines: entry.lines.map((line, index) => lastOf({ entry, line, index })) };
  });
  return restated.filter(({ number }) => !absorbed.has(number));
}
