import type { Books } from "../books/books";
import { filterInWords, filterText, PROJECT, readFilter, type Filter } from "../books/dimensions/filter";
import type { Scope } from "../books/ledger/queries";
import { Refused } from "../books/refusal";
import { cleanText, shorten } from "../values/text";
import { optionalText } from "./arguments";

/** The part of a scope that isn't its dates. */
export type Narrowing = Pick<Scope, "project" | "filter">;

/** Reads a `filter` argument of one cell. A project's id wins, since formulas gave one there before there were filters. */
export function narrowingOf(books: Books, given: unknown): Narrowing {
  const text = optionalText(given, "filter");
  if (text === undefined) return {};
  if (books.projects.has(text)) return { project: text };
  if (!text.includes("=")) {
    const message = `There is no project “${shorten(text, 60)}”. Check its id, or write a filter like Location=North.`;
    throw new Refused("unknown-project", message);
  }
  return { filter: readFilter(books, cleanText(text)) };
}

/** The project and the filter as one filter. Empty when every line counts. */
function asFilter({ project, filter = [] }: Narrowing): Filter {
  return project === undefined ? filter : [{ name: PROJECT, values: [project] }, ...filter];
}

/** A `filter` argument as a report's `where`. */
export function whereOf(books: Books, given: unknown): string | undefined {
  return filterText(asFilter(narrowingOf(books, given))) || undefined;
}

/** Such as "Location: North". Empty when every line counts. */
export function narrowingInWords(narrowing: Narrowing): string {
  return filterInWords(asFilter(narrowing));
}
