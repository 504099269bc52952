import type { PlacedRow } from "../../journal/read";
import { isRecoverySheet } from "../../journal/locate";
import type { Tip } from "../../journal/tip";
import { derivationOf } from "../../tasks/audit/derived";
import type { Finding } from "../../tasks/audit/findings";
import { auditSheets } from "../../tasks/audit/sheets";
import { isFormula, type Cell, type WorkbookCells } from "../../values/cell";
import type { Work } from "../../values/progress";
import type { EarlierBooks } from "./earlier-books";

/** Just after an edit or a posting, Excel may not have calculated yet. */
const withoutResult = (cell: Cell): Cell =>
  isFormula(cell) ? { ...cell, value: "", hasNoResult: true } : cell;

/**
 * The part of a verdict that large books can afford after every edit: the cells of the sheets that are made from
 * the books, against a Journal that the session has verified already.
 */
export function* checkCells(
  cells: WorkbookCells,
  journal: { readonly tip: Tip; readonly rows: readonly PlacedRow[] },
  earlier: EarlierBooks,
): Work<readonly Finding[]> {
  const sheets = cells.sheets
    .filter((sheet) => !isRecoverySheet(sheet))
    .map((sheet) => ({ ...sheet, rows: sheet.rows.map((row) => row.map(withoutResult)) }));
  const named = sheets.flatMap((sheet) => derivationOf(sheet)?.checkpoint.rows ?? []);
  const snapshots = yield* earlier.at(named, journal.tip, journal.rows);
  const books = { ...journal, status: "verified", snapshots, unfinished: [], notices: [] } as const;
  return (yield* auditSheets({ ...cells, sheets }, books)).problems;
}
