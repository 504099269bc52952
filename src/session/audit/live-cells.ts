import type { SheetInfo, Survey, Workbook } from "../../excel/workbook";
import type { SheetCells, WorkbookCells } from "../../values/cell";
import type { Pace } from "../../values/progress";
import { readSheet } from "../blocks";

/** The sheets as Office.js gives them, which is without their look. Those not wanted have only their corner. */
export async function readLiveCells(
  workbook: Workbook,
  { sheets: all, dateSystem }: Survey,
  pace: Pace,
  isWanted: (sheet: SheetInfo) => boolean = () => true,
): Promise<WorkbookCells> {
  const sheets: SheetCells[] = [];
  for (const sheet of all) {
    const rows = isWanted(sheet)
      ? await readSheet(workbook, sheet, sheet.columns, pace.onProgress, pace.giveWay)
      : sheet.corner;
    sheets.push({ name: sheet.name, rows, ...(sheet.isHidden && { isHidden: true }) });
  }
  return { dateSystem, sheets };
}

export function cellsIn({ sheets }: Survey): number {
  return sheets.reduce((cells, { rows, columns }) => cells + rows * columns, 0);
}
