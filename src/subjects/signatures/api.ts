// What the pane may use.
export { weaknessOf } from "../passphrase";
export {
  keyFileText,
  lockKey,
  newKey,
  readKeyFile,
  readKeyFiles,
  suggestKeyName,
  unlockKey,
  type KeyFile,
} from "./key-file";
export { replacementOf } from "./rules/holders";
export { labelOfKey, type SigningKey, type VerifierKey } from "./rules/keys";
export { goesWithKey, hasOtherRole, nameToGoWith } from "./signing-names";
