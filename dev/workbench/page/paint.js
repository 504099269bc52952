import { WHOLE_SHEET } from "../../host/areas.js";
import { SPARE, UNIT_ID, rangeOf } from "./grid.js";
import { pixelsOf, univerCell, univerStyle } from "./looks.js";

const widthOf = (grid) => grid.reduce((widest, row) => Math.max(widest, row?.length ?? 0), 0);

/** Draws one of the model's sheets on its Univer sheet. */
export class SheetPainter {
  #grid;
  #sheet;
  #worksheet;
  /** How far cells were last drawn, so that those which have since gone are wiped. */
  #extent = { rows: 0, columns: 0 };
  #hidden = { rows: [], columns: [] };
  #drawnSettings = new Map();
  #styleIds = new Map();

  constructor(grid, sheet) {
    this.#grid = grid;
    this.#sheet = sheet;
    this.#worksheet = grid.workbook.getSheetBySheetId(sheet.id);
  }

  /** Brings the sheet's settings up to date, and the cells of `area` if there is one. */
  paint(area) {
    const { name, visibility, showGridlines, frozenRows } = this.#sheet;
    if (area) this.#grow();
    this.#set("set-worksheet-name", { name });
    const isHidden = visibility !== "Visible";
    if (isHidden !== this.#worksheet.isSheetHidden()) {
      this.#run("sheet.mutation.set-worksheet-hidden", { hidden: Number(isHidden) });
    }
    this.#set("toggle-gridlines", { showGridlines: Number(showGridlines) });
    this.#set("set-frozen", { ySplit: frozenRows, startRow: frozenRows || -1, xSplit: 0, startColumn: -1 });
    this.#paintColumns();
    this.#paintHidden();
    if (area) this.#paintCells(area);
    this.#paintDropDowns();
  }

  #run(command, parameters) {
    this.#grid.api.syncExecuteCommand(command, { unitId: UNIT_ID, subUnitId: this.#sheet.id, ...parameters });
  }

  #hasChanged(setting, value) {
    const [before, now] = [this.#drawnSettings.get(setting), JSON.stringify(value)];
    this.#drawnSettings.set(setting, now);
    return now !== before;
  }

  #set(mutation, parameters) {
    if (this.#hasChanged(mutation, parameters)) this.#run(`sheet.mutation.${mutation}`, parameters);
  }

  #grow() {
    const { cells, cellStyles } = this.#sheet;
    const rows = Math.max(this.#extent.rows, cells.length, cellStyles.length);
    const columns = Math.max(this.#extent.columns, widthOf(cells), widthOf(cellStyles));
    this.#extent = { rows, columns };
    this.#set("set-worksheet-row-count", { rowCount: rows + SPARE.rows });
    this.#set("set-worksheet-column-count", { columnCount: columns + SPARE.columns });
  }

  #styleId(style) {
    const key = JSON.stringify(style);
    if (key === "{}") return null;
    if (!this.#styleIds.has(key)) {
      this.#styleIds.set(key, this.#grid.workbook.getWorkbook().getStyles().setValue(univerStyle(style)));
    }
    return this.#styleIds.get(key);
  }

  #paintColumns() {
    const { columnStyles, columnWidths } = this.#sheet;
    const columns = Array.from({ length: this.#worksheet.getMaxColumns() }, (_, column) => ({
      s: this.#styleId(columnStyles[column] ?? {}),
      w: pixelsOf(columnWidths[column] ?? 8.8),
    }));
    this.#set("set-col-data", { columnData: { ...columns } });
    this.#set("set-worksheet-col-width", {
      ranges: [{ startRow: 0, endRow: 0, startColumn: 0, endColumn: columns.length - 1 }],
      colWidth: { ...columns.map(({ w }) => w) },
    });
  }

  #paintHidden() {
    const { hiddenRows, hiddenColumns } = this.#sheet;
    if (!this.#hasChanged("hidden", [hiddenRows, hiddenColumns])) return;
    const rangesOf = (areas) => ({ ranges: areas.map((area) => rangeOf(area, this.#worksheet)) });
    const rows = hiddenRows.map((row) => ({ ...WHOLE_SHEET, row, rows: 1 }));
    const columns = hiddenColumns.map((column) => ({ ...WHOLE_SHEET, column, columns: 1 }));
    this.#run("sheet.mutation.set-row-visible", rangesOf(this.#hidden.rows));
    this.#run("sheet.mutation.set-col-visible", rangesOf(this.#hidden.columns));
    this.#run("sheet.mutation.set-row-hidden", rangesOf(rows));
    this.#run("sheet.mutation.set-col-hidden", rangesOf(columns));
    this.#hidden = { rows, columns };
  }

  #paintCells(area) {
    const endRow = Math.min(area.row + area.rows, this.#extent.rows);
    const endColumn = Math.min(area.column + area.columns, this.#extent.columns);
    const cellValue = {};
    let hasTallCells = false;
    for (let row = area.row; row < endRow; row++) {
      cellValue[row] = {};
      for (let column = area.column; column < endColumn; column++) {
        const style = this.#sheet.styleAt(row, column);
        cellValue[row][column] = { ...univerCell(this.#sheet.cellAt(row, column)), s: this.#styleId(style) };
        hasTallCells ||= style.wrap || style.size > 12;
      }
    }
    this.#run("sheet.mutation.set-range-values", { cellValue, isOverrideStyle: true });
    if (hasTallCells) this.#worksheet.setRowAutoHeight(area.row, endRow - area.row);
  }

  #paintDropDowns() {
    const { id, validations } = this.#sheet;
    if (!this.#hasChanged("validations", validations)) return;
    for (const { rule } of this.#worksheet.getDataValidations()) {
      this.#run("data-validation.mutation.removeRule", { ruleId: rule.uid });
    }
    const { DataValidationErrorStyle, DataValidationRenderMode } = this.#grid.api.Enum;
    validations.forEach(({ area, source }, index) => {
      const rule = {
        uid: `${id}${index}`,
        type: "list",
        formula1: source,
        ranges: [rangeOf(area, this.#worksheet)],
        allowBlank: true,
        showDropDown: true,
        errorStyle: DataValidationErrorStyle.WARNING,
        renderMode: DataValidationRenderMode.ARROW,
      };
      this.#run("data-validation.mutation.addRule", { rule });
    });
  }
}
