import { MAX_ROWS, addressOf } from "./areas.js";
import { ExcelError, accessDenied, invalidArgument } from "./errors.js";
import { Sheet } from "./sheet.js";
import { dateSerial } from "./typing.js";

const A1 = { row: 0, column: 0, rows: 1, columns: 1 };
const LAYOUT_PROTECTION = {
  allowAutoFilter: true,
  allowFormatCells: true,
  allowFormatColumns: true,
  allowFormatRows: true,
};

function fillSheet(sheet, layout, dateSystem) {
  const { rows = [], columns = [], styles = [], dropDowns = [] } = layout;
  const stored = (cell) => (cell?.day ? dateSerial(...cell.day.split("-").map(Number), dateSystem) : cell);
  sheet.cells = Array.from(rows, (row) => row?.map(stored));
  sheet.columnWidths = columns.map((column) => column?.width);
  columns.forEach(({ style } = {}, column) => style && sheet.style({ ...A1, column, rows: MAX_ROWS }, style));
  for (const { area, style } of styles) sheet.styleArea(area, style);
  sheet.frozenRows = layout.frozenRows ?? 0;
  sheet.showGridlines = !layout.hideGridlines;
  sheet.validations = dropDowns.map(({ area, choices }) => ({
    area,
    source: `='${choices.sheet.replaceAll("'", "''")}'!${addressOf(choices.area)}`,
    showAlert: false,
  }));
  if (layout.hidden || layout.isHidden) sheet.visibility = "Hidden";
  if (layout.protect) sheet.protection = { options: LAYOUT_PROTECTION };
  if (layout.table) sheet.tables = [{ id: crypto.randomUUID(), style: "TableStyleLight1", ...layout.table }];
  if (layout.filter) sheet.filter = { area: { ...A1, rows: rows.length, columns: columns.length } };
}

/** The workbook in memory. It outlives a host, as a file outlives an add-in's runtime. */
export class WorkbookModel {
  sheets = [];
  dateSystem = 1900;
  /** { password } while the workbook's structure is protected. */
  protection = undefined;
  startupBehavior = "none";
  activeSheetId = undefined;
  /** By sheet id, the areas that were last selected there. */
  selections = new Map();
  /** The webextension parts of the file that was opened, by path. */
  addInParts = undefined;
  #listeners = new Set();
  #sheetsMade = 0;
  #isLoading = false;

  constructor(contents = {}) {
    this.load(contents);
  }

  /** The selected areas of the active sheet. */
  get selection() {
    return this.selections.get(this.activeSheetId) ?? [A1];
  }

  /** Reports every change as { type, sheetId, … }; README.md lists the types. Gives a way to stop. */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  report(change) {
    if (this.#isLoading) return;
    for (const listener of this.#listeners) listener(change);
  }

  /** Replaces everything. A sheet is { name, rows } and any other field of a `SheetLayout`. */
  load({ dateSystem = 1900, sheets = [{ name: "Sheet1" }] }) {
    this.#isLoading = true;
    try {
      Object.assign(this, { dateSystem, sheets: [], protection: undefined, selections: new Map() });
      for (const layout of sheets) fillSheet(this.addSheet(layout.name), layout, dateSystem);
      this.activeSheetId = this.#visibleSheets()[0].id;
    } finally {
      this.#isLoading = false;
    }
    this.report({ type: "loaded" });
  }

  /** The workbook as `WorkbookCells`. */
  contents() {
    const sheets = this.sheets.map((sheet) => ({ name: sheet.name, rows: sheet.read() }));
    return { dateSystem: this.dateSystem, sheets };
  }

  find(idOrName) {
    return this.sheets.find(
      ({ id, name }) => id === idOrName || name.toLowerCase() === idOrName.toLowerCase(),
    );
  }

  sheet(idOrName) {
    const sheet = this.find(idOrName);
    if (!sheet) throw new ExcelError("ItemNotFound", `The requested resource doesn't exist: ${idOrName}.`);
    return sheet;
  }

  #visibleSheets() {
    return this.sheets.filter((sheet) => sheet.visibility === "Visible");
  }

  #checkStructure() {
    if (this.protection) throw accessDenied("the workbook's structure");
  }

  #checkName(name, owner) {
    if (name === "" || name.length > 31 || /[[\]:*?/\\]|^'|'$|^history$/i.test(name)) {
      throw invalidArgument(`a sheet can't be called "${name}"`);
    }
    if ((this.find(name) ?? owner) !== owner) {
      throw new ExcelError("ItemAlreadyExists", "A resource with the same name already exists.");
    }
  }

  #leave(sheet) {
    const other = this.#visibleSheets().find((visible) => visible !== sheet);
    if (!other) throw new ExcelError("InvalidOperation", "A workbook must keep one visible sheet.");
    if (this.activeSheetId === sheet.id) this.activate(other);
  }

  /** `contents` are properties for the new sheet, as when it is a copy. */
  addSheet(name = `Sheet${this.#sheetsMade + 1}`, contents = {}) {
    this.#checkStructure();
    this.#checkName(name);
    const id = `{00000000-0001-0000-0000-${String(++this.#sheetsMade).padStart(12, "0")}}`;
    const sheet = Object.assign(new Sheet(this, id, name), contents, { id, name });
    this.sheets.push(sheet);
    this.report({ type: "sheetAdded", sheetId: id });
    return sheet;
  }

  deleteSheet(sheet) {
    this.#checkStructure();
    this.#leave(sheet);
    this.sheets = this.sheets.filter((other) => other !== sheet);
    this.report({ type: "sheetDeleted", sheetId: sheet.id });
  }

  renameSheet(sheet, name) {
    this.#checkStructure();
    this.#checkName(name, sheet);
    sheet.set("name", name);
  }

  setVisibility(sheet, visibility) {
    this.#checkStructure();
    if (visibility !== "Visible") this.#leave(sheet);
    sheet.set("visibility", visibility);
  }

  setProtection(protection) {
    this.protection = protection;
    this.report({ type: "workbookProtection", value: protection });
  }

  activate(sheet) {
    if (sheet.visibility !== "Visible") throw new ExcelError("InvalidOperation", "The sheet is hidden.");
    if (this.activeSheetId === sheet.id) return;
    this.activeSheetId = sheet.id;
    this.report({ type: "activeSheet", sheetId: sheet.id });
  }

  select(sheet, areas) {
    this.activate(sheet);
    this.selections.set(sheet.id, areas);
    this.report({ type: "selection", sheetId: sheet.id, areas, area: areas[0] });
  }
}

export function createModel(contents) {
  return new WorkbookModel(contents);
}
