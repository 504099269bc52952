import type { Company } from "../../books/company/model";
import type { SheetInfo, Survey, Workbook } from "../../excel/workbook";
import type { PlacedRow } from "../../journal/read";
import { checkpointRowOf, isRecoverySheet } from "../../journal/locate";
import type { Tip } from "../../journal/tip";
import { hasTitleBlock } from "../../sheets/stamp-lines";
import { derivationOf } from "../../tasks/audit/derived";
import { imitationIn } from "../../tasks/audit/look-alikes";
import { auditSheets, type SheetsAudit } from "../../tasks/audit/sheets";
import { isFormula, type Cell, type WorkbookCells } from "../../values/cell";
import type { Pace, Work } from "../../values/progress";
import type { EarlierBooks } from "./earlier-books";
import { readLiveCells } from "./live-cells";

export interface ReportsReading {
  /** The sheets that are made from the books whole, and the corners of the rest. */
  readonly cells: WorkbookCells;
  /** The ids of those that were left out as too long. */
  readonly skipped: readonly string[];
}

export function looksMadeFromBooks({ name, corner: rows, stamp }: SheetInfo, company: Company): boolean {
  const sheet = { name, rows };
  if (stamp || hasTitleBlock(rows)) return true;
  return (derivationOf(sheet) ?? imitationIn(sheet, company) ?? checkpointRowOf(sheet)) !== undefined;
}

export async function readReports(
  workbook: Workbook,
  survey: Survey,
  company: Company,
  mostCells: number,
  pace: Pace,
): Promise<ReportsReading> {
  const isReport = (sheet: SheetInfo): boolean => looksMadeFromBooks(sheet, company);
  const tooLong = survey.sheets.filter((sheet) => isReport(sheet) && sheet.rows * sheet.columns > mostCells);
  const sheets = survey.sheets.filter((sheet) => !tooLong.includes(sheet));
  const cells = await readLiveCells(workbook, { ...survey, sheets }, pace, isReport);
  return { cells, skipped: tooLong.map(({ id }) => id) };
}

/** Just after an edit or a posting, Excel may not have calculated yet. */
const withoutResult = (cell: Cell): Cell =>
  isFormula(cell) ? { ...cell, value: "", hasNoResult: true } : cell;

/**
 * The part of a verdict that large books can afford after every edit: the cells of the sheets that are made from
 * the books, against a Journal that the session has verified already.
 */
export function* checkCells(
  { cells, skipped }: ReportsReading,
  journal: { readonly tip: Tip; readonly rows: readonly PlacedRow[] },
  earlier: EarlierBooks,
): Work<SheetsAudit> {
  const sheets = cells.sheets
    .filter((sheet) => !isRecoverySheet(sheet))
    .map((sheet) => ({ ...sheet, rows: sheet.rows.map((row) => row.map(withoutResult)) }));
  const named = sheets.flatMap((sheet) => derivationOf(sheet)?.checkpoint ?? []);
  const counts = named.map(({ rows }) => rows);
  const snapshots = yield* earlier.at(counts, journal.tip, journal.rows);
  earlier.keepOnly([...named, journal.tip.checkpoint]);
  const books = { ...journal, status: "verified", snapshots, unfinished: [], notices: [] } as const;
  const audit = yield* auditSheets({ ...cells, sheets }, books);
  // A package would take a sheet that was left out for one that is missing.
  const wasRead = (sheet: string): boolean =>
    skipped.length === 0 || sheets.some(({ name }) => name === sheet);
  return { ...audit, problems: audit.problems.filter(({ sheet }) => wasRead(sheet)) };
}
