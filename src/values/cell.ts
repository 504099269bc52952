import type { DateSystem, Day } from "./day";

export const SHEET_ROWS = 1_048_576;
export const SHEET_COLUMNS = 16_384;
export const CELL_CHARACTERS = 32_767;

/** What a cell shows. Empty is "". */
export type Value = string | number | boolean;

export interface Formula {
  /** With its "=", in US English. */
  readonly formula: string;
  /** Its stored result. An error result is its text, such as "#N/A". */
  readonly value: Value;
  /** In a file that stores no result for it, not even an empty text. */
  readonly hasNoResult?: true;
}

/** A cell as it is read. A string is always text, even "=A1" or "007"; a date is its serial number. */
export type Cell = Value | Formula;

/** A date to be written. The writer turns it into a serial number of the workbook's date system. */
export interface DateCell {
  readonly day: Day;
}

export type OutputCell = Cell | DateCell;

/** A sheet's cells from A1. A row may be short, and an empty row is []. */
export interface SheetCells {
  readonly name: string;
  readonly rows: readonly (readonly Cell[])[];
  readonly isHidden?: boolean;
}

export interface WorkbookCells {
  readonly dateSystem: DateSystem;
  readonly sheets: readonly SheetCells[];
  /** Whether the file records the order in which its formulas were calculated, as Excel's own files do. */
  readonly hasCalculationChain?: boolean;
}

/** A block of cells. Rows and columns count from 0. */
export interface Area {
  readonly row: number;
  readonly column: number;
  readonly rows: number;
  readonly columns: number;
}

export function isFormula(cell: OutputCell | undefined): cell is Formula {
  return typeof cell === "object" && "formula" in cell;
}

export function isDateCell(cell: OutputCell | undefined): cell is DateCell {
  return typeof cell === "object" && "day" in cell;
}

export function valueOf(cell: Cell | undefined): Value {
  return isFormula(cell) ? cell.value : (cell ?? "");
}

/** 0 is "A", 26 is "AA". */
export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

/** "A" is 0, "AA" is 26. The letters are capitals. */
export function columnIndex(letters: string): number {
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

export function cellAddress(row: number, column: number): string {
  return `${columnName(column)}${row + 1}`;
}

export function areaAddress({ row, column, rows, columns }: Area): string {
  return `${cellAddress(row, column)}:${cellAddress(row + rows - 1, column + columns - 1)}`;
}
