import type { Posting } from "../../kernel/entry";
import type { Day } from "../../values/day";
import type { SplitPart, Tags } from "../dimensions/model";
import type { Dealing } from "./dealing";
import type { Stamp } from "../stamp";

/** What a line was in another currency, as decimals. */
export interface Foreign {
  readonly amount: string;
  readonly currency: string;
  readonly rate: string;
}

export interface Line extends Posting, Tags {
  readonly memo?: string;
  readonly foreign?: Foreign;
  /** How it is divided among values. Its own `dimensions` are then those of all its parts: see `partsOfLine`. */
  readonly split?: readonly SplitPart[];
}

/** An entry before it is posted. Fields with no Journal column go in the Data cell, so JSON must hold them. */
export interface NewEntry extends Dealing {
  readonly date: Day;
  readonly memo: string;
  readonly lines: readonly Line[];
  readonly ref?: string;
  readonly adjusting?: boolean;
  /** Balances brought forward, which are never a cash flow or a contribution. */
  readonly opening?: boolean;
  readonly closing?: boolean;
  /** The number of the entry that this one undoes. */
  readonly reverses?: number;
  /** The number of the reversed entry that this one replaces. */
  readonly corrects?: number;
  /** The id of the hold that it releases. */
  readonly hold?: string;
  /** What made the entry, such as "asset:van", when it wasn't `post`. A reversal keeps its original's. */
  readonly origin?: string;
}

export interface Entry extends NewEntry {
  /** From 1, in the order posted. */
  readonly number: number;
  readonly stamp: Stamp;
}

export interface PostedLine {
  readonly entry: Entry;
  readonly line: Line;
  /** The line's place in its entry, from 0. */
  readonly index: number;
}

export const ENTRY_KINDS = ["closing", "reversal", "opening", "adjusting", "entry"] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export function kindOf(entry: NewEntry): EntryKind {
  if (entry.closing) return "closing";
  if (entry.reverses !== undefined) return "reversal";
  if (entry.opening) return "opening";
  return entry.adjusting ? "adjusting" : "entry";
}
