import type { Books } from "../../books/books";
import { findDimension } from "../../books/dimensions/lookup";
import { WorkbookError, type Workbook } from "../../excel/workbook";
import {
  MOST_BUDGET_ROWS,
  readBudgetGrid,
  type GridChoices,
  type GridReading,
} from "../../interchange/budget/read";
import { openFile } from "../../interchange/open-file";
import { budgetNameOn, isBudgetSheet } from "../../sheets/budget-mark";
import type { SheetCells } from "../../values/cell";
import type { DateSystem } from "../../values/day";
import { UnreadableFile } from "../../values/unreadable";
import { readWorkbook } from "../../xlsx/read";
import { readSheet } from "../blocks";

/** The cells that a budget is to be read from. */
export interface BudgetSource {
  readonly sheet: SheetCells;
  readonly dateSystem: DateSystem;
  /** For a sheet of the open workbook. */
  readonly sheetId?: string;
  /** For a Budget sheet of ours, the budget that it names. */
  readonly ownName?: string;
}

/** Ten years of months, with their quarters, totals and notes. */
const MOST_COLUMNS = 250;

function sourceOf(sheet: SheetCells, dateSystem: DateSystem, sheetId?: string): BudgetSource {
  return { sheet, dateSystem, sheetId, ownName: isBudgetSheet(sheet) ? budgetNameOn(sheet) : undefined };
}

export async function sheetSource(
  workbook: Workbook,
  sheetId: string,
  dateSystem: DateSystem,
): Promise<BudgetSource> {
  const sheet = (await workbook.sheets()).find(({ id }) => id === sheetId);
  if (!sheet)
    throw new WorkbookError("That sheet is no longer in the workbook. Go back, and choose another.");
  if (sheet.columns > MOST_COLUMNS) {
    throw new WorkbookError(
      `“${sheet.name}” has more than ${MOST_COLUMNS} columns. Copy the budget to a sheet of its own.`,
    );
  }
  // One row too many is enough for the reader to refuse the sheet.
  const top = { ...sheet, rows: Math.min(sheet.rows, MOST_BUDGET_ROWS + 1) };
  return sourceOf(
    { name: sheet.name, rows: await readSheet(workbook, top, sheet.columns) },
    dateSystem,
    sheetId,
  );
}

/** A source for each of the file's sheets that shows anything. Throws UnreadableFile. */
export function fileSources(name: string, bytes: Uint8Array, encoding?: string): BudgetSource[] {
  const opened = openFile(name, bytes, { readWorkbook, encoding });
  if (!("tables" in opened)) {
    throw new UnreadableFile(`${name} is a Ledger journal. Choose a workbook, a CSV file or an IIF file.`);
  }
  const { sheets, dateSystem } = opened.tables;
  return sheets
    .filter(({ rows, isHidden }) => rows.length > 0 && !isHidden)
    .map((sheet) => sourceOf(sheet, dateSystem));
}

export function readSource(
  books: Books,
  { sheet, dateSystem }: BudgetSource,
  choices?: GridChoices,
): GridReading {
  const { digits, fiscalYearStart } = books.company;
  const firstMonth = Number(fiscalYearStart.slice(0, 2));
  return readBudgetGrid(
    sheet,
    { digits, dateSystem, firstMonth, dimensionNamed: (heading) => findDimension(books, heading)?.name },
    choices,
  );
}
