import type { Books } from "../books/books";
import type { Checkpoint } from "./checkpoint";

/** The end of a Journal: the books that its rows add up to, and where the next row chains on. */
export interface Tip {
  readonly books: Books;
  readonly checkpoint: Checkpoint;
}
