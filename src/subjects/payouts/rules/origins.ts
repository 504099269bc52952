import type { Origins } from "../../../books/entries/origins";
import { PAYOUT_ORIGIN } from "./model";

export const PAYOUT_ORIGINS: Origins = {
  [PAYOUT_ORIGIN]: {
    whyAccountsAreFixed: "belongs to a payout. Reverse it on its own date, and enter it again.",
    whyPartyIsFixed: null,
    wantsReceipt: true,
    mayHideAnAsset: false,
    isScheduled: false,
  },
};
