import type { Books } from "../../../books/books";
import { refusal, type Refusal } from "../../../books/refusal";
import type { Import } from "../rules/model";

/** An import of format 1 doesn't say which of the earlier entries its file had too, so only the user can. */
export function checkUnrecordedOverlap(books: Books, undone: Import): Refusal[] {
  const later = books.imports.findLast(
    ({ number, format, isUndone }) => number > undone.number && format === 1 && !isUndone,
  );
  if (!later) return [];
  const message = `Import ${later.number}, from ${later.name}, was made by an earlier version, which didn't record whether that file had entries of import ${undone.number} too. They would go as well. To go on, confirm it (“evenIfShared”), and then import ${later.name} again to bring back any that it has.`;
  return [refusal("may-be-shared", message, "evenIfShared")];
}
