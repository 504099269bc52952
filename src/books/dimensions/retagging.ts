import type { Books } from "../books";
import type { Entry } from "../entries/model";

/** The books with these entries in place of those of the same numbers, which differ only in their tags. */
export function withRetagged(books: Books, retagged: readonly Entry[]): Books {
  if (retagged.length === 0) return books;
  const entries = retagged.reduce((all, entry) => all.set(entry.number - 1, entry), books.entries);
  const origins = [...new Set(retagged.flatMap(({ origin }) => origin ?? []))].reduce(
    (all, origin) => all.update(origin, (made) => made?.map((old) => entries.get(old.number - 1, old))),
    books.origins,
  );
  const earlier = books.retagging;
  const numbers = retagged.map(({ number }) => number);
  return {
    ...books,
    entries,
    origins,
    retagging: { entries: numbers, earlier, count: (earlier?.count ?? 0) + 1 },
  };
}

/** The numbers of the entries whose tags may differ between two versions of the same books. */
export function retaggedBetween(some: Pick<Books, "retagging">, others: Pick<Books, "retagging">): number[] {
  const numbers = new Set<number>();
  let [one, other] = [some.retagging, others.retagging];
  while (one !== other) {
    if ((one?.count ?? 0) < (other?.count ?? 0)) [one, other] = [other, one];
    for (const number of one?.entries ?? []) numbers.add(number);
    one = one?.earlier;
  }
  return [...numbers];
}
