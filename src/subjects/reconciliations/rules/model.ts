import { List, Map } from "immutable";
import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Stamp } from "../../../books/stamp";

export interface Reconciliation {
  /** The statement's last day. */
  readonly date: Day;
  /** The statement's balance as debits less credits, so what is owed on a card is negative. */
  readonly netDebit: Money;
  /** The last entry that had been posted when it was finished. */
  readonly lastEntry: number;
  readonly stamp: Stamp;
  /** It was made in an earlier workbook. */
  readonly isCarried: boolean;
}

/** One account's reconciliations. One that was undone is in the Journal, and not here. */
export interface Reconciled {
  /** Oldest first. */
  readonly history: List<Reconciliation>;
  /** From a posted line's id to the date of the statement that cleared it. */
  readonly clearedOn: Map<string, Day>;
}

export const NEVER_RECONCILED: Reconciled = { history: List(), clearedOn: Map() };

declare module "../../../books/books" {
  interface Books {
    /** By the code of the account. */
    readonly reconciled: Map<string, Reconciled>;
  }
}
