// Keeps the name in a record and the key that signs it together, where several people share a computer.
import type { Day } from "../../values/day";
import type { Signer } from "../checklist/rules/model";
import { haveOneHolder } from "./rules/holders";
import { partsOfKey, type VerifierKey } from "./rules/keys";
import type { Signatures } from "./rules/model";
import { isNameOfKey } from "./rules/names";
import { rolesTaken } from "./rules/roles";

/** Whether the key's holder has signed the period in the other role. */
export function hasOtherRole(signatures: Signatures, key: VerifierKey, through: Day, role: Signer): boolean {
  return rolesTaken(signatures).some(
    (taken) =>
      taken.through === through && taken.role !== role && haveOneHolder(signatures, taken.signer, key),
  );
}

/** The names in which the key has signed before, but for any that is another key's. */
function namesUsedBy({ made }: Signatures, key: VerifierKey, known: readonly VerifierKey[]): string[] {
  const keys = [...known, ...made.map(({ signer }) => signer)];
  const isAnothers = (name: string): boolean =>
    !isNameOfKey(name, key) && keys.some((other) => isNameOfKey(name, other));
  return [...made]
    .filter(({ signer, typedName }) => signer === key && typedName !== "" && !isAnothers(typedName))
    .map(({ typedName }) => typedName);
}

/** Whether a record in this name needs no question before the key signs it. `known` are the keys at hand. */
export function goesWithKey(
  name: string,
  key: VerifierKey,
  signatures: Signatures,
  known: readonly VerifierKey[],
): boolean {
  return isNameOfKey(name, key) || namesUsedBy(signatures, key, known).includes(name);
}

/** The name to propose for a record that the key signs. */
export function nameToGoWith(
  key: VerifierKey,
  author: string,
  signatures: Signatures,
  known: readonly VerifierKey[],
): string {
  if (goesWithKey(author, key, signatures, known)) return author;
  const { name } = partsOfKey(key);
  return (
    namesUsedBy(signatures, key, known).at(-1) ?? (name.includes("@") ? name : name.replaceAll("-", " "))
  );
}
