import type { Subject } from "../subject";
import { checklistSections, unfinishedClose } from "./package";
import { closeChecklist } from "./report";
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
} satisfies Subject;
