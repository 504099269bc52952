import { isSameCell } from "../excel/cells";
import type { Block, SheetInfo, Workbook } from "../excel/workbook";
import { isRecoverySheet } from "../journal/locate";
import type { SheetLayout } from "../sheets/layout";
import { isFormula, type Cell, type OutputCell } from "../values/cell";
import type { OnProgress, Pace } from "../values/progress";

export interface CellChange {
  readonly row: number;
  readonly column: number;
  readonly cell: OutputCell;
}

interface Rectangle {
  readonly row: number;
  readonly column: number;
  readonly cells: OutputCell[][];
}

/** Gathers changed cells into few rectangles, which cover those cells and no others. */
export function blocksOf(sheetId: string, changes: readonly CellChange[]): Block[] {
  const strips: { row: number; column: number; cells: OutputCell[] }[] = [];
  for (const { row, column, cell } of changes.toSorted((a, b) => a.row - b.row || a.column - b.column)) {
    const strip = strips.at(-1);
    if (strip?.row === row && strip.column + strip.cells.length === column) strip.cells.push(cell);
    else strips.push({ row, column, cells: [cell] });
  }
  const rectangles: Rectangle[] = [];
  const lastOfShape = new Map<string, Rectangle>();
  for (const { row, column, cells } of strips) {
    const shape = `${column}+${cells.length}`;
    const above = lastOfShape.get(shape);
    if (above && above.row + above.cells.length === row) {
      above.cells.push(cells);
      continue;
    }
    const rectangle = { row, column, cells: [cells] };
    rectangles.push(rectangle);
    lastOfShape.set(shape, rectangle);
  }
  return rectangles.map((rectangle) => ({ sheetId, ...rectangle }));
}

/** Its cells are hundreds of times longer than most, so an ordinary page of them would pass Excel's 5 MB. */
const RECOVERY_ROWS_AT_ONCE = 100;

/** Excel answers one call at a time, so a posting waits for no more than so many cells read in the background. */
const CELLS_AT_ONCE = 20_000;

/** All of a sheet's rows, in its first columns. */
export async function readSheet(
  workbook: Workbook,
  sheet: SheetInfo,
  columns: number,
  onProgress?: OnProgress,
  giveWay?: Pace["giveWay"],
): Promise<Cell[][]> {
  const isRecovery = isRecoverySheet({ name: sheet.name, rows: sheet.corner });
  const usualRows = giveWay ? Math.ceil(CELLS_AT_ONCE / columns) : sheet.rows;
  const rowsAtOnce = isRecovery ? RECOVERY_ROWS_AT_ONCE : usualRows;
  const parts: Cell[][][] = [];
  for (let row = 0; row < sheet.rows; row += rowsAtOnce) {
    const area = { row, column: 0, rows: Math.min(rowsAtOnce, sheet.rows - row), columns };
    const onPart: OnProgress = (progress) =>
      onProgress?.(isRecovery ? { ...progress, done: row, total: sheet.rows } : progress);
    await giveWay?.();
    parts.push(...(await workbook.read([{ sheetId: sheet.id, area }], onPart)));
  }
  return parts.flat();
}

/** Whether the cells hold the layout's plain values and formulas. What a user has put beside or below them doesn't count. */
export function showsLayout(cells: readonly (readonly Cell[])[], rows: SheetLayout["rows"]): boolean {
  const shows = (read: Cell, cell: OutputCell): boolean =>
    isFormula(cell) ? isSameCell(cell, read) : cell === read;
  return rows.every((row, down) => row.every((cell, across) => shows(cells[down]?.[across] ?? "", cell)));
}
