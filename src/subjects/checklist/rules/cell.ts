import { columnIndex, SHEET_COLUMNS, SHEET_ROWS, type Area } from "../../../values/cell";

/** The cell at an address such as "D12". Undefined when no sheet has it. */
export function cellAt(address: string): Area | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})([1-9]\d{0,6})$/.exec(address) ?? [];
  if (!letters) return undefined;
  const column = columnIndex(letters);
  const row = Number(digits) - 1;
  return row < SHEET_ROWS && column < SHEET_COLUMNS ? { row, column, rows: 1, columns: 1 } : undefined;
}
