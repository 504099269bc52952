import { strToU8, zipSync } from "fflate";
import type { Books } from "../../books/books";
import { Refused } from "../../books/refusal";
import { requireHeldFrom } from "../../books/rollover/cut-over";
import { writeBooksNote } from "../../journal/books-note";
import type { Row } from "../../journal/row";
import type { Tip } from "../../journal/tip";
import type { ReportOption } from "../../reports/presentation/options";
import { booksSheet } from "../../sheets/books-sheet";
import { signatureSheet } from "../../sheets/signature-sheet";
import type { SigningKey } from "../../subjects/signatures/rules/keys";
import { longDay, type Day } from "../../values/day";
import type { Work } from "../../values/progress";
import { writingWorkbook } from "../../xlsx/write";
import { companionsOf } from "./companions";
import { contentsOf } from "./contents";
import { coverSheet, remarksOn } from "./cover";
import { asPrinted, packagedJournal } from "./printing";
import { packageOptions } from "./sections";

/** Beside the add-in's page and the command line's program, and in the zip. */
export const VERIFIER_FILE = "verifier.html";

const LONGEST_NAME = 60;
const SIGNATURE_ENDING = " signature.txt";

/** Whether a file of the zip is the signed note. */
export function isSignatureFile(name: string): boolean {
  return name.toLowerCase().endsWith(SIGNATURE_ENDING);
}

export interface Package {
  readonly books: Books;
  readonly to: Day;
  /** For its files, without an ending. */
  readonly name: string;
  readonly workbook: Uint8Array<ArrayBuffer>;
  readonly sheets: number;
  /** What the sender should know before sending it. The cover says all of it too. */
  readonly notices: readonly string[];
  /** The signed note, when it was made with a key. */
  readonly note?: string;
}

function requireEntries(books: Books, to: Day): void {
  requireHeldFrom(books, to);
  const { span } = books;
  if (!span) throw new Refused("no-entries", "Nothing has been posted yet, so there is nothing to package.");
  if (span.first <= to) return;
  throw new Refused(
    "bad-period",
    `The first entry is dated ${longDay(span.first)}. Choose that day or a later one.`,
  );
}

/**
 * The workbook for the fiscal year that holds the day, as far as that day. Throws Refused. A key signs a note
 * and not a record, since a row that only the package had would part it from the books that it came from.
 */
export function* makePackage(
  tip: Tip,
  rows: readonly Row[],
  to: Day,
  key?: SigningKey,
  show: readonly ReportOption[] = [],
): Work<Package> {
  const { books } = tip;
  requireEntries(books, to);
  const note = key && writeBooksNote(tip, key, to);
  const request = { to, show: packageOptions(show) };
  const contents = yield* contentsOf(tip, request);
  const sheets = [
    coverSheet(tip, request, contents),
    ...contents.parts.map(({ sheet }) => sheet),
    booksSheet(tip),
    packagedJournal(tip, rows),
    ...(note ? [signatureSheet(note)] : []),
  ].map(asPrinted);
  const omitted = contents.omissions.map(({ tab, reason }) => `Not included: ${tab}. ${reason}`);
  const company = [...books.company.name.replace(/[^\p{L}\p{N}]+/gu, " ")].slice(0, LONGEST_NAME).join("");
  return {
    books,
    to,
    name: `${company.trim() || "Books"} ${to}`,
    workbook: yield* writingWorkbook(sheets),
    sheets: sheets.length,
    notices: [...remarksOn(books, to), ...omitted],
    note,
  };
}

/** The workbook, with the files that other programs take and the verifier's page. */
export function* zipPackage(
  { books, to, name, workbook, note }: Package,
  verifier: Uint8Array,
): Work<Uint8Array<ArrayBuffer>> {
  const companions = yield* companionsOf(books, to);
  return zipSync(
    {
      [`${name}.xlsx`]: [workbook, { level: 0 }],
      ...Object.fromEntries(companions.map(({ ending, text }) => [name + ending, strToU8(text)])),
      ...(note && { [name + SIGNATURE_ENDING]: strToU8(note) }),
      [VERIFIER_FILE]: verifier,
    },
    { level: 2 },
  );
}
