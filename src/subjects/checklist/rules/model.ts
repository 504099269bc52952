import { List, Map, OrderedMap, Set } from "immutable";
import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Chart } from "../../../books/chart/model";
import type { Stamp } from "../../../books/stamp";
import type { Versions } from "../../../values/versions";

export const FREQUENCIES = ["month", "quarter", "year"] as const;
export type Frequency = (typeof FREQUENCIES)[number];

/** An account's balance against a cell of the user's own. */
export interface WorkpaperTie {
  readonly account: string;
  readonly sheet: string;
  /** Such as "D12". */
  readonly cell: string;
  readonly tolerance: Money;
  /** The workpaper shows the other sign, as it usually does for accumulated depreciation. */
  readonly oppositeSign: boolean;
}

/** One of the firm's own items. */
export interface Task {
  readonly id: string;
  readonly title: string;
  readonly owner?: string;
  /** A day of the month after the period. */
  readonly dueDay?: number;
  readonly every: Frequency;
  readonly tieOut?: WorkpaperTie;
}

export interface Tick {
  readonly note?: string;
  /** For a tie-out: the terms that it was ticked under, and what the cell held. */
  readonly tied?: { readonly tieOut: WorkpaperTie; readonly workpaper: Money };
  readonly stamp: Stamp;
}

export const TOPICS = ["movement", "side"] as const;
export type Topic = (typeof TOPICS)[number];

export interface Explanation {
  readonly text: string;
  /** The movement, or the balance, that it explained. */
  readonly amount: Money;
  readonly stamp: Stamp;
}

export const SIGNERS = ["preparer", "reviewer"] as const;
export type Signer = (typeof SIGNERS)[number];

/** An account's debits less credits through a period's end. Closing entries are in none of them. */
export interface Covered {
  readonly ever: Money;
  readonly year: Money;
  readonly period: Money;
}

export interface SignOff {
  readonly role: Signer;
  /** As it stood, since an account's type decides where its figures show. */
  readonly chart: Chart;
  /** As typed. */
  readonly name: string;
  readonly note?: string;
  /** How many entries of the period were waiting on Drafts, when the signer's workbook said. */
  readonly drafts?: number;
  /** The items that were open when it was signed. */
  readonly open?: readonly string[];
  /** By account code. An account whose figures are all zero is left out. */
  readonly figures: OrderedMap<string, Covered>;
  readonly lastEntry: number;
  readonly stamp: Stamp;
  /** The books required keys when it was made. */
  readonly needsKey: boolean;
  /** The verifier key that signed it, and the checkpoint that was signed. */
  readonly signature?: { readonly signer: string; readonly after: string };
}

/** A sign-off that needs a key counts only once it is signed. */
export function awaitsKey({ needsKey, signature }: SignOff): boolean {
  return needsKey && !signature;
}

/** What has been recorded of one period's close. */
export interface PeriodWork {
  readonly ticks: Map<string, Tick>;
  readonly explanations: Readonly<Record<Topic, Map<string, Explanation>>>;
  /** Oldest first. Those that were withdrawn are in the Journal, and not here. */
  readonly signOffs: List<SignOff>;
}

export interface Threshold {
  readonly amount: Money;
  readonly percent: number;
}

export interface Checklists {
  /** By id. A retired item's last version is undefined. */
  readonly tasks: OrderedMap<string, Versions<Task | undefined>>;
  /** By the period's last day. */
  readonly work: Map<Day, PeriodWork>;
  /** The accounts that were marked as being in order on either side. */
  readonly contra: Set<string>;
  readonly thresholds: Versions<Threshold>;
  /** Each new sign-off must be signed, and the preparer's and the reviewer's keys must differ. */
  readonly requiresKeys: boolean;
}

export const NO_CHECKLISTS: Checklists = {
  tasks: OrderedMap(),
  work: Map(),
  contra: Set(),
  thresholds: [],
  requiresKeys: false,
};

const NO_WORK: PeriodWork = {
  ticks: Map(),
  explanations: { movement: Map(), side: Map() },
  signOffs: List(),
};

export function workOn({ work }: Checklists, through: Day): PeriodWork {
  return work.get(through, NO_WORK);
}

export function withWork(checklists: Checklists, through: Day, changes: Partial<PeriodWork>): Checklists {
  return {
    ...checklists,
    work: checklists.work.set(through, { ...workOn(checklists, through), ...changes }),
  };
}

declare module "../../../books/books" {
  interface Books {
    readonly checklists: Checklists;
  }
}
