import { CORNER, WorkbookError, type SheetInfo, type Workbook } from "../../excel/workbook";
import type { Verified } from "../../journal/audit";
import type { PlacedRow } from "../../journal/read";
import { redactedIfDue } from "../../journal/redaction";
import { cellsOf } from "../../journal/row";
import { booksSheet } from "../../sheets/books-sheet";
import { blocksOf, showsLayout } from "../blocks";
import type { JournalListener } from "./messages";
import { rowChanges } from "./restore-plan";

/** Books that can't be protected still verify. */
export async function protectAgain(
  workbook: Workbook,
  all: readonly SheetInfo[],
  listener: JournalListener,
): Promise<void> {
  const sheets = all.filter(({ isProtected }) => !isProtected);
  if (sheets.length === 0) return;
  try {
    await workbook.write(
      sheets.map(({ id }) => ({ sheetId: id, row: 0, column: 0, cells: [], protect: true })),
    );
  } catch (error) {
    if (!(error instanceof WorkbookError)) throw error;
    listener.onNotice({ title: "The Journal isn't protected", message: error.message });
  }
}

/**
 * Finishes what an interruption may have left undone on verified books: it clears an unfinished posting, removes
 * redacted memos, and moves the checkpoint up. Gives the rows as they then stand.
 */
export async function finishInterruptedWork(
  workbook: Workbook,
  { rows, unfinished, notices, tip }: Verified,
  { journal, books }: { readonly journal: SheetInfo; readonly books: SheetInfo },
  listener: JournalListener,
): Promise<{ readonly rows: PlacedRow[]; readonly hasWritten: boolean }> {
  const redacted = rows.map(({ row, at }) => ({ row: redactedIfDue(tip.books, row), at }));
  const changes = [
    ...unfinished.flatMap(({ at }) => rowChanges(at - 1, [])),
    ...redacted.flatMap(({ row, at }, index) =>
      row === rows[index]?.row ? [] : rowChanges(at - 1, cellsOf(row)),
    ),
  ];
  if (changes.length > 0) await workbook.write(blocksOf(journal.id, changes), listener.onProgress);
  const layout = booksSheet(tip);
  const isCoverRight = showsLayout(books.corner, layout.rows.slice(0, CORNER.rows));
  if (!isCoverRight) await workbook.draw(layout, books.id);
  for (const message of notices) listener.onNotice({ title: "A posting was interrupted", message });
  return { rows: redacted, hasWritten: changes.length > 0 || !isCoverRight };
}
