import type { SheetLook } from "../../../sheets/shown";
import type { Area } from "../../../values/cell";

/** About what a laptop's window shows, in digits across and in points down. */
const WINDOW = { width: 170, height: 450 };
const USUAL_ROW = 15;

/** The first row or column that frozen ones push out of the window for good. */
function firstPushedOut(
  first: number,
  frozen: number,
  sizeOf: (index: number) => number,
  window: number,
): number {
  let size = 0;
  for (let index = first; index < first + frozen; index++) {
    size += sizeOf(index);
    if (size > window) return index + 1;
  }
  return Infinity;
}

/** The part of a sheet to which a reader can scroll. Panes that are frozen while it is scrolled start from where it stood. */
export function reachOf({ frozen, columnWidth, rowHeight }: SheetLook): Area {
  const [row, column] = [frozen.rows > 0 ? frozen.row : 0, frozen.columns > 0 ? frozen.column : 0];
  const rowsEnd = firstPushedOut(row, frozen.rows, (at) => rowHeight(at) ?? USUAL_ROW, WINDOW.height);
  const columnsEnd = firstPushedOut(column, frozen.columns, columnWidth, WINDOW.width);
  return { row, column, rows: rowsEnd - row, columns: columnsEnd - column };
}
