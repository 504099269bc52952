import type { Books } from "../books";
import { refusal, type Refusal } from "../refusal";
import type { Entry } from "./model";

export function entryNumbered(books: Books, number: number): Entry | undefined {
  return number >= 1 ? books.entries.get(number - 1) : undefined;
}

/** By number, or by the key of the command that posted it. A key wins over text that reads as a number. */
export function findEntry(books: Books, reference: number | string): Entry | undefined {
  if (typeof reference === "number") return entryNumbered(books, reference);
  const keyed = books.keys.get(reference);
  if (keyed) return keyed.entry === undefined ? undefined : entryNumbered(books, keyed.entry);
  return /^\d+$/.test(reference) ? entryNumbered(books, Number(reference)) : undefined;
}

/** A key stands for all that its command posted: a disposal and its true-up, or a run for each asset. */
export function findEntries(books: Books, reference: number | string): Entry[] {
  const first = findEntry(books, reference);
  if (!first) return [];
  const count = typeof reference === "string" ? (books.keys.get(reference)?.count ?? 1) : 1;
  return books.entries.slice(first.number - 1, first.number - 1 + count).toArray();
}

export function unknownEntry(reference: number | string, field: string): Refusal {
  return refusal(
    "unknown-entry",
    `There is no entry ${reference}. Look up its number in the Journal.`,
    field,
  );
}

export function reversalOf(books: Books, entry: Entry): Entry | undefined {
  return entryNumbered(books, books.reversals.get(entry.number) ?? 0);
}

/** Whether the entry still has its effect: it isn't reversed, or its reversal was itself undone. */
export function stands(books: Books, entry: Entry): boolean {
  const reversal = reversalOf(books, entry);
  return !reversal || !stands(books, reversal);
}

/** The entries that were posted in place of this one, which had to be reversed first. */
export function correctionsOf(books: Books, { number }: Entry): Entry[] {
  const later = books.entries.skip(books.reversals.get(number) ?? books.entries.size);
  return later.filter(({ corrects, reverses }) => corrects === number && reverses === undefined).toArray();
}

/** The entries that one thing made, such as an asset, with their reversals, in the order posted. */
export function entriesFrom(books: Books, origin: string): readonly Entry[] {
  return books.origins.get(origin)?.toArray() ?? [];
}

export interface Source {
  /** The entry at the head of a chain of reversals. */
  readonly original: Entry;
  /** Whether the entry undoes the original, and doesn't repeat it. */
  readonly isUndoing: boolean;
}

export function sourceOf(books: Books, entry: Entry): Source {
  let source: Source = { original: entry, isUndoing: false };
  for (;;) {
    const earlier = entryNumbered(books, source.original.reverses ?? 0);
    if (!earlier) return source;
    source = { original: earlier, isUndoing: !source.isUndoing };
  }
}

/** Whether every line is on an equity account. */
export function staysWithinEquity(books: Books, entry: Entry): boolean {
  return entry.lines.every(({ account }) => books.chart.get(account)?.type === "equity");
}
