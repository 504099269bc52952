import type { Books } from "../../../books/books";
import { partsOfLine } from "../../../books/dimensions/parts";
import { digestOfName } from "../marks";
import { figuresOf, inOrder, traitLineOf, type Held, type Incoming } from "./traits";

/**
 * The books' entries, put as the file has them where that is only another way to write the same thing. A
 * transaction is known by its name and memo together, which earlier versions posted as one memo. And an export
 * gives a split line as its parts.
 */
export function asInFile(books: Books, held: readonly Held[], incoming: readonly Incoming[]): Held[] {
  const memos = new Map(incoming.map(({ name, memo, entry }) => [`${name}\n${entry.ownMemo}`, memo]));
  const hasSplits = ({ entry }: Held): boolean => entry.lines.some(({ split }) => split);
  const figures = new Set(held.some(hasSplits) ? incoming.map(figuresOf) : []);
  return held.map((each) => {
    const { party, lines } = each.entry;
    const name =
      each.name || digestOfName(books.parties.dealings.get(each.entry.number)?.party ?? party ?? "");
    const worded = { ...each, memo: memos.get(`${name}\n${each.memo}`) ?? each.memo };
    if (!hasSplits(each)) return worded;
    const parts = lines.flatMap(partsOfLine).map((line) => traitLineOf(books, line));
    const inParts = { ...worded, lines: inOrder(parts) };
    return figures.has(figuresOf(inParts)) ? inParts : worded;
  });
}
