import type { Books } from "../../books/books";
import type { Stamp } from "../../books/stamp";
import { longDay, type Day } from "../../values/day";
import { awaitsKey } from "../checklist/rules/model";
import { haveOneHolder } from "./rules/holders";
import { labelOfKey } from "./rules/keys";
import type { Signatures } from "./rules/model";
import { rolesTaken } from "./rules/roles";

export function dayOfStamp({ at }: Stamp): string {
  return longDay(at.slice(0, 10));
}

function replacedKeys({ replacements }: Signatures): string[] {
  return [...replacements].map(
    ({ old, by, reason, stamp }) =>
      `The key ${labelOfKey(old)} was replaced by ${labelOfKey(by)} on ${dayOfStamp(stamp)} (“${reason}”). Anyone who can post can record that, so the new key counts only if you had it from the old one's holder.`,
  );
}

function requirementLifted({ requirements }: Signatures): string[] {
  return [...requirements].flatMap(({ required, reason, stamp }, index) => {
    if (required) return [];
    const next = requirements.get(index + 1);
    const since = next ? `was switched on again on ${dayOfStamp(next.stamp)}` : "is still off";
    return `The requirement that the reviewer's key differ from the preparer's was switched off on ${dayOfStamp(stamp)} (“${reason}”), and ${since}.`;
  });
}

/** Withdrawn sign-offs count too, since withdrawing one would otherwise hide who prepared the figures. */
function selfReviews(signatures: Signatures): string[] {
  const signOffs = rolesTaken(signatures);
  const preparers = signOffs.filter(({ role }) => role === "preparer");
  return signOffs
    .filter(({ role }) => role === "reviewer")
    .filter(({ through, signer }) =>
      preparers.some((each) => each.through === through && haveOneHolder(signatures, each.signer, signer)),
    )
    .map(
      ({ through, signer }) =>
        `The holder of the key ${labelOfKey(signer)} signed the period through ${longDay(through)} both as preparer and as reviewer.`,
    );
}

/** Witness Books refuses to post these, so they were written by other means. */
function signOffsLackingRequiredKey({ checklists }: Books): string[] {
  const inOrder = checklists.work.sortBy((_, through: Day) => through);
  return [...inOrder].flatMap(([through, { signOffs }]) =>
    [...signOffs.filter(awaitsKey)].map(
      ({ role, name }) =>
        `The ${role}'s sign-off through ${longDay(through)}, in the name of ${name}, has no signature though the books required one. It doesn't count.`,
    ),
  );
}

/** What weakens the signatures in these books, a sentence each. Every reader is told. */
export function keyDisclosures(books: Books): string[] {
  const { signatures } = books;
  return [
    ...new Set([
      ...replacedKeys(signatures),
      ...requirementLifted(signatures),
      ...selfReviews(signatures),
      ...signOffsLackingRequiredKey(books),
    ]),
  ];
}
