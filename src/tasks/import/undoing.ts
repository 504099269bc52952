import type { Books } from "../../books/books";
import { sourceOf } from "../../books/entries/lookup";
import type { Entry } from "../../books/entries/model";
import { isMove } from "../../subjects/reclassification/rules/moves";
import type { Money } from "../../values/money";
import { keyFiguresOf } from "./key-figures";

/** What undoing an import would do, with entries as they were first posted. */
export interface Undoing {
  readonly takenOut: readonly Entry[];
  readonly broughtBack: readonly Entry[];
  readonly figures: readonly { readonly label: string; readonly now: Money; readonly after: Money }[];
}

/** `after` is the books as the undo would leave them. */
export function undoingOf(books: Books, after: Books): Undoing {
  const posted = after.entries.skip(books.entries.size).toArray();
  const sources = posted.filter((entry) => !isMove(entry)).map((entry) => sourceOf(after, entry));
  const now = new Map(keyFiguresOf(books, posted));
  const later = new Map(keyFiguresOf(after, posted));
  const labels = new Set([...now.keys(), ...later.keys()]);
  return {
    takenOut: sources.filter(({ isUndoing }) => isUndoing).map(({ original }) => original),
    broughtBack: sources.filter(({ isUndoing }) => !isUndoing).map(({ original }) => original),
    figures: [...labels].map((label) => ({
      label,
      now: now.get(label) ?? 0n,
      after: later.get(label) ?? 0n,
    })),
  };
}
