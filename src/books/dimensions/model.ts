import type { OrderedMap } from "immutable";

/** A way to divide the books that the user names, such as Location, with its values, such as North and South. */
export interface Dimension {
  readonly name: string;
  /** In the order added. */
  readonly values: readonly string[];
}

/** A line's value of each dimension that it is tagged with, by the dimension's name. */
export type Dimensions = Readonly<Record<string, string>>;

/** What a filter looks at in a line of an entry, a document, a budget or a hold. */
export interface Tags {
  readonly project?: string;
  readonly dimensions?: Dimensions;
}

declare module "../books" {
  interface Books {
    /** By name, in the order added. */
    readonly dimensions: OrderedMap<string, Dimension>;
  }
}
