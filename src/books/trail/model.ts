import { List } from "immutable";
import { FIRST_DAY, laterOf, type Day } from "../../values/day";
import type { Money } from "../../values/money";
import type { Books } from "../books";
import type { Entry } from "../entries/model";
import { frozenThrough } from "../periods/model";
import type { Stamp } from "../stamp";

/** What one command did. */
export interface Step {
  readonly before: Books;
  readonly after: Books;
  /** Those that it posted. */
  readonly entries: readonly Entry[];
}

/** Where a command may have changed figures. It only saves looking elsewhere, so too wide a reach does no harm. */
export interface Reach {
  readonly from: Day;
  /** By name. Without it, any report. */
  readonly reports?: readonly string[];
  /** By code, when it changes figures only by way of the postings to these. */
  readonly accounts?: readonly string[];
}

export const ANYWHERE: Reach = { from: FIRST_DAY };

export function onAnyDayOf(...reports: string[]): Reach {
  return { from: FIRST_DAY, reports };
}

/** A subject's say on where a command may have changed figures, other than by the dates of its entries. */
export type Reaching = (step: Step) => Reach | undefined;

/** A name that an account had, until it was renamed after so many locks, unlocks and closes. */
export interface FormerName {
  readonly code: string;
  readonly name: string;
  readonly events: number;
}

export interface Renaming {
  readonly code: string;
  /** The account's name at the last lock, unlock or close. */
  readonly knownAs: string;
  /** The code of another account whose name the new one is, or was. A reader could take one's figure for the other's. */
  readonly namesake?: string;
}

/** A command that may have changed the figures of earlier days, or a run of postings to days that had been locked. */
export interface Change {
  readonly before: Books;
  readonly after: Books;
  readonly reaches: readonly Reach[];
  readonly stamp: Stamp;
  /** Of the command's own record, if it has one. */
  readonly sentence?: string;
  readonly reason?: string;
  /** The numbers of the entries that made the change, if no other record did. */
  readonly entries: List<number>;
  /** Only the dates of its entries reach back, which an unlock allowed. */
  readonly isPosting: boolean;
  readonly renamed?: Renaming;
}

export interface RestatedFigure {
  /** The name of its report. */
  readonly report: string;
  readonly label: string;
  readonly before: Money;
  /** Undefined when the report can no longer be made, and the same as before when only the label changed. */
  readonly after?: Money;
}

export interface RestatedPeriod {
  readonly from: Day;
  readonly to: Day;
  /** The totals first. */
  readonly figures: readonly RestatedFigure[];
}

/** A change that did alter figures, as it is disclosed. */
export interface Restatement {
  /** A sentence for each record that made it. */
  readonly what: readonly string[];
  /** Of the posting that `what` ends with. It isn't carried forward, where it could never be removed. */
  readonly memo?: string;
  readonly reason?: string;
  readonly stamp: Stamp;
  readonly periods: readonly RestatedPeriod[];
}

/**
 * The books on either side of each change that may restate. Replay only keeps them, which costs next to nothing
 * since versions share their structure, and no rule reads them. Reports find out what each one changed.
 */
export interface Trail {
  readonly changes: List<Change>;
  /** Days that were locked and are open again, with the reason for the last unlock. */
  readonly reopened?: { readonly through: Day; readonly reason?: string };
  readonly formerNames: List<FormerName>;
  /** What earlier workbooks disclosed, whose figures these books can't work out again. */
  readonly carried: readonly Restatement[];
}

export const NO_TRAIL: Trail = { changes: List(), formerNames: List(), carried: [] };

declare module "../books" {
  interface Books {
    readonly trail: Trail;
  }
}

/** The last day that is locked or closed, or was until an unlock. Someone may be relying on its figures. */
export function reliedOnThrough({ periods, trail }: Books): Day | undefined {
  return laterOf(frozenThrough(periods) ?? "", trail.reopened?.through ?? "") || undefined;
}
