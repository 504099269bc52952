import type { Books } from "../books";
import type { Entry, Line, NewEntry, PostedLine } from "../entries/model";
import type { Refusal } from "../refusal";

/** A subject's say on a posted line as a retag or a split would leave it. */
export type RetagGuard = (books: Books, posted: PostedLine, retagged: Line) => Refusal[];

/** What a filter or a report can divide the books by. */
export interface Division {
  readonly name: string;
  readonly valuesOf: (books: Books) => readonly string[];
  /** The value that the text names, as a filter holds it. */
  readonly find: (books: Books, text: string) => string | undefined;
  readonly whyUnknown: (text: string) => string;
  /** For a value that people know by another name. */
  readonly labelOf?: (books: Books, value: string) => string;
}

/** What a subject has to do with the tags of posted lines. */
export interface Tagging {
  /** Something of its own that works as a dimension. */
  readonly division?: Division;
  readonly guard?: RetagGuard;
  /** Lines whose tags must change with this one's, or one value would be left with an amount that another undid. */
  readonly tiedLines?: (books: Books, posted: PostedLine) => PostedLine[];
  /** Where the user gives tags to an entry that the subject posts by itself. It starts a sentence. */
  readonly howToTag?: (books: Books, entry: NewEntry) => string | undefined;
  /** The earlier line that the entry only moves to another account. */
  readonly movedLine?: (books: Books, entry: NewEntry) => PostedLine | undefined;
}

export interface PartyWeight {
  /** As the party is named today. */
  readonly party: string;
  readonly weight: bigint;
}

/** What a filter needs to know of the parties. */
export interface Parties {
  /** Whom the line was with, and in what proportions. */
  readonly weightsOf: (books: Books, entry: Entry, line: Line) => PartyWeight[];
  /** Whether `weightsOf` is sure to give the same in both versions of the books. */
  readonly agreeIn: (some: Books, others: Books) => boolean;
}

export const WITHOUT_PARTIES: Parties = {
  weightsOf: () => [],
  agreeIn: () => true,
};

export function movedLineOf(books: Books, entry: NewEntry): PostedLine | undefined {
  if (entry.origin === undefined) return undefined;
  return books.rulebook.taggings.flatMap(({ movedLine }) => movedLine?.(books, entry) ?? [])[0];
}
