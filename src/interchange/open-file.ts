import type { WorkbookCells } from "../values/cell";
import { MOST_FILE_BYTES } from "../values/file";
import { isLowMemory, LOW_MEMORY } from "../values/memory";
import { UnreadableFile } from "../values/unreadable";
import { withResults } from "./formulas/results";
import type { JournalFile, ReadOptions } from "./ledger/journal";
import { refusalOfFormat } from "./other-formats";
import { findHeader, HEADER_SEARCH_ROWS } from "./table/layout";
import type { SourceTables } from "./table/read";
import { tableOfText } from "./text-table";

/** A file, sheet or selection to import, with the name that the import will go by. */
export type Source = { readonly name: string } & (
  | { readonly tables: SourceTables }
  | { readonly ledger: JournalFile; readonly include?: ReadOptions["include"] }
);

export interface OpenOptions {
  /** The reader of .xlsx files, which lives in a layer above this one. */
  readonly readWorkbook: (bytes: Uint8Array) => WorkbookCells;
  /** A text file's encoding, such as "windows-1252". */
  readonly encoding?: string;
}

/** A text file that is in another encoding than it was read in. */
export class WrongEncoding extends UnreadableFile {}

/** How a zip file starts, and the container of .xls files and of encrypted workbooks. */
const WORKBOOK_OPENINGS = ["PK\x03\x04", "\xd0\xcf\x11\xe0"];
const TABLE_ENDING = /\.(csv|tsv|iif)$/i;
const LEDGER_ENDING = /\.(ledger|hledger|journal|ldg|j)$/i;
/** A line that starts with a date above an indented one, or a directive that only a Ledger journal has. */
const LEDGER_LINES =
  /^(\d{4}[-/.])?\d\d?[-/.]\d\d?([ \t=].*)?(\r\n?|\n)[ \t]+\S|^!?include \S+\.\w+$|^account [^\s,;]+:\S/m;
/** A posting to an account with a parent, which no row of a table looks like. */
const LEDGER_POSTING = /^[ \t]+\p{L}+:\p{L}[^,;|\t\n]*$/mu;
const LEDGER_COMMENT = /^\s*[;#%]/;

export function decode(name: string, bytes: Uint8Array, encoding: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    if (isLowMemory(cause)) throw new UnreadableFile(LOW_MEMORY, { cause });
    const message = `${name} is not ${encoding} text. Save it from Excel as "CSV UTF-8" or as a workbook.`;
    throw new WrongEncoding(message, { cause });
  }
}

/** A tab-separated journal with its dates typed once has the same outline, but has headings above it. */
function isLedger(name: string, text: string): boolean {
  if (LEDGER_ENDING.test(name)) return true;
  const start = text.search(LEDGER_LINES);
  if (start < 0 || (TABLE_ENDING.test(name) && !LEDGER_POSTING.test(text))) return false;
  const above = text.slice(0, start).split(/[\r\n]+/, HEADER_SEARCH_ROWS);
  const rows = above.filter((line) => !LEDGER_COMMENT.test(line)).map((line) => line.split(/[,;\t|]/));
  return findHeader(rows).known === 0;
}

/** A file's bytes as a source, by what it holds. It throws only `UnreadableFile`. */
export function openFile(
  name: string,
  bytes: Uint8Array,
  { readWorkbook, encoding = "UTF-8" }: OpenOptions,
): Source {
  if (bytes.length === 0) {
    throw new UnreadableFile(`${name} is empty. Save or download it again, and choose the new copy.`);
  }
  const refusal = refusalOfFormat(name, bytes);
  if (refusal) throw new UnreadableFile(refusal);
  if (WORKBOOK_OPENINGS.includes(String.fromCharCode(...bytes.subarray(0, 4)))) {
    return { name, tables: withResults(readWorkbook(bytes)) };
  }
  if (bytes.length > MOST_FILE_BYTES) {
    throw new UnreadableFile(
      `${name} is larger than 200 MB, the most that can be read. Export a year at a time.`,
    );
  }
  const text = decode(name, bytes, encoding);
  return isLedger(name, text) ? { name, ledger: { name, text } } : { name, tables: tableOfText(name, text) };
}
