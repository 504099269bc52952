import type { Map } from "immutable";
import type { Payout } from "../../../kernel/payout";

export const PAYOUT_ORIGIN = "payout";

export interface RecordedPayout extends Payout {
  /** By the command's field, so that the platform's next payout can start from them. */
  readonly accounts: Readonly<Record<string, string | undefined>>;
}

declare module "../../../books/books" {
  interface Books {
    /** By the number of the entry. */
    readonly payouts: Map<number, RecordedPayout>;
  }
}
