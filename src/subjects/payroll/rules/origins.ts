import type { Origins } from "../../../books/entries/origins";
import { REMITTANCE_ORIGIN, RUN_ORIGIN } from "./model";

export const PAYROLL_ORIGINS: Origins = {
  [RUN_ORIGIN]: {
    whyAccountsAreFixed: "belongs to a payroll run. Reverse it on its own date, and enter it again.",
    whyPartyIsFixed: null,
    wantsReceipt: true,
    mayHideAnAsset: false,
    isScheduled: false,
  },
  [REMITTANCE_ORIGIN]: {
    whyAccountsAreFixed: null,
    whyPartyIsFixed: null,
    wantsReceipt: false,
    mayHideAnAsset: false,
    isScheduled: false,
  },
};
