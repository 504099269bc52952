import type { Books } from "../../books/books";
import type { Line } from "../../books/entries/model";
import { amountOf } from "../../interchange/movements";
import { columns } from "../../kernel/balance";
import { takesRoom } from "../../subjects/holds/rules/uses";
import { compareDays } from "../../values/day";
import type { PlannedEntry } from "./entries";

/**
 * The file's own order, unless the books have limits. Each entry is judged as it is posted, so there a payment
 * must come after the receipt that covers it, though the file may run newest first.
 */
export function inPostingOrder(
  books: Books,
  entries: readonly PlannedEntry[],
  digits: number,
): readonly PlannedEntry[] {
  if (books.limits.isEmpty()) return entries;
  const linesOf = ({ lines }: PlannedEntry): Line[] =>
    lines.map((line) => ({
      ...columns(line.account, amountOf(line, digits)),
      project: line.project,
      dimensions: line.dimensions,
    }));
  return entries
    .map((entry) => ({ entry, turn: Number(takesRoom(books, linesOf(entry))) }))
    .sort((a, b) => compareDays(a.entry.date, b.entry.date) || a.turn - b.turn)
    .map(({ entry }) => entry);
}
