import type { Books } from "../../books/books";
import type { Tip } from "../../journal/tip";
import { reportSheet } from "../../sheets/report-sheet";
import { isIncluded } from "../../subjects/pack/contents";
import { planPack } from "../../subjects/pack/plan";
import { isStandard } from "../../subjects/pack/saved";
import type { Month } from "../../values/month";
import type { Work } from "../../values/progress";
import { writingWorkbook } from "../../xlsx/write";

const LONGEST_NAME = 40;

export interface PackFile {
  readonly books: Books;
  /** With its ending. */
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly sheets: number;
  /** What the sender should know before sending it. */
  readonly notices: readonly string[];
}

function forFileName(text: string): string {
  return [...text.replace(/[^\p{L}\p{N}]+/gu, " ")].slice(0, LONGEST_NAME).join("").trim();
}

/** A workbook of the cover and the statements alone. Throws Refused. */
export function* makePackFile(tip: Tip, month: Month, packName?: string): Work<PackFile> {
  const { books } = tip;
  const { pack, parts, notices } = yield* planPack(books, month, packName);
  const sheets = parts
    .filter(isIncluded)
    .map(({ tab, report }) => ({ ...reportSheet(report, tip), name: tab }));
  const words = [books.company.name, isStandard(pack) ? "" : pack.name].map(forFileName);
  return {
    books,
    name: `${[...words, "pack", month].filter(Boolean).join(" ")}.xlsx`,
    bytes: yield* writingWorkbook(sheets),
    sheets: sheets.length,
    notices,
  };
}
