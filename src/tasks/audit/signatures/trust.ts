import type { BooksNote } from "../../../journal/books-note";
import { labelOfKey, type VerifierKey } from "../../../subjects/signatures/rules/keys";
import { signatureBy } from "../../../subjects/signatures/signed-note";
import type { Signer } from "./signers";

/** Whether the books are signed by a key that the reader goes by. */
export interface Trust {
  readonly isMet: boolean;
  /** A sentence for each of the reader's keys that didn't sign. */
  readonly silent: readonly string[];
}

/**
 * A reader who gives a note asks about that note, and no record in the Journal answers for it. As in a note's
 * own verification, one of the keys is enough.
 */
export function trustOf(keys: readonly VerifierKey[], signers: readonly Signer[], note?: BooksNote): Trust {
  const hasSigned = (key: VerifierKey): boolean =>
    note ? signatureBy(note, key) === "valid" : signers.some((signer) => signer.key === key);
  return {
    isMet: keys.length === 0 || keys.some(hasSigned),
    silent: keys
      .filter((key) => !hasSigned(key))
      .map((key) => `The key ${labelOfKey(key)} didn't sign ${note ? "the note" : "these books"}.`),
  };
}
