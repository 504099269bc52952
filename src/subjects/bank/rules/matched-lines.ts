import { sum } from "../../../kernel/balance";
import type { Books } from "../../../books/books";
import type { Account } from "../../../books/chart/model";
import { entryNumbered, stands } from "../../../books/entries/lookup";
import type { PostedLine } from "../../../books/ledger/ledger";
import { markOfKey } from "./line-key";
import { feedOf, idOf, inflowOf, lineNumbered, linesOn } from "./lookup";
import type { KeyedLine, MatchGroup } from "./model";

/** Whether a line of the bank's has this key already, whatever became of it. */
export function isKeyUsed(books: Books, code: string, key: string): boolean {
  const { matches, groups, skipped } = feedOf(books, code);
  return books.keys.has(key) || matches.has(key) || groups.has(key) || skipped.has(key);
}

/**
 * What a keyed line may be, once its entry is posted: any one line of its amount, or else all the entry's lines
 * on the account together, as when a payment is split by its tags.
 */
export function linesKeyed(books: Books, code: string, { key, amount }: KeyedLine): PostedLine[][] {
  const lines = linesOn(entryNumbered(books, books.keys.get(key)?.entry ?? 0), code);
  const single = lines.filter((posted) => inflowOf(posted) === amount).map((posted) => [posted]);
  const isSplit = single.length === 0 && lines.length > 1 && sum(lines.map(inflowOf)) === amount;
  return isSplit ? [lines] : single;
}

/** The groups whose entries are all posted, with their lines. Where two name one line, the later has it. */
export function postedGroups(books: Books, code: string): Map<MatchGroup, PostedLine[]> {
  const posted = new Map<MatchGroup, PostedLine[]>();
  const taken = new Set<string>();
  for (const group of [...new Set(feedOf(books, code).groups.values())].reverse()) {
    const choices = [
      ...group.lines.map((number) => {
        const line = lineNumbered(books, code, number);
        return line ? [[line]] : [];
      }),
      ...group.keyed.map((keyed) => linesKeyed(books, code, keyed)),
    ];
    const lines = new Map<string, PostedLine>();
    const isFree = (line: PostedLine): boolean => !taken.has(idOf(line)) && !lines.has(idOf(line));
    const isWhole = choices.every((choice) => {
      const free = choice.find((together) => together.every(isFree));
      for (const line of free ?? []) lines.set(idOf(line), line);
      return free !== undefined;
    });
    if (!isWhole) continue;
    for (const id of lines.keys()) taken.add(id);
    posted.set(group, [...lines.values()]);
  }
  return posted;
}

/**
 * The ids of the account's lines that were posted from its files, or are matched. A group lets go of all its
 * lines once one of them is reversed, so that the rest can be matched again.
 */
export function takenLines(books: Books, { id, code }: Account): Set<string> {
  const taken = new Set(
    Array.from(feedOf(books, code).matches.values(), ({ entry, line }) => `${entry}.${line}`),
  );
  books.keys.forEach(({ entry = 0 }, key) => {
    if (!key.startsWith(`bank:${id}:`) || !markOfKey(key)) return;
    for (const line of linesOn(entryNumbered(books, entry), code)) taken.add(idOf(line));
  });
  for (const lines of postedGroups(books, code).values()) {
    if (lines.every(({ entry }) => stands(books, entry))) for (const line of lines) taken.add(idOf(line));
  }
  return taken;
}
