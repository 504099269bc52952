import { checkpointText, type Checkpoint } from "../journal/checkpoint";
import type { Formula } from "../values/cell";
import { CHECKPOINT_ROW } from "./books-sheet";
import type { SheetLayout, Style } from "./layout";
import { COLORS } from "./look";
import { TITLE_BLOCK } from "./report-sheet";

/** From 0: the empty row under the stamp, which is frozen and is printed on every page. */
export const STALE_WARNING_ROW = TITLE_BLOCK.length;
/** Short enough for the narrowest statement. */
export const STALE_WARNING = "OUT OF DATE: the books have changed since this statement was made.";
export const STALE_WARNING_STYLE: Style = { bold: true, color: COLORS.alarm };

/**
 * A native formula that shows nothing while the Books sheet has the checkpoint at which a statement was made, and
 * the warning once it has another. So the sheet tells of its age without the add-in, which never has to write to it.
 */
export function staleWarningCell(madeAt: Checkpoint, booksTab: string): Formula {
  const now = `'${booksTab.replaceAll("'", "''")}'!$B$${CHECKPOINT_ROW + 1}`;
  return { formula: `=IF(${now}="${checkpointText(madeAt)}","","${STALE_WARNING}")`, value: "" };
}

/** A statement for a workbook that goes on taking postings. */
export function withStaleWarning(statement: SheetLayout, madeAt: Checkpoint, booksTab: string): SheetLayout {
  const area = { row: STALE_WARNING_ROW, column: 0, rows: 1, columns: 1 };
  return {
    ...statement,
    rows: statement.rows.with(STALE_WARNING_ROW, [staleWarningCell(madeAt, booksTab)]),
    styles: [...statement.styles, { area, style: STALE_WARNING_STYLE }],
  };
}
