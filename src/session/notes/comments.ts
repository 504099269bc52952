import { WorkbookError, type SheetInfo, type Survey, type Workbook } from "../../excel/workbook";
import { cellAddress, type Area } from "../../values/cell";
import { UnreadableFile } from "../../values/unreadable";

/** Beyond this, waiting for a copy of the workbook would hold up every run of a report. */
const MOST_CELLS_IN_A_COPY = 1_000_000;

/** None where Excel gives no file, since no call of the Excel that the add-in requires lists them. */
async function popUpNotes(workbook: Workbook, { sheets }: Survey, tab: string): Promise<Area[]> {
  const cells = sheets.reduce((sum, { rows, columns }) => sum + rows * columns, 0);
  if (cells > MOST_CELLS_IN_A_COPY) return [];
  const { notedCells } = await import("../../xlsx/noted-cells");
  try {
    return notedCells(await workbook.file(), tab);
  } catch (error) {
    if (error instanceof WorkbookError || error instanceof UnreadableFile) return [];
    throw error;
  }
}

/** The cells that have one of Excel's own comments or pop-up notes, from the top. A file lists a comment as a note too. */
export async function cellsWithComments(
  workbook: Workbook,
  survey: Survey,
  sheet: SheetInfo,
): Promise<Area[]> {
  const cells = [
    ...(await workbook.commentedCells(sheet.id)),
    ...(await popUpNotes(workbook, survey, sheet.name)),
  ];
  const distinct = new Map(cells.map((cell) => [cellAddress(cell.row, cell.column), cell]));
  return [...distinct.values()].sort((a, b) => a.row - b.row || a.column - b.column);
}
