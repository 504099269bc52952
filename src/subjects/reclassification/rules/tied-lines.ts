import type { Books } from "../../../books/books";
import type { Tagging } from "../../../books/dimensions/hooks";
import { entriesFrom, entryNumbered } from "../../../books/entries/lookup";
import type { Entry, NewEntry } from "../../../books/entries/model";
import type { PostedLine } from "../../../books/ledger/ledger";
import { isMove, MOVE_ORIGIN, originOf } from "./moves";

function linesOf(entry: Entry | undefined): PostedLine[] {
  return entry?.lines.map((line, index) => ({ entry, line, index })) ?? [];
}

function movedLine(books: Books, entry: NewEntry): PostedLine | undefined {
  if (!isMove(entry)) return undefined;
  const [number, line] = String(entry.origin).slice(MOVE_ORIGIN.length).split(".").map(Number);
  return linesOf(entryNumbered(books, number ?? 0))[(line ?? 0) - 1];
}

/** A line has the same tags in the account that it left and in the one that it went to. */
export const movesKeepTags: Tagging = {
  movedLine,
  tiedLines(books, posted) {
    const moved = movedLine(books, posted.entry);
    return [...(moved ? [moved] : []), ...entriesFrom(books, originOf(posted)).flatMap(linesOf)];
  },
};
