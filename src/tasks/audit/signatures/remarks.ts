import type { Books } from "../../../books/books";
import type { BooksNote } from "../../../journal/books-note";
import { carriedRowCount } from "../../../journal/carried";
import { dayOfStamp } from "../../../subjects/signatures/disclosures";
import { labelOfKey, type VerifierKey } from "../../../subjects/signatures/rules/keys";
import { signatureBy } from "../../../subjects/signatures/signed-note";
import { longDay } from "../../../values/day";
import { notesOf, signingsIn } from "./signings";
import type { SignedFile } from "./evidence";

/** A note is not to be believed if a signature that is in an accepted key's name fails. */
export function forgedSignatures(file: SignedFile, accepted: readonly VerifierKey[]): string[] {
  return accepted
    .filter((key) => notesOf(file).some((note) => signatureBy(note, key) === "invalid"))
    .map(
      (key) =>
        `The note's signature in the name of ${labelOfKey(key)} doesn't hold, so the note was changed or another key made it. Ask for the note again.`,
    );
}

function uncheckable(note: BooksNote, accepted: readonly VerifierKey[]): string[] {
  const known = [...accepted, ...(note.signer ? [note.signer] : [])].map(labelOfKey);
  return note.signatures
    .map(({ name, id }) => `${name}+${id}`)
    .filter((label) => !known.includes(label))
    .map(
      (label) =>
        `The note has a signature in the name of ${label}, which can't be checked without that verifier key.`,
    );
}

function typedOnlySignOffs({ checklists }: Books): string[] {
  return [...checklists.work.sortBy((_, through) => through)].flatMap(([through, { signOffs }]) =>
    [...signOffs]
      .filter(({ signature }) => !signature)
      .map(
        ({ role, name }) =>
          `The ${role}'s sign-off through ${longDay(through)} has only a typed name, ${name}.`,
      ),
  );
}

/** Those that a roll-forward carried were made, and perhaps signed, in the earlier workbook. */
function unsignedLocks({ tip: { books }, rows }: SignedFile): string[] {
  const carried = rows.slice(0, carriedRowCount(rows));
  const firstOwn = carried.filter(({ kind }) =>
    ["lock", "unlock", "close", "carryClose"].includes(kind),
  ).length;
  const signed = new Set(books.signatures.made.map(({ event }) => event));
  return [...books.periods.history].flatMap(({ action, through }, index) =>
    index < firstOwn || signed.has(index) || action === "unlock" || !through
      ? []
      : `The ${action} through ${longDay(through)} isn't signed.`,
  );
}

function unsignedPackage(file: SignedFile, accepted: readonly VerifierKey[]): string[] {
  const isSigned = signingsIn(file, accepted).some(({ of }) => of === "package");
  return file.cover && !isSigned ? ["This package itself isn't signed."] : [];
}

function requirement({ signatures }: Books): string[] {
  const latest = signatures.requirements.last();
  if (!latest?.required) return [];
  return [
    `Since ${dayOfStamp(latest.stamp)}, these books require different keys for the preparer and the reviewer.`,
  ];
}

/** What a reader of signed books should know besides who signed. */
export function remarksOnSignatures(file: SignedFile, accepted: readonly VerifierKey[]): string[] {
  const { books } = file.tip;
  return [
    ...unsignedPackage(file, accepted),
    ...notesOf(file).flatMap((note) => uncheckable(note, accepted)),
    ...requirement(books),
    ...typedOnlySignOffs(books),
    ...unsignedLocks(file),
  ];
}
