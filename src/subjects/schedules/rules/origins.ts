import type { Allowances } from "../../../books/entries/origins";
import type { ScheduleEntryKind } from "./model";

const FROM_A_SCHEDULE: Allowances = {
  whyAccountsAreFixed: "belongs to a schedule. Cancel the schedule, and add it again with the right account.",
  whyPartyIsFixed: null,
  wantsReceipt: false,
  mayHideAnAsset: false,
  isScheduled: false,
};

export const SCHEDULE_ORIGINS: Record<`${ScheduleEntryKind}:`, Allowances> = {
  "schedule:": { ...FROM_A_SCHEDULE, isScheduled: true },
  "schedule-true-up:": FROM_A_SCHEDULE,
  "schedule-remainder:": FROM_A_SCHEDULE,
};
