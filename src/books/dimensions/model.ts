import type { Map, OrderedMap, Set } from "immutable";

/** Every line has these two without their being added. */
export const PROJECT = "Project";
export const PARTY = "Party";

/** What reports call the lines that have no value of a dimension. */
export const UNTAGGED = "untagged";

/** A way to divide the books that the user names, such as Location, with its values, such as North and South. */
export interface Dimension {
  readonly name: string;
  /** Each name that it has ever had, in lower case. */
  readonly spellings: Set<string>;
  /** In the order added, the retired ones too. A value keeps its place when it is renamed. */
  readonly values: readonly string[];
  /** From each name that a value has ever had, in lower case, to its place in `values`. */
  readonly places: Map<string, number>;
  /** The places of the values that new lines no longer take. */
  readonly retired: Set<number>;
  /** When it isn't, new lines take none of its values, and no account requires it. */
  readonly active: boolean;
  /** The codes of the accounts whose lines need a value, as those of their subaccounts do. */
  readonly requiredOn: Set<string>;
}

/** A line's value of each dimension that it is tagged with, by the dimension's name. */
export type Dimensions = Readonly<Record<string, string>>;

/** What a filter looks at in a line of an entry, a document, a budget or a hold. */
export interface Tags {
  readonly project?: string;
  readonly dimensions?: Dimensions;
}

/** A line meets it with any one of the values. "" stands for untagged. */
export interface Condition {
  readonly name: string;
  readonly values: readonly string[];
}

/** A line passes when it meets every condition. */
export type Filter = readonly Condition[];

/** A part of a split line. It has the line's own tags too. */
export interface SplitPart {
  /** A decimal above zero. */
  readonly weight: string;
  readonly dimensions?: Dimensions;
}

/** One command's change to the tags of posted entries. Versions of the books share the earlier ones. */
export interface Retagging {
  readonly entries: readonly number[];
  readonly earlier?: Retagging;
  /** How many there have been, this one included. */
  readonly count: number;
}

declare module "../books" {
  interface Books {
    /** By name, in the order added. */
    readonly dimensions: OrderedMap<string, Dimension>;
    /** The latest. It tells the index which entries are no longer as they were posted. */
    readonly retagging?: Retagging;
  }
}
