import { extendsNote, readBooksNote, type BooksNote } from "../../../journal/books-note";
import type { Delivery } from "../delivery";
import type { Finding } from "../findings";
import { coverAmong } from "../package-list";
import { stampedIn } from "../remake";
import type { PackageMade, Witness } from "../witness";
import { auditEnclosed, type Signable } from "./enclosed";

/** A signed note that the reader gave. Its checkpoint is compared like any other. */
export interface NoteWitness extends Witness {
  readonly note: BooksNote;
}

/** All that one workbook has of signatures, whoever reads it. Those in its Journal are in its books. */
export interface SignedFile extends Signable {
  /** The notes that came with a package, and those that the reader gave. The Journal extends each. */
  readonly packageNotes: readonly BooksNote[];
  readonly givenNotes: readonly BooksNote[];
  /** What is wrong with the notes that came with it. */
  readonly problems: readonly Finding[];
}

/** Throws Refused. */
export function noteWitness(text: string): NoteWitness {
  const note = readBooksNote(text);
  return { checkpoint: note.checkpoint, packageTo: note.packageTo, note };
}

function coverOf({ sheets }: Delivery): PackageMade | undefined {
  const { checkpoint, to } = coverAmong(stampedIn(sheets))?.derivation ?? {};
  return checkpoint && to ? { checkpoint, to } : undefined;
}

export function signedFileOf(
  delivery: Delivery,
  { tip, rows }: Pick<Signable, "tip" | "rows">,
  witnesses: readonly (Witness | NoteWitness)[],
): SignedFile {
  const workbook = { tip, rows, cover: coverOf(delivery) };
  const givenNotes = witnesses
    .flatMap((witness) => ("note" in witness ? witness.note : []))
    .filter((note) => extendsNote(workbook, note));
  return { ...workbook, ...auditEnclosed(delivery, workbook), givenNotes };
}
