import type { List } from "immutable";

/** One import: a run of entries that came in together, and can be taken out together. */
export interface Import {
  /** From 1, in the order made. */
  readonly number: number;
  /** The file or sheet that it came from. */
  readonly name: string;
  /** The numbers of its first and last entries. */
  readonly first: number;
  readonly last: number;
  /** The accounts that the user picked for the source's own, which the next import picks again. */
  readonly matches: readonly { readonly source: string; readonly account: string }[];
  readonly isUndone: boolean;
}

declare module "../../../books/books" {
  interface Books {
    readonly imports: List<Import>;
  }
}
