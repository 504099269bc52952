import type { Books } from "../../../books/books";
import type { BooksNote } from "../../../journal/books-note";
import { checkpointText, parseCheckpoint } from "../../../journal/checkpoint";
import { movedSince } from "../../../subjects/checklist/rules/lapse";
import { workOn, type Signer } from "../../../subjects/checklist/rules/model";
import type { VerifierKey } from "../../../subjects/signatures/rules/keys";
import type { Act, Signature } from "../../../subjects/signatures/rules/model";
import { signatureBy } from "../../../subjects/signatures/signed-note";
import type { Day } from "../../../values/day";
import { whyNotOfPackage } from "./enclosed";
import type { SignedFile } from "./evidence";

/** One thing that a key has signed. */
export interface Signing {
  readonly key: VerifierKey;
  readonly of: Act["of"] | "package" | "note";
  readonly through?: Day;
  readonly role?: Signer;
  /** What was signed, as text. */
  readonly checkpoint: string;
  /** How many of the Journal's rows it vouches for. */
  readonly rows: number;
  /** For a record: when by the signer's clock, and the name that was typed. */
  readonly at?: string;
  readonly typedName?: string;
  /** How the record has been undone since. */
  readonly since?: "withdrawn" | "lapsed" | "unlocked";
}

function undoingOf(books: Books, { act, place, event = 0 }: Signature): Signing["since"] {
  if (act.of === "signOff") {
    const { signOffs } = workOn(books.checklists, act.through);
    const signOff = signOffs.find(({ signature }) => signature?.after === place.after);
    if (!signOff) return "withdrawn";
    return movedSince(books, act.through, signOff).length > 0 ? "lapsed" : undefined;
  }
  if (act.of !== "lock") return undefined;
  const later = books.periods.history.slice(event);
  const wasReopened = later.some(({ action, through = "" }) => action === "unlock" && through < act.through);
  return wasReopened ? "unlocked" : undefined;
}

function ofRecord(books: Books, signature: Signature): Signing {
  const { act, signer, place, typedName } = signature;
  // The signature's own row is fixed by what it signs.
  const rows = (parseCheckpoint(place.after)?.rows ?? 0) + 1;
  const since = undoingOf(books, signature);
  return { key: signer, ...act, checkpoint: place.after, rows, at: place.at, typedName, since };
}

function ofNote(note: BooksNote, { cover }: SignedFile, accepted: readonly VerifierKey[]): Signing[] {
  const { checkpoint, packageTo, signer } = note;
  const keys = new Set([
    ...(signer ? [signer] : []),
    ...accepted.filter((key) => signatureBy(note, key) === "valid"),
  ]);
  // The note of an earlier package is a witness of the Journal, and vouches for none of these sheets.
  const isOfThisPackage = packageTo && !whyNotOfPackage({ checkpoint, packageTo }, cover);
  return [...keys].map((key) => ({
    key,
    of: isOfThisPackage ? "package" : "note",
    through: packageTo,
    checkpoint: checkpointText(checkpoint),
    rows: checkpoint.rows,
  }));
}

/** A note that is given and is also in the package counts once. */
export function notesOf({ packageNotes, givenNotes }: SignedFile): BooksNote[] {
  return [
    ...packageNotes.filter(({ text }) => givenNotes.every((given) => given.text !== text)),
    ...givenNotes,
  ];
}

/** In the order of the Journal. A note that doesn't give its key can be checked only with an accepted one. */
export function signingsIn(file: SignedFile, accepted: readonly VerifierKey[]): Signing[] {
  const { books } = file.tip;
  return [
    ...books.signatures.made.map((signature) => ofRecord(books, signature)),
    ...notesOf(file).flatMap((note) => ofNote(note, file, accepted)),
  ].sort((a, b) => a.rows - b.rows);
}

/** The sign-offs among them that have lapsed or were withdrawn, with none of `others` standing in their place. */
export function undoneSignOffs(signings: readonly Signing[], others = signings): Signing[] {
  const isMadeGood = ({ through, role }: Signing): boolean =>
    others.some((other) => other.role === role && other.through === through && !other.since);
  return signings.filter((each) => each.of === "signOff" && each.since && !isMadeGood(each));
}
