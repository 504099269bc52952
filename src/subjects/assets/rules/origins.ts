import type { Allowances } from "../../../books/entries/origins";
import type { AssetEntryKind } from "./model";

const FROM_THE_REGISTER: Allowances = {
  whyAccountsAreFixed: "belongs to an asset. Change the account there, under Fixed assets.",
  whyPartyIsFixed: null,
  wantsReceipt: false,
  mayHideAnAsset: false,
  isScheduled: false,
};

export const ASSET_ORIGINS: Record<`${AssetEntryKind}:`, Allowances> = {
  "depreciation:": { ...FROM_THE_REGISTER, isScheduled: true },
  "depreciation-true-up:": FROM_THE_REGISTER,
  "disposal:": FROM_THE_REGISTER,
  "asset-cost:": FROM_THE_REGISTER,
};
