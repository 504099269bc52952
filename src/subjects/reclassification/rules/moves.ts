import type { Books } from "../../../books/books";
import { entriesFrom } from "../../../books/entries/lookup";
import type { Entry } from "../../../books/entries/model";
import type { PostedLine } from "../../../books/ledger/ledger";
import { postingsOf, type Scope } from "../../../books/ledger/queries";

export const MOVE_ORIGIN = "reclassification:";

/** A line of an entry, by its place from 0. */
type LineOf = Pick<PostedLine, "entry" | "index">;

/** The origin of the entry that moves this line. Each move is an entry of its own, and so can be taken back. */
export function originOf({ entry, index }: LineOf): string {
  return `${MOVE_ORIGIN}${entry.number}.${index + 1}`;
}

/** A move, or the reversal of one. */
export function isMove({ origin }: Pick<Entry, "origin">): boolean {
  return origin?.startsWith(MOVE_ORIGIN) ?? false;
}

/** The entry that has moved the line to another account, unless it was reversed. */
export function moveOf(books: Books, line: LineOf): Entry | undefined {
  const last = entriesFrom(books, originOf(line)).at(-1);
  return last?.reverses === undefined ? last : undefined;
}

/** The moves of the entry's lines, each after any that moved it on, which is the order to reverse them in. */
export function movesFrom(books: Books, entry: Entry): Entry[] {
  return entry.lines.flatMap((_, index) => {
    const move = moveOf(books, { entry, index });
    return move ? [...movesFrom(books, move), move] : [];
  });
}

/** A move's first line is the moved line in its new account. The rest of a move only cancels another line. */
export function onlyCancels(books: Books, { entry, index }: LineOf): boolean {
  return isMove(entry) && (index > 0 || entry.reverses !== undefined || books.reversals.has(entry.number));
}

/** What still counts in the account: no line that was moved, closed out, or reversed on its own day. By date. */
export function linesToMove(books: Books, code: string, scope?: Scope): PostedLine[] {
  const lines = new Map<string, PostedLine>();
  for (const posted of postingsOf(books, [code], scope)) {
    const { entry, index } = posted;
    if (entry.closing || onlyCancels(books, posted) || moveOf(books, posted)) continue;
    const undone = `${entry.reverses}.${index}`;
    if (lines.get(undone)?.entry.date === entry.date) lines.delete(undone);
    else lines.set(`${entry.number}.${index}`, posted);
  }
  return [...lines.values()];
}
