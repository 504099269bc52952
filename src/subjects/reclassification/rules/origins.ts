import type { Origins } from "../../../books/entries/origins";
import { MOVE_ORIGIN } from "./moves";

export const RECLASSIFICATION_ORIGINS: Origins = {
  [MOVE_ORIGIN]: {
    whyAccountsAreFixed: null,
    whyPartyIsFixed: null,
    wantsReceipt: false,
    mayHideAnAsset: true,
    isScheduled: false,
  },
};
