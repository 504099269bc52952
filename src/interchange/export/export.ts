import type { Books } from "../../books/books";
import type { Entry } from "../../books/entries/model";
import { entriesIn } from "../../books/ledger/queries";
import type { Day } from "../../values/day";
import type { Work } from "../../values/progress";
import { csvWriter } from "./csv";
import { iifWriter } from "./iif";
import { ledgerWriter } from "./ledger";

/** Each name is also its file's ending. */
export const EXPORT_FORMATS = ["ledger", "iif", "csv"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

const FORMATS = {
  ledger: { writerOf: ledgerWriter, lineEnd: "\n" },
  iif: { writerOf: iifWriter, lineEnd: "\r\n" },
  csv: { writerOf: csvWriter, lineEnd: "\r\n" },
};

export interface ExportScope {
  readonly from?: Day;
  readonly to?: Day;
  /** For a program that closes each year by itself, where a closing entry would empty the profit and loss. */
  readonly withoutClosing?: boolean;
}

/** By date. Without `from`, rolled-forward books start with what was brought forward. Throws Refused. */
export function entriesToExport(books: Books, scope: ExportScope): Entry[] {
  return entriesIn(books, scope).filter(({ closing }) => !(closing && scope.withoutClosing));
}

/** The chart and the given entries, as the text of a file. */
export function* exportText(books: Books, format: ExportFormat, entries: readonly Entry[]): Work<string> {
  const { writerOf, lineEnd } = FORMATS[format];
  const { opening, linesOf } = writerOf(books);
  const parts = [opening.join(lineEnd)];
  for (const [done, entry] of entries.entries()) {
    parts.push(linesOf(entry).join(lineEnd));
    yield { label: "Writing the entries", done, total: entries.length };
  }
  return parts.join(lineEnd) + lineEnd;
}
