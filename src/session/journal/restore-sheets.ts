import type { SheetInfo, Workbook } from "../../excel/workbook";
import { checkpointText } from "../../journal/checkpoint";
import { COLUMNS, HEADERS, type Row } from "../../journal/row";
import type { Tip } from "../../journal/tip";
import { booksSheet } from "../../sheets/books-sheet";
import { journalSheet } from "../../sheets/journal-sheet";
import { valueOf, type Cell, type Value } from "../../values/cell";
import { blocksOf, readSheet } from "../blocks";
import { COLUMNS_RESTORED, BOOKS_SHEET_RESTORED, restoredNotice, type JournalListener } from "./messages";
import { findOwnSheets } from "../own-sheets";
import { planRestore } from "./restore-plan";

/** The books as they were last verified, and the sheets that held them. */
export interface LastVerified {
  readonly tip: Tip;
  readonly rows: readonly Row[];
  readonly sheetId?: string;
  readonly booksSheetId?: string;
}

function hasMovedColumns({ corner: [header = []] }: SheetInfo): boolean {
  return HEADERS.some((heading, column) => header[column] !== heading && header.includes(heading));
}

/** The values in the user's own columns: those of the header row, then those beside each posted row. */
function ownColumns([header = [], ...body]: readonly Cell[][], rows: readonly Row[]): Value[][] {
  const isOwn = (column: number): boolean => !HEADERS.includes(String(header[column]));
  const isUsed = (column: number): boolean =>
    header[column] !== "" || body.some((cells) => cells[column] !== "");
  const columns = [...header.keys()].filter((column) => isOwn(column) && isUsed(column));
  const [seq, hash] = [header.indexOf("Seq"), header.indexOf("Hash")];
  const byRow = new Map(body.map((cells) => [cells[hash] ?? cells[seq], cells]));
  const sources = [header, ...rows.map((row) => byRow.get(row.hash) ?? byRow.get(row.seq) ?? [])];
  return sources.map((cells) => columns.map((column) => valueOf(cells[column])));
}

/** Formats move with a column, and would show amounts as dates, so the whole sheet is drawn again. */
async function redrawColumns(
  workbook: Workbook,
  sheet: SheetInfo,
  { tip, rows }: LastVerified,
  listener: JournalListener,
): Promise<void> {
  const own = ownColumns(await readSheet(workbook, sheet, sheet.columns, listener.onProgress), rows);
  const layout = journalSheet(rows, tip.books.company.digits);
  const cells = layout.rows.map((row, index) => [...row, ...(own[index] ?? [])]);
  await workbook.draw({ ...layout, rows: cells }, sheet.id, listener.onProgress);
  listener.onNotice(COLUMNS_RESTORED);
}

/** Puts the Journal and the Books sheet back as they were, changing as little as it can. */
export async function restoreSheets(
  workbook: Workbook,
  lastVerified: LastVerified,
  listener: JournalListener,
): Promise<void> {
  const { tip, rows } = lastVerified;
  const own = await findOwnSheets(workbook);
  // A sheet whose heading was typed over is known only by its id.
  const withId = (id?: string): SheetInfo | undefined => own.all.find((sheet) => sheet.id === id);
  const journal = own.journal ?? withId(lastVerified.sheetId);
  if (!journal) {
    await workbook.draw(journalSheet(rows, tip.books.company.digits), undefined, listener.onProgress);
    listener.onNotice(restoredNotice({ restored: rows, typedIn: { blocks: [], edits: [] } }));
  } else if (hasMovedColumns(journal)) {
    await redrawColumns(workbook, journal, lastVerified, listener);
  } else {
    const cells = await readSheet(workbook, journal, COLUMNS.length, listener.onProgress);
    const { dateSystem } = await workbook.dateSystem(own.all);
    const plan = planRestore(cells, rows, dateSystem);
    listener.onEntriesForDrafts(plan.typedIn.blocks);
    for (const { row, count } of plan.insertions) await workbook.insertRows(journal.id, row, count);
    const blocks = blocksOf(journal.id, plan.changes).map((block) => ({ ...block, protect: true }));
    await workbook.write(blocks, listener.onProgress);
    if (blocks.length > 0) listener.onNotice(restoredNotice(plan));
  }
  if (own.checkpoint && checkpointText(own.checkpoint) === checkpointText(tip.checkpoint)) return;
  await workbook.draw(booksSheet(tip), (own.books ?? withId(lastVerified.booksSheetId))?.id);
  listener.onNotice(BOOKS_SHEET_RESTORED);
}
