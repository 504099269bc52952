import { Refused } from "../books/refusal";
import { replacementOf } from "../subjects/signatures/rules/holders";
import {
  isVerifierKey,
  labelOfKey,
  type SigningKey,
  type VerifierKey,
} from "../subjects/signatures/rules/keys";
import { parseNote, signatureBy, signNote, type SignedNote } from "../subjects/signatures/signed-note";
import { isDay, type Day } from "../values/day";
import { printable } from "../values/text";
import { checkpointText, parseCheckpoint, type Checkpoint } from "./checkpoint";
import type { Row } from "./row";
import type { Tip } from "./tip";

const HEADING = "Witness Books checkpoint";
const PACKAGE = "Package to: ";
const KEY = "Key: ";

/** A signed note of which one line is a checkpoint. */
export interface BooksNote extends SignedNote {
  readonly checkpoint: Checkpoint;
  /** The last day of the package that it was signed for, if it was for one. */
  readonly packageTo?: Day;
  /** The key that the note gives as its signer, which did sign it. That says nothing of whose key it is. */
  readonly signer?: VerifierKey;
}

export type PackageNote = Required<BooksNote>;

function textOf(checkpoint: Checkpoint, company: string, key: VerifierKey, packageTo?: Day): string {
  const lines = [
    HEADING,
    checkpointText(checkpoint),
    `Company: ${printable(company).trim()}`,
    ...(packageTo ? [PACKAGE + packageTo] : []),
    KEY + key,
  ];
  return lines.map((line) => `${line}\n`).join("");
}

/** Signs the Journal as it stands, and records nothing in it. Throws Refused. */
export function writeBooksNote({ books, checkpoint }: Tip, key: SigningKey, packageTo?: Day): string {
  const replacement = replacementOf(books.signatures, key.verifier);
  if (replacement) {
    const message = `These books record that the key ${labelOfKey(key.verifier)} was replaced by ${labelOfKey(replacement.by)}. Sign with that key.`;
    throw new Refused("key-replaced", message);
  }
  return signNote(textOf(checkpoint, books.company.name, key.verifier, packageTo), key);
}

/** Whether it is a package's note just as `writeBooksNote` makes one for that company, with no word more. */
export function isPackageNote(note: BooksNote, company: string): note is PackageNote {
  const { text, signatures, checkpoint, signer, packageTo } = note;
  if (!signer || !packageTo) return false;
  return signatures.length === 1 && text === textOf(checkpoint, company, signer, packageTo);
}

function checkpointIn(lines: readonly string[]): Checkpoint {
  const [checkpoint, another] = lines.flatMap((line) => {
    const found = parseCheckpoint(line);
    return found && checkpointText(found) === line ? found : [];
  });
  if (checkpoint && !another) return checkpoint;
  const message = `This note has ${checkpoint ? "more than one" : "no"} line that is a checkpoint, so it doesn't say which books were signed. Ask for the note again.`;
  throw new Refused("bad-note", message);
}

/** Throws Refused, also when the note was changed after the key that it gives signed it. */
export function readBooksNote(saved: string): BooksNote {
  const note = parseNote(saved);
  const lines = note.text.split("\n");
  const checkpoint = checkpointIn(lines);
  // Another program's note may use these labels for something else.
  if (lines[0] !== HEADING) return { ...note, checkpoint };
  const after = (label: string): string =>
    lines.find((line) => line.startsWith(label))?.slice(label.length) ?? "";
  const [packageTo, key] = [after(PACKAGE), after(KEY)];
  const signature = isVerifierKey(key) ? signatureBy(note, key) : "absent";
  if (signature === "invalid") {
    throw new Refused("bad-signature", "This note was changed after it was signed. Ask for the note again.");
  }
  return {
    ...note,
    checkpoint,
    packageTo: isDay(packageTo) ? packageTo : undefined,
    signer: signature === "valid" ? key : undefined,
  };
}

export function extendsNote({ rows }: { readonly rows: readonly Row[] }, { checkpoint }: BooksNote): boolean {
  return rows[checkpoint.rows - 1]?.hash === checkpoint.hash;
}
