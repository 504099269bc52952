import { labelOfKey, type VerifierKey } from "../../../subjects/signatures/rules/keys";
import { isNameOfKey } from "../../../subjects/signatures/rules/names";
import { longDay } from "../../../values/day";
import { countOf } from "../../../values/text";
import { type ChainFile, type Signer } from "./signers";
import { trustOf } from "./trust";

/** A rewrite simply leaves the signatures out, so a reader who expects some is told when none is here. */
function noneExpected(
  [oldest]: readonly ChainFile[],
  signers: readonly Signer[],
  expected: readonly VerifierKey[],
): string[] {
  if (trustOf(expected, signers).isMet) return [];
  const none = "No key that you have accepted for this company has signed these books";
  return oldest?.tip.books.rollover.carried
    ? [
        `${none} since they were rolled forward. Earlier signatures are in the retired workbook, so verify the two together.`,
      ]
    : [`${none}. If one should have, they may have been rewritten.`];
}

function strangersNote(
  files: readonly ChainFile[],
  signers: readonly Signer[],
  accepted: readonly VerifierKey[],
): string[] {
  const notes = files.flatMap(({ givenNotes }) => givenNotes);
  return notes.every((note) => trustOf(accepted, signers, note).isMet)
    ? []
    : ["No key that you have accepted has signed the note, so it proves nothing."];
}

function namesake({ name, standing }: Signer): string[] {
  return standing === "namesake"
    ? [`The name ${name} is signed with another key than the one that you accepted.`]
    : [];
}

function inAnothersName({ key, signings }: Signer, accepted: readonly VerifierKey[]): string[] {
  const typed = new Set(signings.flatMap(({ typedName }) => typedName || []));
  return [...typed]
    .filter((name) => !isNameOfKey(name, key) && accepted.some((known) => isNameOfKey(name, known)))
    .map((name) => `A record in the name of ${name} is signed with someone else's key, ${labelOfKey(key)}.`);
}

function datedBack({ name, standing, after: { datedBack, through = "" } }: Signer): string[] {
  if (standing !== "accepted" || datedBack === 0) return [];
  const entries = countOf(datedBack, "entry was", "entries were");
  return [`Since ${name} last signed, ${entries} dated back into the period through ${longDay(through)}.`];
}

/** What a reader who has accepted these keys must see with the headline. */
export function warningsOn(
  files: readonly ChainFile[],
  signers: readonly Signer[],
  accepted: readonly VerifierKey[],
  expected: readonly VerifierKey[],
): string[] {
  if (accepted.length === 0) return [];
  return [
    ...signers.flatMap((signer) => [
      ...namesake(signer),
      ...inAnothersName(signer, accepted),
      ...datedBack(signer),
    ]),
    ...noneExpected(files, signers, expected),
    ...strangersNote(files, signers, accepted),
  ];
}
