import { KEPT, type Carry, type Treatment } from "../carry";

/** Someone's word on the old workbook's figures, which only they can give again. */
const REVIEW: Treatment = {
  carry(past, carrier) {
    if (String(past.command.through) > carrier.through) carrier.askToRedo(past);
  },
};

export const carry: Carry = {
  commands: {
    setChecklistItem: KEPT,
    retireChecklistItem: KEPT,
    markContra: KEPT,
    setMovementThreshold: KEPT,
    tickChecklistItem: REVIEW,
    untickChecklistItem: REVIEW,
    explain: REVIEW,
    signOff: REVIEW,
    withdrawSignOff: REVIEW,
  },
};
