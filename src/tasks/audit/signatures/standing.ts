import { replacementOf } from "../../../subjects/signatures/rules/holders";
import type { VerifierKey } from "../../../subjects/signatures/rules/keys";
import type { Replacement } from "../../../subjects/signatures/rules/model";
import { areNamesakes } from "../../../subjects/signatures/rules/names";
import type { SignedFile } from "./evidence";

/** What a key is to one reader. */
export interface Standing {
  /**
   * A "replaced" key isn't accepted, but an accepted one signed the record of taking its place. A "namesake" has
   * no such word for it, and has the name of a key that is accepted.
   */
  readonly standing: "accepted" | "replaced" | "unknown" | "namesake";
  /** The key that the books name as its replacement, and when by the clock of whoever recorded that. */
  readonly successor?: { readonly key: VerifierKey; readonly at: string; readonly isAccepted: boolean };
}

/** A forger could name an accepted key as the successor of their own, but couldn't sign for it. */
function signedReplacements({ tip }: SignedFile): Replacement[] {
  const { made, replacements } = tip.books.signatures;
  return [...made].flatMap(({ replacement }) =>
    replacement === undefined ? [] : (replacements.get(replacement) ?? []),
  );
}

function predecessorsOf(accepted: readonly VerifierKey[], files: readonly SignedFile[]): Set<VerifierKey> {
  const replacements = files.flatMap(signedReplacements);
  const line = new Set(accepted);
  // A Set's iterator also visits what is added on the way.
  for (const key of line) for (const { old, by } of replacements) if (by === key) line.add(old);
  return line;
}

function kindOf(
  key: VerifierKey,
  files: readonly SignedFile[],
  accepted: readonly VerifierKey[],
): Standing["standing"] {
  if (accepted.includes(key)) return "accepted";
  if (predecessorsOf(accepted, files).has(key)) return "replaced";
  return accepted.some((known) => areNamesakes(key, known)) ? "namesake" : "unknown";
}

/** The oldest file comes first. */
export function standingOf(
  key: VerifierKey,
  files: readonly SignedFile[],
  accepted: readonly VerifierKey[],
): Standing {
  const latest = files.at(-1);
  const record = latest && replacementOf(latest.tip.books.signatures, key);
  return {
    standing: kindOf(key, files, accepted),
    successor: record && { key: record.by, at: record.stamp.at, isAccepted: accepted.includes(record.by) },
  };
}
