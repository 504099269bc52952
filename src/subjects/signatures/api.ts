// What the pane may use.
export { weaknessOf } from "../passphrase";
export {
  keyFileText,
  lockKey,
  newKey,
  readKeyFile,
  suggestKeyName,
  unlockKey,
  type KeyFile,
} from "./key-file";
export { isSameKey, replacementOf } from "./rules/holders";
export { labelOfKey, type SigningKey, type VerifierKey } from "./rules/keys";
