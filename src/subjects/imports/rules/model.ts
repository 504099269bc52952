import type { List } from "immutable";

/**
 * What an entry was called in its source: the id, the type, and a short digest of the payee or customer, so
 * that the mark names nobody. Its number is the entry's reference. What the source lacks is "".
 */
export type SourceMark = readonly [id: string, type: string, name: string];

/** The numbers of the first and the last of some entries that follow one another. */
export type Run = readonly [first: number, last: number];

/** One import: a run of entries that came in together, and can be taken out together. */
export interface Import {
  /** From 1, in the order made. */
  readonly number: number;
  /** The file or sheet that it came from. */
  readonly name: string;
  /** That of its record. In format 1 it says nothing of its source, and its file's memos were read less fully. */
  readonly format: number;
  /** The numbers of its first and last entries. If it posted none, the last is before the first. */
  readonly first: number;
  readonly last: number;
  /** The accounts that the source's own went to, where their codes don't say so. The next import follows them. */
  readonly matches: readonly { readonly source: string; readonly account: string }[];
  /** One for each of its entries, or none at all. */
  readonly sources: readonly SourceMark[];
  /** The entries of earlier imports that its file had too. */
  readonly repeats: readonly Run[];
  /**
   * The entries that the source had changed or deleted: those that it reversed, with their reclassifications,
   * and those that an earlier import had.
   */
  readonly reversed: readonly number[];
  /** Digests of the source's changes and closing entries that the user kept out, so that the next import needn't ask. */
  readonly declined: readonly string[];
  readonly isUndone: boolean;
}

declare module "../../../books/books" {
  interface Books {
    readonly imports: List<Import>;
  }
}

export function runsOf(numbers: readonly number[]): Run[] {
  const runs: [number, number][] = [];
  for (const number of [...new Set(numbers)].sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  return runs;
}

export function numbersIn(runs: readonly Run[]): number[] {
  return runs.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => first + at));
}

/** The numbers of the entries that its file had, whether it posted them or found them in the books. */
export function entriesOfFile({ repeats, first, last }: Import): number[] {
  return numbersIn([...repeats, [first, last]]);
}
