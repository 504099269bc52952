import { Refused } from "../../../books/refusal";
import {
  extendsNote,
  isPackageNote,
  readBooksNote,
  type BooksNote,
  type PackageNote,
} from "../../../journal/books-note";
import type { Row } from "../../../journal/row";
import type { Tip } from "../../../journal/tip";
import { NOTE_ROW, noteOnSheet } from "../../../sheets/signature-sheet";
import { longDay } from "../../../values/day";
import { countOf } from "../../../values/text";
import { isSignatureFile } from "../../package/package";
import type { Delivery } from "../delivery";
import { ASK_AGAIN, type Finding } from "../findings";
import type { PackageMade } from "../witness";

/** A workbook with a sound Journal. */
export interface Signable {
  readonly tip: Tip;
  readonly rows: readonly Row[];
  /** What its cover says, when it is a package. */
  readonly cover?: PackageMade;
}

interface Enclosed extends Pick<Finding, "sheet" | "row" | "isFile"> {
  readonly text: string;
}

const CHANGED = "The package's signature doesn't hold, so it was changed after it was made.";

function onSheets({ sheets }: Delivery): Enclosed[] {
  return sheets.flatMap((sheet) => {
    const text = noteOnSheet(sheet);
    return text === undefined ? [] : { sheet: sheet.name, row: NOTE_ROW + 1, text };
  });
}

function inZip({ files = new Map<string, Uint8Array>() }: Delivery): Enclosed[] {
  return [...files]
    .filter(([name]) => isSignatureFile(name))
    .map(([name, bytes]) => ({ sheet: name, row: 1, isFile: true, text: new TextDecoder().decode(bytes) }));
}

/** Why the note isn't that of the package with this cover. Undefined when it is. */
export function whyNotOfPackage(
  { checkpoint, packageTo }: Pick<PackageNote, "checkpoint" | "packageTo">,
  cover: PackageMade | undefined,
): string | undefined {
  const signed = `The signature is for a package to ${longDay(packageTo)}`;
  if (!cover) return `${signed}, and this workbook has no package's cover, so it isn't what was signed.`;
  if (packageTo !== cover.to) return `${signed}, and this one is to ${longDay(cover.to)}.`;
  if (checkpoint.hash === cover.checkpoint.hash) return undefined;
  const made = countOf(checkpoint.rows, "Journal row");
  return `${signed} that was made from ${made}. This is another, made from ${countOf(cover.checkpoint.rows, "row")}, and its figures may differ.`;
}

/** The note, or what is wrong with it. */
function checkNote(text: string, workbook: Signable): PackageNote | string {
  let note: BooksNote;
  try {
    note = readBooksNote(text);
  } catch (error) {
    if (error instanceof Refused) return CHANGED;
    throw error;
  }
  if (!note.signer) return CHANGED;
  if (!extendsNote(workbook, note)) {
    return "The package's signature is for other books, or the Journal was rewritten after it was signed.";
  }
  // Anyone can make a key, and so could sign any words that they want to pass for ours.
  if (!isPackageNote(note, workbook.tip.books.company.name)) {
    return "This isn't the note that Witness Books writes to sign a package of this company. Don't rely on anything that it says.";
  }
  return whyNotOfPackage(note, workbook.cover) ?? note;
}

/** The notes that sign this very package, and what is wrong with any other sheet or file that passes for one. */
export function auditEnclosed(
  delivery: Delivery,
  workbook: Signable,
): { packageNotes: PackageNote[]; problems: Finding[] } {
  const sheets = onSheets(delivery);
  const problems: Finding[] = sheets.slice(1).map(({ sheet }) => ({
    sheet,
    row: 1,
    message: `A package has one signature sheet, and this is another. ${ASK_AGAIN}`,
  }));
  // The zip and its workbook hold the same note.
  const byText = new Map<string, PackageNote>();
  for (const { text, ...place } of [...sheets.slice(0, 1), ...inZip(delivery)]) {
    const checked = checkNote(text, workbook);
    if (typeof checked === "string") problems.push({ ...place, message: `${checked} ${ASK_AGAIN}` });
    else byText.set(checked.text, checked);
  }
  return { packageNotes: [...byText.values()], problems };
}
