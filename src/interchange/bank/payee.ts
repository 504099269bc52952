import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export const wordsOf = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

/** Words that say how the money moved, and not to whom. Recorded keys hold digests without them, so the list stays as it is. */
const MEANS = wordsOf(
  `ach atm auth authorized card check checkcard cheque chk co credit debit deposit id mobile no of on online paid
  payment pos ppd purchase recurring ref the to transfer web withdrawal`,
);

/** A description without the dates, store numbers and codes that change from one month to the next. */
export function payeeWords(description: string): string[] {
  const words = description.toLowerCase().split(/[^\p{L}\p{N}]+/u);
  return words.filter((word) => word.length > 1 && !/\d/.test(word) && !MEANS.has(word));
}

export function payeeDigest(description: string): string {
  return bytesToHex(sha256(utf8ToBytes(payeeWords(description).join(" ")))).slice(0, 8);
}

/** The digest of "CHECK 1042", "Deposit" and whatever else names nobody. */
export const NO_PAYEE = payeeDigest("");
