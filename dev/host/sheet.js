import { MAX_COLUMNS, MAX_ROWS, WHOLE_SHEET, areaOf, forEachStored, mapArea } from "./areas.js";
import { shiftTables } from "./tables.js";
import { interpret } from "./typing.js";

const uncalculated = new WeakSet();

/** Whether the cell is a formula that was entered and has been given no result. It reads as 0, and is saved with none. */
export const isUncalculated = (cell) => uncalculated.has(cell);

/** A formula that has no result yet, as a file may hold one. */
export function uncalculatedCell(formula) {
  const cell = { formula, value: 0 };
  uncalculated.add(cell);
  return cell;
}

/**
 * One worksheet. Cells and styles have the shapes of `Cell` (src/values/cell.ts) and `Style`
 * (src/sheets/layout.ts). These methods obey no protection: the API and the user's actions do that.
 */
export class Sheet {
  cells = [];
  cellStyles = [];
  columnStyles = [];
  /** In characters, by column. */
  columnWidths = [];
  visibility = "Visible";
  frozenRows = 0;
  /** Rows hidden by hand, not by a filter. */
  hiddenRows = [];
  hiddenColumns = [];
  /** In points, by row, where one was set. */
  rowHeights = [];
  /** The merged areas. */
  merges = [];
  /** { ref, rules }, as exceljs has them. */
  conditionalFormats = [];
  /** { id, kind, area } for each "picture" and "chart". A chart that the add-in drew also has its settings and `series`. */
  drawings = [];
  /** { id, kind, area, text } for each threaded "comment" and pop-up "note". */
  comments = [];
  /** The Excel Tables, as tables.js describes them. */
  tables = [];
  showGridlines = true;
  /** { options, password } while protected. */
  protection = undefined;
  /** { area, hiddenRows } while there are filter buttons. `hiddenRows` is a Set once it filters. */
  filter = undefined;
  /** { area, source, showAlert } for each drop-down. The source is a formula, such as "='Accounts'!$A$2:$A$9". */
  validations = [];
  print = {};
  #workbook;

  constructor(workbook, id, name) {
    this.#workbook = workbook;
    this.id = id;
    this.name = name;
  }

  #report(type, details) {
    this.#workbook.report({ type, sheetId: this.id, ...details });
  }

  /** Sets one of the properties above, and reports a change of that name. */
  set(property, value) {
    this[property] = value;
    this.#report(property, { value });
  }

  /** The rows that the sheet's filter or a table's hides. Undefined while nothing filters. */
  filteredRows() {
    const sets = [this.filter, ...this.tables].flatMap((each) => each?.hiddenRows ?? []);
    return sets.length > 0 ? new Set(sets.flatMap((rows) => [...rows])) : undefined;
  }

  cellAt(row, column) {
    return this.cells[row]?.[column] ?? "";
  }

  styleAt(row, column) {
    return { ...this.columnStyles[column], ...this.cellStyles[row]?.[column] };
  }

  numberFormatAt(row, column) {
    return (
      this.cellStyles[row]?.[column]?.numberFormat ?? this.columnStyles[column]?.numberFormat ?? "General"
    );
  }

  /** The smallest area that holds every value, or undefined on an empty sheet. */
  usedArea() {
    let [top, left, bottom, right] = [MAX_ROWS, MAX_COLUMNS, -1, -1];
    forEachStored(this.cells, WHOLE_SHEET, (row, column) => {
      if (this.cellAt(row, column) === "") return;
      top = Math.min(top, row);
      left = Math.min(left, column);
      bottom = row;
      right = Math.max(right, column);
    });
    return bottom < 0
      ? undefined
      : { row: top, column: left, rows: bottom - top + 1, columns: right - left + 1 };
  }

  /** The cells at an address, or else all of them from A1. */
  read(address) {
    if (address) return mapArea(areaOf(address), (row, column) => this.cellAt(row, column));
    const { row = 0, column = 0, rows = 0, columns = 0 } = this.usedArea() ?? {};
    return this.read({ row: 0, column: 0, rows: row + rows, columns: column + columns });
  }

  /** Stores cells exactly as given; null leaves a cell alone. Gives the area. */
  put(row, column, cells, origin) {
    let columns = 1;
    cells.forEach((line, r) => {
      const stored = (this.cells[row + r] ??= []);
      line.forEach((cell, c) => {
        if (cell !== null) stored[column + c] = cell;
      });
      columns = Math.max(columns, line.length);
    });
    const area = { row, column, rows: cells.length, columns };
    this.#report("cells", { area, origin });
    return area;
  }

  /** Stores what Excel makes of each input. The origin is "addin", "user" or "coauthor". */
  enter(row, column, inputs, origin) {
    const { dateSystem } = this.#workbook;
    const enterOne = (input, r, c) => {
      if (input === null) return null;
      const numberFormat = this.numberFormatAt(r, c);
      const made = interpret(input, { dateSystem, numberFormat, byUser: origin !== "addin" });
      if (made.numberFormat && (numberFormat === "General" || origin === "addin")) {
        this.style({ row: r, column: c, rows: 1, columns: 1 }, { numberFormat: made.numberFormat });
      }
      if (made.cell.formula) uncalculated.add(made.cell);
      return made.cell;
    };
    const cells = inputs.map((line, r) => line.map((input, c) => enterOne(input, row + r, column + c)));
    return this.put(row, column, cells, origin);
  }

  /** The stand-in calculates nothing: a formula's result is 0 until it is given here. */
  setResult(row, column, value) {
    const { formula } = this.cellAt(row, column);
    if (formula === undefined) return;
    this.cells[row][column] = { formula, value };
    this.#report("result", { area: { row, column, rows: 1, columns: 1 }, value });
  }

  clearCells(area, origin) {
    forEachStored(this.cells, area, (row, column) => (this.cells[row][column] = ""));
    this.#report("cells", { area, origin });
  }

  clearStyles() {
    Object.assign(this, { cellStyles: [], columnStyles: [] });
    this.#report("styles", { area: WHOLE_SHEET });
  }

  /** Empties every cell, and drops every style, drop-down, comment and note. */
  clearAll() {
    Object.assign(this, { cells: [], cellStyles: [], columnStyles: [], validations: [], comments: [] });
    this.#report("cleared");
  }

  #styleCell(row, column, style) {
    const line = (this.cellStyles[row] ??= []);
    line[column] = { ...line[column], ...style };
  }

  /** Lays a style over an area, property by property. */
  style(area, style) {
    if (area.rows === MAX_ROWS) {
      for (let column = area.column; column < area.column + area.columns; column++) {
        this.columnStyles[column] = { ...this.columnStyles[column], ...style };
      }
      forEachStored(this.cellStyles, area, (row, column) => this.#styleCell(row, column, style));
    } else {
      mapArea(area, (row, column) => this.#styleCell(row, column, style));
    }
    this.#report("styles", { area });
  }

  /** Lays a rectangle of styles over the cells; undefined leaves a cell alone. */
  styleEach(area, styles) {
    mapArea(area, (row, column) => {
      const style = styles[row - area.row][column - area.column];
      if (style) this.#styleCell(row, column, style);
    });
    this.#report("styles", { area });
  }

  /** Styles as a layout means them, with rules along the area's edges only. */
  styleArea(area, { ruleAbove, ruleBelow, ...style }) {
    this.style(area, style);
    if (ruleAbove) this.style({ ...area, rows: 1 }, { ruleAbove });
    if (ruleBelow) this.style({ ...area, row: area.row + area.rows - 1, rows: 1 }, { ruleBelow });
  }

  /** Inserts empty rows, or deletes rows when `count` is negative. Formulas and comments are not adjusted. */
  shiftRows(row, count, origin) {
    for (const grid of ["cells", "cellStyles"]) {
      const [above, below] = [this[grid].slice(0, row), this[grid].slice(row + Math.max(0, -count))];
      this[grid] = above.concat(new Array(Math.max(0, count)), below);
    }
    // Excel gives inserted rows the look of the row above.
    for (let index = 0; index < count; index++)
      this.cellStyles[row + index] = this.cellStyles[row - 1]?.slice();
    shiftTables(this, ["row", "rows"], row, count);
    this.#report(count > 0 ? "rowsInserted" : "rowsDeleted", { row, count: Math.abs(count), origin });
  }

  /** Inserts empty columns, or deletes columns when `count` is negative. Formulas are not adjusted. */
  shiftColumns(column, count, origin) {
    for (const line of [...this.cells, ...this.cellStyles, this.columnStyles, this.columnWidths]) {
      line?.splice(column, Math.max(0, -count), ...new Array(Math.max(0, count)));
    }
    shiftTables(this, ["column", "columns"], column, count);
    this.#report(count > 0 ? "columnsInserted" : "columnsDeleted", {
      column,
      count: Math.abs(count),
      origin,
    });
  }
}
