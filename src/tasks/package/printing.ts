import { BOOKS_NAME, JOURNAL_NAME } from "../../journal/locate";
import { redactedIfDue } from "../../journal/redaction";
import { columnOf, type Row } from "../../journal/row";
import type { Tip } from "../../journal/tip";
import { journalSheet } from "../../sheets/journal-sheet";
import type { ColumnLayout, SheetLayout } from "../../sheets/layout";

const MEMO: ColumnLayout = { width: 84, style: { align: "left", indent: 1 } };

/** The sheets that a CPA searches, filters or recalculates, and doesn't read on paper. */
export const ON_SCREEN_ONLY: readonly string[] = [
  "General ledger",
  "Entry testing",
  "Tie-out",
  BOOKS_NAME,
  JOURNAL_NAME,
];

/** Keeps such a sheet out of a print of the whole workbook. */
export function asPrinted(sheet: SheetLayout): SheetLayout {
  if (!ON_SCREEN_ONLY.includes(sheet.name)) return sheet;
  const { landscape = false, titleRows = 0, footer = "" } = sheet.print ?? {};
  return { ...sheet, print: { landscape, titleRows, footer, isOnScreenOnly: true } };
}

export function packagedJournal({ books }: Tip, posted: readonly Row[]): SheetLayout {
  const sheet = journalSheet(
    posted.map((row) => redactedIfDue(books, row)),
    books.company.digits,
  );
  const amountHeaders = { row: 0, column: columnOf("debit"), rows: 1, columns: 2 };
  return {
    ...sheet,
    columns: sheet.columns.with(columnOf("memo"), MEMO),
    styles: [...sheet.styles, { area: amountHeaders, style: { align: "center" } }],
    print: { landscape: true, titleRows: 1, footer: `${books.company.name} · ${sheet.name}` },
  };
}
