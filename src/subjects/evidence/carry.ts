import { KEPT, LEFT, whole, type Carrier, type Carry } from "../carry";
import { attachReceipt } from "./rules/commands";

/** A receipt's id is its place among all that were recorded, so one that was removed can't be named again. */
function carryReceipts(carrier: Carrier): void {
  const standing = new Set([...carrier.old.evidence.receipts.values()].flat().map(({ id }) => id));
  carrier.pastOf(attachReceipt.name).forEach((past, index) => {
    const isOnCarriedEntry = [...past.named.values()].every((entry) => carrier.numbers.has(entry));
    if (standing.has(index + 1) && isOnCarriedEntry) carrier.giveWhole(past);
  });
}

export const carry: Carry = {
  commands: {
    setEvidenceThresholds: KEPT,
    flagLargeExpenses: KEPT,
    explainEntry: whole(),
    attachReceipt: LEFT,
    removeReceipt: LEFT,
  },
  finish: carryReceipts,
};
