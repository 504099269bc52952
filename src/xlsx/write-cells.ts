import type { SheetLayout, Style, StyledArea } from "../sheets/layout";
import { linesInColumn } from "../sheets/text-room";
import { SHEET_ROWS, columnName, isDateCell, isFormula, type Formula, type OutputCell } from "../values/cell";
import { toSerial } from "../values/day";
import { escapeText, textXml } from "./escape";
import type { CellStyle, Numbering, StyleTable } from "./styles";

/** What the sheets of one workbook share. */
export interface Tables {
  readonly styles: StyleTable;
  readonly strings: Numbering;
}

const LINE_POINTS = 15;
const TALLEST_ROW_POINTS = 409;
const QUOTED: CellStyle = { quoted: true };
const AT_TOP: CellStyle = { isAtTop: true };
const ISO_DATE: CellStyle = { numberFormat: "yyyy-mm-dd" };
const ERROR_VALUE = /^#(NULL!|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|N\/A)$/;

const FORMULA_OR_CONSTANT = /^\s*([=+\-@#]|(true|false)\s*$)/i;
/** A word that is no part of a number, date or time. */
const ORDINARY_WORD =
  /(^|[^a-z])(?!jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|(e|am?|pm?)(?![a-z]))[a-z]/i;

/** Whether Excel would take the text for something else after the user edits the cell and presses Enter. */
function needsQuote(text: string, { numberFormat }: Style): boolean {
  if (text.startsWith("'")) return true;
  if (numberFormat === "@") return false;
  return FORMULA_OR_CONSTANT.test(text) || (!ORDINARY_WORD.test(text) && /\d/.test(text));
}

function numberXml(value: number): string {
  if (!Number.isFinite(value)) throw new RangeError(`A cell can't hold ${value}.`);
  return `<v>${value}</v>`;
}

function formulaXml(start: string, { formula, value }: Formula): string {
  const text = `<f>${escapeText(formula.slice(1))}</f>`;
  if (typeof value === "number") return `${start}>${text}${numberXml(value)}</c>`;
  if (typeof value === "boolean") return `${start} t="b">${text}<v>${Number(value)}</v></c>`;
  const type = ERROR_VALUE.test(value) ? "e" : "str";
  return `${start} t="${type}">${text}${textXml("v", value)}</c>`;
}

function styleFor(cell: OutputCell, style: number, styles: StyleTable): number {
  const laidOut = styles.styleOf(style);
  if (typeof cell === "string" && needsQuote(cell, laidOut)) return styles.overlay(style, QUOTED);
  if (isDateCell(cell) && laidOut.numberFormat === undefined) return styles.overlay(style, ISO_DATE);
  return style;
}

function cellXml(address: string, cell: OutputCell, laidOut: number, { styles, strings }: Tables): string {
  const style = styleFor(cell, laidOut, styles);
  const start = style === 0 ? `<c r="${address}"` : `<c r="${address}" s="${style}"`;
  if (cell === "") return `${start}/>`;
  if (typeof cell === "string") return `${start} t="s"><v>${strings.numberOf(cell)}</v></c>`;
  if (typeof cell === "boolean") return `${start} t="b"><v>${Number(cell)}</v></c>`;
  if (isFormula(cell)) return formulaXml(start, cell);
  return `${start}>${numberXml(isDateCell(cell) ? toSerial(cell.day, 1900) : cell)}</c>`;
}

/** Rules belong to an area's edges, so its inner rows go without. */
function styleInRow({ area, style }: StyledArea, row: number): Style {
  if (!style.ruleAbove && !style.ruleBelow) return style;
  return {
    ...style,
    ruleAbove: row === area.row ? style.ruleAbove : undefined,
    ruleBelow: row === area.row + area.rows - 1 ? style.ruleBelow : undefined,
  };
}

/** For each row that a styled area touches, its cells' format numbers. The work is the areas' total size. */
function rowStyles(sheet: SheetLayout, columns: readonly number[], table: StyleTable): Map<number, number[]> {
  const rows = new Map<number, number[]>();
  for (const styled of sheet.styles) {
    const { area } = styled;
    for (let row = area.row; row < area.row + area.rows; row++) {
      const style = styleInRow(styled, row);
      const numbers = rows.get(row) ?? [...columns];
      for (let column = area.column; column < area.column + area.columns; column++) {
        numbers[column] = table.overlay(numbers[column] ?? 0, style);
      }
      rows.set(row, numbers);
    }
  }
  return rows;
}

export function columnStyles(sheet: SheetLayout, table: StyleTable): number[] {
  return sheet.columns.map(({ style }) => (style ? table.overlay(0, style) : 0));
}

/** LibreOffice doesn't fit a row to its wrapped text on opening, and prints the lines over one another. */
function heightOfLines(lines: number): number {
  return Math.min(lines * LINE_POINTS, TALLEST_ROW_POINTS);
}

function linesInRow(sheet: SheetLayout, row: number, styles: readonly number[], table: StyleTable): number {
  return (sheet.rows[row] ?? []).reduce<number>((most, cell, column) => {
    const { wrap, indent = 0 } = table.styleOf(styles[column] ?? 0);
    const width = sheet.columns[column]?.width;
    return wrap && width && typeof cell === "string"
      ? Math.max(most, linesInColumn(cell, width - indent))
      : most;
  }, 1);
}

/** The rows that hold or show anything. An empty cell that looks like the rest of its column is left out. */
export function* rowsXml(sheet: SheetLayout, tables: Tables): Generator<string> {
  const columns = columnStyles(sheet, tables.styles);
  const styled = rowStyles(sheet, columns, tables.styles);
  const height = sheet.styles.reduce(
    (most, { area }) => Math.max(most, area.row + area.rows),
    sheet.rows.length,
  );
  if (height > SHEET_ROWS) throw new RangeError(`${sheet.name} has more rows than a sheet can hold.`);
  const letters: string[] = [];
  for (let row = 0; row < height; row++) {
    const cells = sheet.rows[row] ?? [];
    const laidOut = styled.get(row) ?? columns;
    const lines = linesInRow(sheet, row, laidOut, tables.styles);
    const styles = lines > 1 ? laidOut.map((style) => tables.styles.overlay(style, AT_TOP)) : laidOut;
    const rowName = String(row + 1);
    let xml = "";
    for (let column = 0; column < Math.max(cells.length, styles.length); column++) {
      const cell = cells[column] ?? "";
      const style = styles[column] ?? 0;
      if (cell === "" && style === (columns[column] ?? 0)) continue;
      xml += cellXml((letters[column] ??= columnName(column)) + rowName, cell, style, tables);
    }
    if (xml) yield `<row r="${rowName}"${lines > 1 ? ` ht="${heightOfLines(lines)}"` : ""}>${xml}</row>`;
  }
}
