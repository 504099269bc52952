import type { Books } from "../../books/books";
import { dayGiven } from "../../books/stamp";
import { clerkNow } from "../../journal/append";
import type { DraftsGrid } from "../../sheets/drafts-sheet";
import type { Cell } from "../../values/cell";
import type { DateSystem } from "../../values/day";
import { finishInSlices } from "../../values/progress";
import { checkDrafts, type Draft } from "./check";
import { groupRows } from "./group";
import { readRows } from "./read";

export { cautionsOf, checkDrafts } from "./check";
export { postingOf } from "./command";

/** The entries in the sheet's cells, each with what the books say of it today. */
export function draftsIn(
  books: Books,
  cells: Cell[][],
  grid: DraftsGrid,
  dateSystem: DateSystem,
): Promise<Draft[]> {
  const { digits } = books.company;
  const entries = groupRows(readRows(cells, grid, dateSystem, digits), digits);
  return finishInSlices(checkDrafts(books, entries, dayGiven(clerkNow("").stamp)));
}
