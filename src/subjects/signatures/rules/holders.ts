import { partsOfKey, type VerifierKey } from "./keys";
import type { Replacement, Signatures } from "./model";
import { areNamesakes } from "./names";

/** One secret can be given several names, and is then still one key. */
export function isSameKey(a: VerifierKey, b: VerifierKey): boolean {
  return partsOfKey(a).material === partsOfKey(b).material;
}

/** The record that retired the key, unless a later one brought the key back. */
export function replacementOf({ replacements }: Signatures, key: VerifierKey): Replacement | undefined {
  const latest = replacements.findLast(({ old, by }) => isSameKey(old, key) || isSameKey(by, key));
  return latest && isSameKey(latest.old, key) ? latest : undefined;
}

/** The key, and all that replaced it or that it replaced, at any remove. */
function lineOf({ replacements }: Signatures, key: VerifierKey): VerifierKey[] {
  const line = new Set([key]);
  // A Set's iterator also visits what is added on the way.
  for (const known of line) {
    for (const { old, by } of replacements) {
      if (isSameKey(old, known) || isSameKey(by, known)) line.add(old).add(by);
    }
  }
  return [...line];
}

/** Whether the books show two keys to be one person's: by the secret, by the name, or by a replacement. */
export function haveOneHolder(signatures: Signatures, a: VerifierKey, b: VerifierKey): boolean {
  const others = lineOf(signatures, b);
  return lineOf(signatures, a).some((key) =>
    others.some((other) => isSameKey(key, other) || areNamesakes(key, other)),
  );
}
