import { areaAddress, cellAddress, columnIndex, SHEET_COLUMNS, SHEET_ROWS, type Area } from "./cell";

export const cellArea = (row: number, column: number): Area => ({ row, column, rows: 1, columns: 1 });

export function holdsCell(area: Area, row: number, column: number): boolean {
  return (
    row >= area.row &&
    row < area.row + area.rows &&
    column >= area.column &&
    column < area.column + area.columns
  );
}

/** The cells that two areas share. Undefined when they have none. */
export function overlapOf(a: Area, b: Area): Area | undefined {
  const [row, column] = [Math.max(a.row, b.row), Math.max(a.column, b.column)];
  const rows = Math.min(a.row + a.rows, b.row + b.rows) - row;
  const columns = Math.min(a.column + a.columns, b.column + b.columns) - column;
  return rows > 0 && columns > 0 ? { row, column, rows, columns } : undefined;
}

/** "B2" for one cell, and "B2:C9" for more. */
export function shortAddress(area: Area): string {
  return area.rows * area.columns === 1 ? cellAddress(area.row, area.column) : areaAddress(area);
}

/** The first of two ends and the count from it, or the whole length when the ends aren't given. */
function spanOf(ends: readonly (number | undefined)[], whole: number): [first: number, count: number] {
  const given = ends.filter((end) => end !== undefined);
  return given.length === 0 ? [0, whole] : [Math.min(...given), Math.max(...given) - Math.min(...given) + 1];
}

/** Reads "B2", "$B$2:C9", "B:C" or "2:9". Undefined for anything else. */
export function parseArea(address: string): Area | undefined {
  const ends = address.split(":").map((end) => /^\$?([A-Z]{1,3})?\$?(\d{1,7})?$/.exec(end.toUpperCase()));
  if (ends.length > 2 || ends.some((end) => !end?.[1] && !end?.[2])) return undefined;
  const [column, columns] = spanOf(
    ends.map((end) => (end?.[1] ? columnIndex(end[1]) : undefined)),
    SHEET_COLUMNS,
  );
  const [row, rows] = spanOf(
    ends.map((end) => (end?.[2] ? Number(end[2]) - 1 : undefined)),
    SHEET_ROWS,
  );
  return { row, column, rows, columns };
}
