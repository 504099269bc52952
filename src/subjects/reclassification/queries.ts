import type { Books } from "../../books/books";
import type { Entry, Line } from "../../books/entries/model";
import type { PostedLine } from "../../books/ledger/ledger";
import { isMove, MOVE_ORIGIN, moveOf } from "./rules/moves";

/** The number of the entry whose line this one moves. */
export function movedEntryOf(entry: Pick<Entry, "origin">): number | undefined {
  return isMove(entry) ? parseInt(entry.origin?.slice(MOVE_ORIGIN.length) ?? "") : undefined;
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
