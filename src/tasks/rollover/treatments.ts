/** What becomes of each command when the books are rolled forward. A test fails when one is missing. */
const COMMANDS = {
  /** Set-up, given again as it was. */
  kept: [
    "addAccount",
    "renameAccount",
    "updateAccount",
    "assignRole",
    "lock",
    "unlock",
    "setMembers",
    "setMemberYearToDate",
    "addParty",
    "updateParty",
    "addMethod",
    "updateMethod",
    "decide1099",
    "recordW9",
    "withdrawW9",
    "set1099Threshold",
    "setPayeeYearToDate",
    "addProject",
    "updateProject",
    "rememberBankFile",
    "setEvidenceThresholds",
    "flagLargeExpenses",
    "setChecklistItem",
    "retireChecklistItem",
    "markContra",
    "setMovementThreshold",
    "addRecurring",
  ],
  /** Given again whole, if what it is about is carried. */
  document: [
    "invoice",
    "bill",
    "creditNote",
    "vendorCredit",
    "pay",
    "writeOff",
    "applyCredit",
    "unlistOpenItem",
  ],
  asset: [
    "addAsset",
    "amendAsset",
    "retagAsset",
    "removeAsset",
    "dispose",
    "undoDisposal",
    "correctDisposal",
  ],
  schedule: ["addSchedule", "cancelSchedule", "resumeSchedule"],
  entries: ["post", "runPayroll", "recordPayout", "setParties", "explainEntry"],
  /** Its entries are carried one by one, as each is needed. */
  apart: [
    "reverse",
    "depreciate",
    "runSchedules",
    "accrue",
    "undoAccrual",
    "reclassify",
    "mergeAccount",
    "remitPayroll",
    "undoImport",
    "carryEntry",
  ],
  /** Each has its own handling in carry.ts. */
  special: [
    "create",
    "close",
    "carryClose",
    "listOpenItems",
    "recordImport",
    "runRecurring",
    "skipRecurring",
    "changeRecurring",
    "stopRecurring",
  ],
  /** Carried as they stand at the end, by standing.ts. */
  standing: [
    "reconcile",
    "undoReconciliation",
    "matchBankLines",
    "unmatchBankLine",
    "attachReceipt",
    "removeReceipt",
  ],
  /** Someone's word on the old workbook's figures, which only they can give again. */
  review: ["tickChecklistItem", "untickChecklistItem", "explain", "signOff", "withdrawSignOff"],
  /** About the old Journal itself. */
  left: ["upgrade", "recordRepair", "recordContinuation", "redact", "retire", "beginCarry", "finishCarry"],
};

export const TREATMENTS: ReadonlyMap<string, string> = new Map(
  Object.entries(COMMANDS).flatMap(([treatment, names]) => names.map((name) => [name, treatment])),
);
