import { redactedIfDue } from "../../journal/redaction";
import { columnOf, type Row } from "../../journal/row";
import type { Tip } from "../../journal/tip";
import { journalSheet } from "../../sheets/journal-sheet";
import type { ColumnLayout, SheetLayout } from "../../sheets/layout";

/** What a letter page holds at full size. */
const PAGE = { portrait: { characters: 90, rows: 45 }, landscape: { characters: 122, rows: 33 } };
const MOST_OVERRUN = 1.35;
const MEMO: ColumnLayout = { width: 84, style: { align: "left", indent: 1 } };

/** Shrinks a sheet that would leave a few rows, most often its totals, on a page of their own. */
export function withoutStrayPage(sheet: SheetLayout): SheetLayout {
  if (!sheet.print) return sheet;
  const page = sheet.print.landscape ? PAGE.landscape : PAGE.portrait;
  const width = sheet.columns.reduce((total, column) => total + column.width, 0);
  const rowsOnPage = page.rows * Math.max(1, width / page.characters);
  return { ...sheet, print: { ...sheet.print, isOnePage: sheet.rows.length <= rowsOnPage * MOST_OVERRUN } };
}

/** All nineteen columns would print too small to read, so those after the memo don't. */
export function printableJournal({ books }: Tip, posted: readonly Row[]): SheetLayout {
  const sheet = journalSheet(
    posted.map((row) => redactedIfDue(books, row)),
    books.company.digits,
  );
  const memo = columnOf("memo");
  const amountHeaders = { row: 0, column: columnOf("debit"), rows: 1, columns: 2 };
  return {
    ...sheet,
    columns: sheet.columns.with(memo, MEMO),
    styles: [...sheet.styles, { area: amountHeaders, style: { align: "center" } }],
    print: {
      landscape: true,
      titleRows: 1,
      footer: `${books.company.name} · ${sheet.name}`,
      columns: memo + 1,
    },
  };
}
