import { explain, markContra, setMovementThreshold } from "./rules/explanations";
import { signOff, withdrawSignOff } from "./rules/sign-offs";
import { retireChecklistItem, setChecklistItem, tickChecklistItem, untickChecklistItem } from "./rules/tasks";

export const CHECKLIST = {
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
};
