import type { Books } from "../books/books";
import { NO_BOOKS } from "../subjects/registry";
import { GENESIS } from "./chain";
import type { Checkpoint } from "./checkpoint";

/** The end of a Journal: the books that its rows add up to, and where the next row chains on. */
export interface Tip {
  readonly books: Books;
  readonly checkpoint: Checkpoint;
}

export const EMPTY_TIP: Tip = { books: NO_BOOKS, checkpoint: { rows: 0, hash: GENESIS } };
