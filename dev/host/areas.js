export const MAX_ROWS = 1_048_576;
export const MAX_COLUMNS = 16_384;

/** An area is { row, column, rows, columns }, counted from 0. */
export const WHOLE_SHEET = { row: 0, column: 0, rows: MAX_ROWS, columns: MAX_COLUMNS };

function columnName(column) {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

function parseCorner(text) {
  const [, letters, digits] = /^\$?([A-Z]{1,3})?\$?(\d+)?$/.exec(text.toUpperCase()) ?? [];
  if (!letters && !digits) throw new Error(`"${text}" is not a cell, a row or a column.`);
  const number = [...(letters ?? "")].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: digits && Number(digits) - 1, column: letters && number - 1 };
}

/** Takes "B2", "B2:D9", "2:9", "B:D" or an area. */
export function areaOf(address) {
  if (typeof address !== "string") return address;
  const [first, last = first] = address.split(":").map(parseCorner);
  const { row = 0, column = 0 } = first;
  const { row: lastRow = MAX_ROWS - 1, column: lastColumn = MAX_COLUMNS - 1 } = last;
  return { row, column, rows: lastRow - row + 1, columns: lastColumn - column + 1 };
}

export function addressOf({ row, column, rows, columns }) {
  if (columns === MAX_COLUMNS) return `${row + 1}:${row + rows}`;
  const [left, right] = [columnName(column), columnName(column + columns - 1)];
  if (rows === MAX_ROWS) return `${left}:${right}`;
  return rows * columns === 1 ? `${left}${row + 1}` : `${left}${row + 1}:${right}${row + rows}`;
}

export function isOnSheet({ row, column, rows, columns }) {
  if (![row, column, rows, columns].every(Number.isInteger)) return false;
  const fits = row + rows <= MAX_ROWS && column + columns <= MAX_COLUMNS;
  return fits && row >= 0 && column >= 0 && rows > 0 && columns > 0;
}

export function overlap(a, b) {
  const bounds = boundsOf(a, b);
  return bounds.rows < a.rows + b.rows && bounds.columns < a.columns + b.columns;
}

export function boundsOf(a, b) {
  const [row, column] = [Math.min(a.row, b.row), Math.min(a.column, b.column)];
  const rows = Math.max(a.row + a.rows, b.row + b.rows) - row;
  return { row, column, rows, columns: Math.max(a.column + a.columns, b.column + b.columns) - column };
}

/** A rectangle of whatever `at(row, column)` gives. */
export function mapArea({ row, column, rows, columns }, at) {
  const grid = [];
  for (let r = row; r < row + rows; r++) {
    const line = [];
    for (let c = column; c < column + columns; c++) line.push(at(r, c));
    grid.push(line);
  }
  return grid;
}

/** Visits only the places of a sparse grid that exist, so that a whole sheet is quick. */
export function forEachStored(grid, { row, column, rows, columns }, visit) {
  for (let r = row; r < Math.min(row + rows, grid.length); r++) {
    for (let c = column; c < Math.min(column + columns, grid[r]?.length ?? 0); c++) visit(r, c);
  }
}
