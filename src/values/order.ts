/** Something that a subject adds to a list that it shares with the others. */
export interface Ordered {
  /** Lower numbers come first, and what has none comes last. Numbers go up in tens, to leave room. */
  readonly order?: number;
}

const LAST = Number.MAX_SAFE_INTEGER;

/** Equals stay as they were given. */
export function inOrder<Item extends Ordered>(items: readonly Item[]): Item[] {
  return [...items].sort((a, b) => (a.order ?? LAST) - (b.order ?? LAST));
}
