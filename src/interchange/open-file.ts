import type { WorkbookCells } from "../values/cell";
import { MOST_FILE_BYTES } from "../values/file";
import { UnreadableFile } from "../values/unreadable";
import { withResults } from "./formulas/results";
import type { JournalFile, ReadOptions } from "./ledger/journal";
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

const WORKBOOK = /\.(xls[xmb]?|ods)$/i;
const TABLE = /\.(csv|tsv|iif)$/i;
const LEDGER = /\.(ledger|hledger|journal|ldg|j)$/i;
/** A line that starts with a date, above an indented one. */
const LEDGER_ENTRY = /^\d{4}[-/.]\d\d?[-/.]\d\d?[ =].*\r?\n[ \t]+[^\s]/m;

export function decode(name: string, bytes: Uint8Array, encoding: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    const message = `${name} is not ${encoding} text. Save it from Excel as "CSV UTF-8" or as a workbook.`;
    throw new WrongEncoding(message, { cause });
  }
}

/** A file's bytes as a source, by the ending of its name. It throws only `UnreadableFile`. */
export function openFile(
  name: string,
  bytes: Uint8Array,
  { readWorkbook, encoding = "UTF-8" }: OpenOptions,
): Source {
  if (WORKBOOK.test(name)) return { name, tables: withResults(readWorkbook(bytes)) };
  if (bytes.length > MOST_FILE_BYTES) {
    throw new UnreadableFile(
      `${name} is larger than 200 MB, the most that can be read. Export a year at a time.`,
    );
  }
  const text = decode(name, bytes, encoding);
  const isLedger = LEDGER.test(name) || (!TABLE.test(name) && LEDGER_ENTRY.test(text));
  return isLedger ? { name, ledger: { name, text } } : { name, tables: tableOfText(name, text) };
}
