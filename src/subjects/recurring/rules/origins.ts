import type { Allowances, Origins } from "../../../books/entries/origins";
import { ACCRUAL_ORIGIN, RECURRING_ORIGIN } from "./model";

const FROM_A_TEMPLATE: Allowances = {
  whyAccountsAreFixed: null,
  whyPartyIsFixed: null,
  wantsReceipt: false,
  mayHideAnAsset: false,
  isScheduled: false,
};

export const RECURRING_ORIGINS: Origins = {
  [RECURRING_ORIGIN]: { ...FROM_A_TEMPLATE, isScheduled: true },
  [ACCRUAL_ORIGIN]: FROM_A_TEMPLATE,
};
