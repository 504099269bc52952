import type { Stake } from "../../kernel/members";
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
  /** Where it leaves the running total of what each was given. */
  readonly stakes: readonly Stake[];
}

/** What the core and other subjects need to know of the company's owners. */
export interface Owners {
  /** The present ones, then the former ones. */
  readonly list: (books: Books) => readonly Owner[];
  /** The last day of the latest close into their capital. */
  readonly closedThrough: (books: Books) => Day | undefined;
  readonly close: (books: Books, through: Day) => CloseToOwners;
  readonly withClose: (books: Books, through: Day, stakes: readonly Stake[]) => Books;
}

export const NO_OWNERS: Owners = {
  list: () => [],
  closedThrough: () => undefined,
  close: () => ({ lines: [], stakes: [] }),
  withClose: (books) => books,
};
