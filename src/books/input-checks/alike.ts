import type { List } from "immutable";
import type { Day } from "../../values/day";
import type { Books } from "../books";
import type { Company } from "../company/model";
import type { Entry } from "../entries/model";

/** What an entry must share with another of its day to be called alike. Undefined for one that is never compared. */
export type Likeness = (books: Books, entry: Entry) => string | undefined;

interface DayOfEntries {
  /** Those whose likeness hasn't been worked out, since nobody has asked about the day since. */
  readonly unread: Entry[];
  /** For each of the others in turn, the list that it was put in, to take it out again. */
  readonly read: Entry[][];
  readonly byLikeness: Map<string | undefined, Entry[]>;
}

/** Like the ledger, it is a cache that follows whichever version of the books is asked about. */
class LikenessIndex {
  private readonly days = new Map<Day, DayOfEntries>();
  private readonly indexed: Entry[] = [];

  constructor(private readonly likenessOf: Likeness) {}

  entriesLike(books: Books, entry: Entry, likeness: string): readonly Entry[] {
    this.follow(books.entries);
    const day = this.days.get(entry.date);
    if (!day) return [];
    for (const posted of day.unread.splice(0)) {
      const own = this.likenessOf(books, posted);
      const alike = day.byLikeness.get(own) ?? [];
      day.byLikeness.set(own, alike);
      alike.push(posted);
      day.read.push(alike);
    }
    return day.byLikeness.get(likeness) ?? [];
  }

  private follow(entries: List<Entry>): void {
    for (
      let last = this.indexed.at(-1);
      last && entries.get(last.number - 1) !== last;
      last = this.indexed.at(-1)
    ) {
      this.indexed.pop();
      const day = this.days.get(last.date);
      if (!day?.unread.pop()) day?.read.pop()?.pop();
    }
    for (let entry = entries.get(this.indexed.length); entry; entry = entries.get(this.indexed.length)) {
      const day: DayOfEntries = this.days.get(entry.date) ?? { unread: [], read: [], byLikeness: new Map() };
      this.days.set(entry.date, day);
      day.unread.push(entry);
      this.indexed.push(entry);
    }
  }
}

/**
 * Gives a search for the posted entries of a day that have a likeness, oldest first. Its cost doesn't grow with the
 * books. Use what it finds at once, since the next search may change it.
 */
export function searchByLikeness(
  likenessOf: Likeness,
): (before: Books, after: Books, entry: Entry) => readonly Entry[] {
  const indexes = new WeakMap<Company, LikenessIndex>();
  return (before, after, entry) => {
    const likeness = likenessOf(after, entry);
    if (likeness === undefined) return [];
    const index = indexes.get(before.company) ?? new LikenessIndex(likenessOf);
    indexes.set(before.company, index);
    return index.entriesLike(before, entry, likeness);
  };
}
