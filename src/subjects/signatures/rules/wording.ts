import { wording } from "../../../books/wording";
import { labelOfKey, type VerifierKey } from "./keys";
import type { Act, Replacement, RequirementChange, RoleTaken } from "./model";

export const signed = wording(({ act, signer }: { act: Act; signer: VerifierKey }, spell) => {
  const key = `The key ${labelOfKey(signer)}`;
  if (act.of === "replaceKey") return `${key} signed the record that names it as a replacement`;
  const what = act.of === "signOff" ? `${act.role}'s sign-off` : act.of;
  return `${key} signed the ${what} through ${spell.day(act.through)}`;
});

export const signerCarried = wording(
  ({ through, role, signer }: RoleTaken, spell) =>
    `An earlier workbook has the signature of ${labelOfKey(signer)} as ${role} through ${spell.day(through)}`,
);

export const keyReplaced = wording(
  ({ old, by, reason }: Omit<Replacement, "stamp">) =>
    `Replaced the key ${labelOfKey(old)} by ${labelOfKey(by)}: ${reason}`,
);

export const requirementChanged = wording(({ required, reason }: Omit<RequirementChange, "stamp">, spell) => {
  const rule = required
    ? "Sign-offs must be signed, with different keys for the preparer and the reviewer"
    : "Sign-offs no longer need keys";
  return rule + spell.remark(reason);
});
