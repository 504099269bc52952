import type { Subject } from "../subject";
import { carry } from "./carry";
import { movementsExplained, noWrongSides, suspenseIsZero } from "./balances";
import { firmItems } from "./firm";
import { checklistSections, unfinishedClose } from "./package";
import { journalVerifies, noDraftsLeft } from "./postings";
import { closeChecklist } from "./report";
import { signOffs } from "./signed";
import { explain, markContra, setMovementThreshold } from "./rules/explanations";
import { signOff, withdrawSignOff } from "./rules/sign-offs";
import { retireChecklistItem, setChecklistItem, tickChecklistItem, untickChecklistItem } from "./rules/tasks";
import { NO_CHECKLISTS } from "./rules/model";

export const checklist = {
  state: { checklists: NO_CHECKLISTS },
  rules: [
    setChecklistItem,
    retireChecklistItem,
    tickChecklistItem,
    untickChecklistItem,
    explain,
    markContra,
    setMovementThreshold,
    signOff,
    withdrawSignOff,
  ],
  reports: [closeChecklist],
  packageSections: [checklistSections],
  coverRemarks: unfinishedClose,
  checklistItems: [
    journalVerifies,
    noDraftsLeft,
    suspenseIsZero,
    noWrongSides,
    movementsExplained,
    firmItems,
    signOffs,
  ],
  carry,
} satisfies Subject;
