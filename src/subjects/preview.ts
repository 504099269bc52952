import { decideAll, type Batch } from "../books/batch";
import type { Books } from "../books/books";
import { rehearsalOn } from "../books/stamp";
import type { Day } from "../values/day";
import { finish } from "../values/progress";
import type { Command } from "./registry";

/** What the commands would do, for showing before they are posted. With `today`, dates are judged against it too. */
export function preview(books: Books, commands: readonly Command[], today?: Day): Batch {
  return finish(decideAll(books, commands, rehearsalOn(today)));
}
