import { refusal, type Refusal } from "../../../books/refusal";
import { haveOneHolder, isSameKey } from "../rules/holders";
import { labelOfKey, type VerifierKey } from "../rules/keys";
import type { Signatures } from "../rules/model";

/** A replacement makes two keys one person's for good, which would bar a preparer and a reviewer from working together. */
export function checkMayReplace(signatures: Signatures, old: VerifierKey, by: VerifierKey): Refusal[] {
  const isInUse = signatures.made.some(({ signer }) => isSameKey(signer, by));
  if (!isInUse || haveOneHolder(signatures, old, by)) return [];
  const message = `The key ${labelOfKey(by)} has already signed in these books for someone else. Make a new key to replace ${labelOfKey(old)}.`;
  return [refusal("key-in-use", message, "by")];
}
