import type { Books } from "../books";
import { matchesFilter } from "./filter";
import { currentTags } from "./lookup";
import type { Tags } from "./model";

/** Whether something that keeps tags of its own, such as an asset, passes the books' filter. */
export function recordPasses(books: Books, { project, dimensions }: Tags): boolean {
  return matchesFilter(books.filter, { project, dimensions: currentTags(books, dimensions) });
}
