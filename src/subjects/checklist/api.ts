// What the pane may use.
export {
  checklistOf,
  inWords,
  leftOpen,
  periodState,
  progressOf,
  type Checklist,
  type ChecklistSection,
} from "./checklist";
export { draftsThrough } from "./postings";
export { closeChecklist, STATUS_WORDS } from "./report";
export { thresholdOn } from "./rules/figures";
export { lateEntries, latestSignOff, movedSince, type Moved } from "./rules/lapse";
export {
  FREQUENCIES,
  workOn,
  type Frequency,
  type Signer,
  type SignOff,
  type Task,
  type Topic,
} from "./rules/model";
export { periodEnd, periodEnds, periodName, periodStart } from "./rules/period";
export { tasksInForce, tickOf } from "./rules/tasks";
export { SIGNER_NAMES } from "./signed";
