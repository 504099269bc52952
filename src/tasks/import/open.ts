import { bankFormatOf } from "../../interchange/bank/format";
import { openFile, type OpenOptions, type Source } from "../../interchange/open-file";
import { isJournal } from "../../journal/locate";
import { UnreadableFile } from "../../values/unreadable";

/** A statement in one of the banks' own formats, which has only one side of each entry. */
export class IsBankFile extends UnreadableFile {}

interface OpenToImportOptions extends OpenOptions {
  /** Whether only some of a workbook's sheets are wanted, such as its chart. */
  readonly isPartWanted?: boolean;
}

/** Opens a file, unless it belongs elsewhere in the product. It throws only `UnreadableFile`. */
export function openToImport(name: string, bytes: Uint8Array, options: OpenToImportOptions): Source {
  const format = bankFormatOf(name, bytes);
  if (format) {
    throw new IsBankFile(
      `${name} is a bank's file (${format.toUpperCase()}). Its lines come in through Bank files, where each is given its account.`,
    );
  }
  const source = openFile(name, bytes, options);
  if (!options.isPartWanted && "tables" in source && source.tables.sheets.some(isJournal)) {
    throw new UnreadableFile(
      `${name} already holds Witness Books, so open it as it is. To bring its entries into other books, export them as CSV and import that.`,
    );
  }
  return source;
}
