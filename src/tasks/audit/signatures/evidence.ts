import { Refused } from "../../../books/refusal";
import { readBooksNote, type BooksNote } from "../../../journal/books-note";
import type { Row } from "../../../journal/row";
import type { Tip } from "../../../journal/tip";
import { NOTE_ROW, noteOnSheet } from "../../../sheets/signature-sheet";
import { longDay, type Day } from "../../../values/day";
import { isSignatureFile } from "../../package/package";
import type { Delivery } from "../delivery";
import type { Finding } from "../findings";
import type { Witness } from "../witness";

/** A signed note that the reader gave. Its checkpoint is compared like any other. */
export interface NoteWitness extends Witness {
  readonly note: BooksNote;
}

interface Journal {
  readonly tip: Tip;
  readonly rows: readonly Row[];
}

/** All that one workbook has of signatures, whoever reads it. Those in its Journal are in its books. */
export interface SignedFile extends Journal {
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

export function extendsNote({ rows }: Pick<Journal, "rows">, { checkpoint }: BooksNote): boolean {
  return rows[checkpoint.rows - 1]?.hash === checkpoint.hash;
}

interface Enclosed extends Pick<Finding, "sheet" | "row" | "isFile"> {
  readonly text: string;
}

function enclosedIn({ sheets, files = new Map<string, Uint8Array>() }: Delivery): Enclosed[] {
  const onSheets = sheets.flatMap((sheet) => {
    const text = noteOnSheet(sheet);
    return text === undefined ? [] : { sheet: sheet.name, row: NOTE_ROW + 1, text };
  });
  const inZip = [...files]
    .filter(([name]) => isSignatureFile(name))
    .map(([name, bytes]) => ({
      sheet: name,
      row: 1,
      isFile: true as const,
      text: new TextDecoder().decode(bytes),
    }));
  return [...onSheets, ...inZip];
}

/** The note, or what is wrong with it. */
function checkEnclosed(text: string, journal: Journal, packageTo: Day | undefined): BooksNote | string {
  const advice = "Ask for the package again.";
  const changed = `The package's signature doesn't hold, so it was changed after it was made. ${advice}`;
  let note: BooksNote;
  try {
    note = readBooksNote(text);
  } catch (error) {
    if (error instanceof Refused) return changed;
    throw error;
  }
  if (!note.signer) return changed;
  if (!extendsNote(journal, note)) {
    return `The package's signature is for other books, or the Journal was rewritten after it was signed. ${advice}`;
  }
  if (packageTo && note.packageTo && note.packageTo !== packageTo) {
    return `The signature is for a package to ${longDay(note.packageTo)}, and this one is to ${longDay(packageTo)}. ${advice}`;
  }
  return note;
}

export function signedFileOf(
  delivery: Delivery,
  journal: Journal,
  witnesses: readonly (Witness | NoteWitness)[],
  packageTo?: Day,
): SignedFile {
  const problems: Finding[] = [];
  // The zip and its workbook hold the same note.
  const byText = new Map<string, BooksNote>();
  for (const { text, ...place } of enclosedIn(delivery)) {
    const checked = checkEnclosed(text, journal, packageTo);
    if (typeof checked === "string") problems.push({ ...place, message: checked });
    else byText.set(checked.text, checked);
  }
  const givenNotes = witnesses
    .flatMap((witness) => ("note" in witness ? witness.note : []))
    .filter((note) => extendsNote(journal, note));
  return { ...journal, packageNotes: [...byText.values()], givenNotes, problems };
}
