import type { Books } from "../../books/books";
import type { Account } from "../../books/chart/model";
import { entryNumbered, stands } from "../../books/entries/lookup";
import type { Entry } from "../../books/entries/model";
import type { PostedLine } from "../../books/ledger/ledger";
import { markOfKey, type LineMark } from "./rules/line-key";
import type { LineNumber } from "./rules/model";
import { feedOf, linesOn } from "./rules/lookup";

export function numberOf({ entry, index }: PostedLine): LineNumber {
  return { entry: entry.number, line: index + 1 };
}

/** A bank's line that the books hold, and the account's lines that stand for it. */
export interface BookedLine extends LineMark {
  readonly key: string;
  readonly entry: Entry;
  readonly postings: readonly PostedLine[];
}

/** Those posted from a file and those matched to an entry. One whose entry was reversed is no longer held. */
export function bookedLines(books: Books, { id, code }: Account): BookedLine[] {
  const booked: BookedLine[] = [];
  const add = (key: string, number: number | undefined, line?: number): void => {
    const mark = markOfKey(key);
    const entry = mark?.accountId === id ? entryNumbered(books, number ?? 0) : undefined;
    if (!mark || !entry || !stands(books, entry)) return;
    const postings = linesOn(entry, code).filter(({ index }) => line === undefined || index === line - 1);
    booked.push({ ...mark, key, entry, postings });
  };
  for (const [key, { entry }] of books.keys) add(key, entry);
  for (const [key, { entry, line }] of feedOf(books, code).matches) add(key, entry, line);
  return booked.sort((a, b) => a.entry.number - b.entry.number);
}
