import type { Books } from "../books";
import { PARTY, PROJECT, UNTAGGED, type Condition, type Filter, type Tags } from "./model";

export { PARTY, PROJECT, type Condition, type Filter } from "./model";
export { filterText, readFilter } from "./filter-text";

declare module "../books" {
  interface Books {
    /** Set only for a filtered report. It travels with the books, so it reaches every query of the index. */
    readonly filter?: Filter;
  }
}

/** What passes both. Undefined when that is everything. */
export function bothFilters(one: Filter | undefined, other: Filter | undefined): Filter | undefined {
  if (!other?.length) return one?.length ? one : undefined;
  return one?.length ? [...one, ...other] : other;
}

/** The books as a report sees them through the filter. Never give a command to them. */
export function narrowedTo(books: Books, filter: Filter | undefined): Books {
  return filter?.length ? { ...books, filter: bothFilters(books.filter, filter) } : books;
}

/** For a report that needs to see whole entries or whole balances beside the filtered ones. */
export function unfiltered(books: Books): Books {
  return books.filter ? { ...books, filter: undefined } : books;
}

/** For a report that knows each party's part better than an entry's shares do, and so sees to those conditions itself. */
export function apartFromParty(books: Books): {
  others: Books;
  passes: (party: string | undefined) => boolean;
} {
  const conditions = books.filter ?? [];
  const own = conditions.filter(({ name }) => name === PARTY);
  const others = conditions.filter(({ name }) => name !== PARTY);
  return { others: narrowedTo(unfiltered(books), others), passes: (party) => matchesFilter(own, { party }) };
}

export function filtersBy(filter: Filter | undefined, name: string): boolean {
  return filter?.some((condition) => condition.name === name) ?? false;
}

/** For a title: "Location: North or South; Class: untagged". */
export function filterInWords(filter: Filter): string {
  const inWords = ({ name, values }: Condition): string =>
    `${name}: ${values.map((value) => value || UNTAGGED).join(" or ")}`;
  return filter.map(inWords).join("; ");
}

/** Tags in today's spelling, with today's name of the party if there is one. */
export interface Filterable extends Tags {
  readonly party?: string;
}

/** "" when there is none. */
export function valueOf({ project, party, dimensions }: Filterable, name: string): string {
  if (name === PROJECT) return project ?? "";
  return (name === PARTY ? party : dimensions?.[name]) ?? "";
}

/** For what is not posted, such as a budget's cell. A posted line may pass in part, so ask `partsPassing` of it. */
export function matchesFilter(filter: Filter | undefined, tags: Filterable): boolean {
  return (filter ?? []).every(({ name, values }) => values.includes(valueOf(tags, name)));
}
