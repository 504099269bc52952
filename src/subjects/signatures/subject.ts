import type { Subject } from "../subject";
import { carry } from "./carry";
import { keyDisclosures } from "./disclosures";
import { replaceKey, requireDifferentKeys } from "./rules/key-records";
import { NO_SIGNATURES } from "./rules/model";
import { carrySigner } from "./rules/roles";
import { sign } from "./rules/sign";

export const signatures = {
  state: { signatures: NO_SIGNATURES },
  rules: [sign, replaceKey, requireDifferentKeys, carrySigner],
  coverRemarks: keyDisclosures,
  carry,
  isUsed: (books) => books.signatures !== NO_SIGNATURES,
} satisfies Subject;
