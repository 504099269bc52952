import type { List } from "immutable";
import type { Books } from "../books";
import type { Company } from "../company/model";
import type { Entry } from "../entries/model";

/** What an entry must share with another of its span to be called alike. Undefined for one that is never compared. */
export type Likeness = (books: Books, entry: Entry) => string | undefined;

/** Names the span of time within which an entry is compared, such as its day. */
export type SpanOf = (entry: Entry) => string;

export const ANY_TIME: SpanOf = () => "";

interface Span {
  /** Those whose likeness hasn't been worked out, since nobody has asked about the span since. */
  readonly unread: Entry[];
  /** For each of the others in turn, the list that it was put in, to take it out again. */
  readonly read: Entry[][];
  readonly byLikeness: Map<string | undefined, Entry[]>;
}

/** Like the ledger, it is a cache that follows whichever version of the books is asked about. */
class LikenessIndex {
  private readonly spans = new Map<string, Span>();
  private readonly indexed: Entry[] = [];

  constructor(
    private readonly likenessOf: Likeness,
    private readonly spanOf: SpanOf,
  ) {}

  entriesLike(books: Books, within: string, likeness: string): readonly Entry[] {
    this.follow(books.entries);
    const span = this.spans.get(within);
    if (!span) return [];
    for (const posted of span.unread.splice(0)) {
      const own = this.likenessOf(books, posted);
      const alike = span.byLikeness.get(own) ?? [];
      span.byLikeness.set(own, alike);
      alike.push(posted);
      span.read.push(alike);
    }
    return span.byLikeness.get(likeness) ?? [];
  }

  private follow(entries: List<Entry>): void {
    for (
      let last = this.indexed.at(-1);
      last && entries.get(last.number - 1) !== last;
      last = this.indexed.at(-1)
    ) {
      this.indexed.pop();
      const span = this.spans.get(this.spanOf(last));
      if (!span?.unread.pop()) span?.read.pop()?.pop();
    }
    for (let entry = entries.get(this.indexed.length); entry; entry = entries.get(this.indexed.length)) {
      const span: Span = this.spans.get(this.spanOf(entry)) ?? {
        unread: [],
        read: [],
        byLikeness: new Map(),
      };
      this.spans.set(this.spanOf(entry), span);
      span.unread.push(entry);
      this.indexed.push(entry);
    }
  }
}

/**
 * Gives a search for the posted entries of a span that have a likeness, oldest first. Its cost doesn't grow with the
 * books. Use what it finds at once, since the next search may change it.
 */
export function indexByLikeness(
  likenessOf: Likeness,
  spanOf: SpanOf,
): (books: Books, within: string, likeness: string) => readonly Entry[] {
  const indexes = new WeakMap<Company, LikenessIndex>();
  return (books, within, likeness) => {
    const index = indexes.get(books.company) ?? new LikenessIndex(likenessOf, spanOf);
    indexes.set(books.company, index);
    return index.entriesLike(books, within, likeness);
  };
}

/** The same search, for the entries that are like a new one and in its span, which is its day unless another is given. */
export function searchByLikeness(
  likenessOf: Likeness,
  spanOf: SpanOf = ({ date }) => date,
): (before: Books, after: Books, entry: Entry) => readonly Entry[] {
  const search = indexByLikeness(likenessOf, spanOf);
  return (before, after, entry) => {
    const likeness = likenessOf(after, entry);
    return likeness === undefined ? [] : search(before, spanOf(entry), likeness);
  };
}
