import type { Books } from "../../../books/books";
import { groupsByKey } from "../../../values/lists";
import { agree, allOf, areDistinct, differ, idOf, refOf } from "./likeness";
import type { Pair, Pairing } from "./pairing";
import { spanOf } from "./span";
import { contentOf, figuresOf, type Held, type Incoming } from "./traits";

/** A file and the books that it is set against. */
export interface Sides {
  readonly books: Books;
  readonly fileName: string;
  readonly incoming: readonly Incoming[];
  readonly held: readonly Held[];
}

type Fits = (held: Held, incoming: Incoming) => boolean;

/** The transactions that are surely in the books. Other words need an id or a number to vouch for them. */
export function pairRepeats(pairing: Pairing): Pair[] {
  const isVouchedFor: Fits = (old, now) =>
    agree(old.id, now.id) || agree(refOf(old), refOf(now)) || (old.isRedacted && !areDistinct(old, now));
  return [
    pairing.by(allOf(idOf, contentOf)),
    pairing.by(contentOf, (old, now) => !differ(old.id, now.id)),
    pairing.by(figuresOf, isVouchedFor),
  ].flat();
}

/** Those that differ only in their id, where one of the two ids has passed to another transaction. */
export function pairRenumbered(pairing: Pairing, { incoming, held }: Sides): Pair[] {
  const inFile = new Set(incoming.map(idOf));
  const inBooks = groupsByKey(held, idOf);
  const wasAnothers: Fits = (old, now) =>
    inBooks.get(now.id)?.some(({ imports }) => imports.some((made) => old.imports.includes(made))) ?? false;
  return pairing.by(contentOf, (old, now) => inFile.has(old.id) || wasAnothers(old, now));
}

const wordsOf = (memo: string): string[] => memo.match(/[\p{L}\p{N}]+/gu) ?? [];

function isPartOf(part: string, whole: string): boolean {
  const words = new Set(wordsOf(whole));
  return wordsOf(part).every((word) => words.has(word));
}

/** The imports of format 1 that this file is another export of: it has most of their figures for the days it covers. */
function olderReadings({ books, fileName, incoming, held }: Sides): Set<number | undefined> {
  const older = held.filter(({ imports: [made] }) => made && books.imports.get(made - 1)?.format === 1);
  if (older.length === 0) return new Set();
  const figures = new Set(incoming.map(figuresOf));
  const span = spanOf(incoming);
  const covered = older.filter(({ date }) => span.has(date));
  const readings = new Set<number | undefined>();
  for (const [made, entries] of groupsByKey(covered, ({ imports }) => imports[0] ?? 0)) {
    const found = entries.filter((each) => figures.has(figuresOf(each))).length;
    // One transaction with the same figures may be chance.
    const isTelling = found > 1 || books.imports.get(made - 1)?.name === fileName;
    if (isTelling && found * 2 > entries.length) readings.add(made);
  }
  return readings;
}

/** Those whose memos are read more fully, or less, than when they were imported in format 1. */
export function pairReread(pairing: Pairing, sides: Sides): Pair[] {
  const readings = olderReadings(sides);
  if (readings.size === 0) return [];
  const isReread: Fits = (old, now) =>
    readings.has(old.imports[0]) &&
    !areDistinct(old, now) &&
    (isPartOf(old.memo, now.memo) || isPartOf(now.memo, old.memo));
  return pairing.by(figuresOf, isReread);
}
