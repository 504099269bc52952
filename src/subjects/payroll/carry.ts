import { BY_ENTRY, whole, type Carry } from "../carry";

export const carry: Carry = {
  // A remittance is checked against what is owed, and that may not have been brought forward yet.
  commands: { runPayroll: whole(), remitPayroll: BY_ENTRY },
};
