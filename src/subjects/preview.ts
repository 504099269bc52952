import { decideAll, type Batch } from "../books/batch";
import type { Books } from "../books/books";
import { REHEARSAL } from "../books/stamp";
import { finish } from "../values/progress";
import type { Command } from "./registry";

/** What the commands would do, for showing before they are posted. */
export function preview(books: Books, commands: readonly Command[]): Batch {
  return finish(decideAll(books, commands, REHEARSAL));
}
