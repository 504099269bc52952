import type { Day } from "../../values/day";
import type { Books } from "../books";
import type { Line } from "../entries/model";

export interface Owner {
  readonly name: string;
  /** Every equity account that has been theirs. */
  readonly equity: readonly string[];
}

export interface CloseToOwners {
  /** Of the closing entry. */
  readonly lines: readonly Line[];
  /** Notes the close, once that entry is posted. */
  readonly apply: (books: Books) => Books;
}

/** What the core and other subjects need to know of the company's owners. */
export interface Owners {
  /** The present ones, then the former ones. */
  readonly list: (books: Books) => readonly Owner[];
  /** The last day of the latest close into their capital. */
  readonly closedThrough: (books: Books) => Day | undefined;
  readonly close: (books: Books, through: Day) => CloseToOwners;
}

export const NO_OWNERS: Owners = {
  list: () => [],
  closedThrough: () => undefined,
  close: () => ({ lines: [], apply: (books) => books }),
};
