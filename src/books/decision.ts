import type { Books } from "./books";
import type { Caution } from "./caution";
import type { BookRecord } from "./record";
import type { Refusal } from "./refusal";

export interface Accepted {
  readonly ok: true;
  readonly books: Books;
  /** Empty when nothing was due, or the command repeats its key. */
  readonly records: readonly BookRecord[];
  readonly key?: string;
  /** Why a new command is probably a mistake. Left out when nothing is in doubt. */
  readonly cautions?: readonly Caution[];
  /** For books of an earlier format: the upgrade, which is written first as a command of its own. */
  readonly upgrade?: Accepted;
}

export interface Rejected {
  readonly ok: false;
  readonly refusals: readonly Refusal[];
}

export type Decision = Accepted | Rejected;
