import type { Books } from "../../../books/books";
import { reversalOf, stands } from "../../../books/entries/lookup";
import type { Entry } from "../../../books/entries/model";
import { movesFrom } from "../../reclassification/rules/moves";

/** The entry, or the last of the reversals that took it out and brought it back. */
export function latestOf(books: Books, entry: Entry): Entry {
  const reversal = reversalOf(books, entry);
  return reversal ? latestOf(books, reversal) : entry;
}

/**
 * What must be reversed, in order, to take the numbered entries out. Their corrections and moves count, or
 * importing again would book them twice. An entry that is `spared` stays, with its own corrections.
 */
export function standingFor(
  books: Books,
  numbers: Iterable<number>,
  spared: ReadonlySet<number> = new Set(),
): Entry[] {
  const family = new Set([...numbers].filter((number) => !spared.has(number)));
  const standing: Entry[] = [];
  for (const entry of books.entries) {
    const isOfFamily = family.has(entry.number) || family.has(entry.corrects ?? entry.reverses ?? 0);
    if (!isOfFamily || spared.has(entry.number)) continue;
    family.add(entry.number);
    if (entry.reverses === undefined && stands(books, entry)) standing.push(latestOf(books, entry));
  }
  return standing.flatMap((entry) => [...movesFrom(books, entry), entry]);
}
