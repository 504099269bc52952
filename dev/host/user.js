import { addressOf, areaOf, mapArea } from "./areas.js";
import { accessDenied, invalidArgument } from "./errors.js";
import * as tables from "./tables.js";

const valueOf = (cell) => cell?.value ?? cell;

/**
 * What a person does in Excel. A sheet is given by name or id, cells by address or area, and rows and
 * columns by index from 0. Whatever protection forbids throws.
 */
export class User {
  #model;
  #origin;
  #editor;
  #undo = [];

  constructor(model, origin, editor) {
    this.#model = model;
    this.#origin = origin;
    this.#editor = editor;
  }

  #editable(name) {
    const sheet = this.#model.sheet(name);
    if (sheet.protection) throw accessDenied("the sheet");
    return sheet;
  }

  /** The sheet, if it is unprotected or its protection has that option. */
  #allowing(name, option) {
    const sheet = this.#model.sheet(name);
    return sheet.protection?.options[option] ? sheet : this.#editable(name);
  }

  #change(name, area, change) {
    const sheet = this.#editable(name);
    const before = sheet.read(area);
    change(sheet);
    this.#undo.push(() => sheet.put(area.row, area.column, before, "silent"));
  }

  /** Text is taken as Excel takes typing: "0010" is 10, and "=A1" a formula. */
  type(name, address, input) {
    this.paste(name, address, [[input]]);
  }

  /** Rows of inputs, each taken as if typed. */
  paste(name, address, inputs) {
    const area = { ...areaOf(address), rows: inputs.length, columns: inputs[0].length };
    this.#change(name, area, (sheet) => sheet.enter(area.row, area.column, inputs, this.#origin));
  }

  /** Rows of cells copied from elsewhere in Excel, which keep their types. */
  pasteCells(name, address, cells) {
    const area = { ...areaOf(address), rows: cells.length, columns: cells[0].length };
    this.#change(name, area, (sheet) => sheet.put(area.row, area.column, cells, this.#origin));
  }

  /** An edit that fires no event, as fill-dragging a filtered table does. It ignores protection. */
  editSilently(name, address, cell) {
    const { row, column } = areaOf(address);
    this.#model.sheet(name).put(row, column, [[cell]], "silent");
  }

  clear(name, address) {
    this.#editable(name).clearCells(areaOf(address), this.#origin);
  }

  /** Takes back the last typing or pasting, without an event. A write, a new handler or protection forgets them. */
  undo() {
    this.#undo.pop()?.();
  }

  get canUndo() {
    return this.#undo.length > 0;
  }

  forgetUndo() {
    this.#undo = [];
  }

  insertRows(name, row, count = 1) {
    this.#editable(name).shiftRows(row, count, this.#origin);
  }

  deleteRows(name, row, count = 1) {
    this.#editable(name).shiftRows(row, -count, this.#origin);
  }

  insertColumns(name, column, count = 1) {
    this.#editable(name).shiftColumns(column, count, this.#origin);
  }

  deleteColumns(name, column, count = 1) {
    this.#editable(name).shiftColumns(column, -count, this.#origin);
  }

  /** Sorts the sheet's first table if the column is one of its own, and otherwise the rows under the header row. */
  sort(name, column, { descending = false } = {}) {
    const sheet = this.#editable(name);
    const [table] = sheet.tables;
    const key = table ? column - table.area.column : -1;
    if (key >= 0 && key < table.area.columns)
      return tables.sortTable(sheet, table, [{ key, ascending: !descending }]);
    const rows = sheet.read().slice(1);
    rows.sort((a, b) => tables.compareCells(valueOf(a[column]), valueOf(b[column]), descending ? -1 : 1));
    sheet.put(1, 0, rows, "sort");
  }

  /** Hides the rows under the header row whose value in the column fails `keep`. */
  filter(name, column, keep) {
    const sheet = this.#model.sheet(name);
    if (!sheet.filter || !sheet.protection?.options.allowAutoFilter) this.#editable(name);
    const rows = sheet.read();
    const hidden = [...rows.keys()].filter((row) => row > 0 && !keep(valueOf(rows[row][column])));
    const area = { row: 0, column: 0, rows: rows.length, columns: rows[0].length };
    sheet.set("filter", { area, hiddenRows: new Set(hidden) });
  }

  /** What the Table Design tab and the headers' buttons do to the sheet's first table. A column is given by its header. */
  table(name) {
    const sheet = this.#editable(name);
    const [table] = sheet.tables;
    const keyOf = (header) => tables.headersOf(sheet, table).indexOf(header);
    return {
      rename: (newName) => tables.renameTable(this.#model, sheet, table, newName),
      resize: (address) => tables.resizeTable(sheet, table, areaOf(address), this.#origin),
      showTotals: () => tables.showTotals(sheet, table, true, this.#origin),
      sort: (header, { descending = false } = {}) =>
        tables.sortTable(sheet, table, [{ key: keyOf(header), ascending: !descending }]),
      filter: (header, keep) => tables.filterTable(sheet, table, keyOf(header), keep),
      convertToRange: () => sheet.set("tables", sheet.tables.slice(1)),
    };
  }

  hideRow(name, row) {
    const sheet = this.#allowing(name, "allowFormatRows");
    sheet.set("hiddenRows", [...sheet.hiddenRows, row]);
  }

  hideColumn(name, column) {
    const sheet = this.#allowing(name, "allowFormatColumns");
    sheet.set("hiddenColumns", [...sheet.hiddenColumns, column]);
  }

  setRowHeight(name, row, points) {
    const sheet = this.#allowing(name, "allowFormatRows");
    sheet.set("rowHeights", Object.assign(sheet.rowHeights.slice(), { [row]: points }));
  }

  setColumnWidth(name, column, characters) {
    const sheet = this.#allowing(name, "allowFormatColumns");
    sheet.set("columnWidths", Object.assign(sheet.columnWidths.slice(), { [column]: characters }));
  }

  format(name, address, style) {
    this.#allowing(name, "allowFormatCells").styleArea(areaOf(address), style);
  }

  /** Gives the cells a number format or a font colour wherever the formula, such as "TRUE", holds. */
  formatIf(name, address, formula, { numberFormat, color }) {
    const sheet = this.#allowing(name, "allowFormatCells");
    const style = { numFmt: numberFormat, font: color && { color: { argb: `FF${color.slice(1)}` } } };
    const rules = [{ type: "expression", formulae: [formula], style }];
    sheet.set("conditionalFormats", [
      ...sheet.conditionalFormats,
      { ref: addressOf(areaOf(address)), rules },
    ]);
  }

  /** Only the first cell keeps its contents. */
  merge(name, address) {
    const [sheet, area] = [this.#editable(name), areaOf(address)];
    const cells = mapArea(area, (row, column) => (row === area.row && column === area.column ? null : ""));
    sheet.put(area.row, area.column, cells, this.#origin);
    sheet.set("merges", [...sheet.merges, area]);
  }

  /** Lays a "picture" or a "chart" over the cells. */
  draw(name, address, kind = "picture") {
    const sheet = this.#editable(name);
    sheet.set("drawings", [...sheet.drawings, { id: crypto.randomUUID(), kind, area: areaOf(address) }]);
  }

  /** Puts a threaded "comment" or a pop-up "note" on a cell. */
  comment(name, address, text, kind = "comment") {
    const sheet = this.#editable(name);
    sheet.set("comments", [
      ...sheet.comments,
      { id: crypto.randomUUID(), kind, area: areaOf(address), text },
    ]);
  }

  hideSheet(name) {
    this.#model.setVisibility(this.#model.sheet(name), "Hidden");
  }

  protect(name, { password, options = {} } = {}) {
    this.#editable(name).set("protection", { options, password });
  }

  unprotect(name, password) {
    const sheet = this.#model.sheet(name);
    if (sheet.protection?.password !== password) throw invalidArgument("the password is wrong");
    if (sheet.protection) sheet.set("protection", undefined);
  }

  protectWorkbook(password) {
    this.#model.setProtection({ password });
  }

  unprotectWorkbook() {
    this.#model.setProtection(undefined);
  }

  addSheet(name) {
    return this.#model.addSheet(name);
  }

  renameSheet(name, newName) {
    this.#model.renameSheet(this.#model.sheet(name), newName);
  }

  deleteSheet(name) {
    this.#model.deleteSheet(this.#model.sheet(name));
  }

  copySheet(name, newName) {
    const sheet = this.#model.sheet(name);
    const contents = structuredClone({ ...sheet });
    for (const table of contents.tables)
      Object.assign(table, { id: crypto.randomUUID(), name: tables.freeTableName(this.#model, table.name) });
    return this.#model.addSheet(newName ?? `${sheet.name.slice(0, 27)} (2)`, contents);
  }

  /** Goes to a sheet without touching its selection. */
  activate(name) {
    this.#model.activate(this.#model.sheet(name));
  }

  select(name, ...addresses) {
    this.#model.select(this.#model.sheet(name), addresses.map(areaOf));
  }

  /** Until `endCellEdit`, a batch waits if it asked to, and fails if it didn't. */
  beginCellEdit() {
    this.#editor.begin();
  }

  endCellEdit() {
    this.#editor.end();
  }
}
