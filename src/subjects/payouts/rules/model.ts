import type { Payout } from "../../../kernel/payout";

export const PAYOUT_ORIGIN = "payout";

export interface RecordedPayout extends Payout {
  /** By the command's field, so that the platform's next payout can start from them. */
  readonly accounts: Readonly<Record<string, string | undefined>>;
}
