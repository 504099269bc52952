import Papa from "papaparse";
import { mapArea } from "../../host/areas.js";
import { areaOfRange } from "./grid.js";
import { charactersOf, isSpilled } from "./looks.js";
import { PROTECTED, attempt, showNotice } from "./notice.js";
import { SelectionMoveType } from "./vendor-univer.js";

const HARMLESS_MUTATION = /auto-height|mark-dirty|\.empty$/;

/**
 * Takes what the user does in Univer away from Univer, and does it to the model. The mirror then draws the
 * outcome, so the grid can never show something that the add-in can't read.
 */
export class Input {
  #grid;
  #model;
  #mirror;
  #user;
  #typed;
  #copied;

  #actions = {
    "sheet.command.set-range-values": (parameters) => this.#enter(parameters),
    "sheet.command.paste-by-short-key": (clipboard) => this.#paste(clipboard),
    "sheet.command.auto-fill": ({ sourceRange, targetRange }) => {
      this.#repeat(this.#copy(areaOfRange(sourceRange)), areaOfRange(targetRange));
    },
    "sheet.command.clear-selection-content": () => {
      for (const area of this.#model.selection) this.#user().clear(this.#sheet.id, area);
    },
    "sheet.command.insert-sheet": () => this.#user().activate(this.#user().addSheet().id),
    "sheet.command.set-worksheet-name": ({ subUnitId, name }) => this.#user().renameSheet(subUnitId, name),
    "sheet.mutation.set-worksheet-col-width": (parameters) => this.#resize(parameters),
    "univer.command.undo": () => this.#user().undo(),
  };

  /** `user()` gives the current host's user. */
  constructor(grid, model, mirror, user) {
    this.#grid = grid;
    this.#model = model;
    this.#mirror = mirror;
    this.#user = user;

    const on = (event, listener) => grid.api.addEvent(grid.api.Event[event], listener);
    on("BeforeCommandExecute", (command) => this.#intercept(command));
    on("BeforeUndo", (command) => grid.workbook.isCellEditing() || this.#intercept(command));
    on("CommandExecuted", (command) => this.#follow(command));
    on("BeforeClipboardChange", () => (this.#copied = this.#copy(model.selection[0])));
    on("BeforeSheetEditStart", (event) => {
      event.cancel = this.#sheet.protection !== undefined;
      if (event.cancel) showNotice(PROTECTED);
    });
    on("SheetEditStarted", () => user().beginCellEdit());
    on("BeforeSheetEditEnd", ({ value, isConfirm }) => {
      this.#typed = isConfirm ? value.toPlainText().replace(/\r?\n$/, "") : undefined;
    });
    on("SheetEditEnded", () => {
      user().endCellEdit();
      // An edit that changes nothing sends no command, and its text mustn't be taken for the next one's.
      setTimeout(() => (this.#typed = undefined));
    });
    document.getElementById("grid").addEventListener("keydown", (event) => this.#guard(event), true);
  }

  /** Even when its edit is refused, Univer would put the key in the formula bar. */
  #guard(event) {
    const isTyping = event.key.length === 1 && !event.ctrlKey && !event.metaKey;
    if (!isTyping || !this.#sheet.protection || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    showNotice(PROTECTED);
  }

  get #sheet() {
    return this.#model.sheet(this.#model.activeSheetId);
  }

  #intercept(command) {
    const { id, params, options } = command;
    if (this.#mirror.isDrawing || options?.onlyLocal) return;
    const action = this.#actions[id];
    if (action) {
      command.cancel = true;
      attempt(() => action(params));
    } else if (this.#isBeyondModel(id)) {
      command.cancel = true;
      showNotice("The workbench can't do that to a sheet. Excel can.");
    }
  }

  #isBeyondModel(id) {
    if (id.endsWith(".command.cut")) return !this.#grid.workbook.isCellEditing();
    return id.startsWith("sheet.mutation.") && !HARMLESS_MUTATION.test(id);
  }

  #follow({ id, params }) {
    if (this.#mirror.isDrawing) return;
    const isDragging = [SelectionMoveType.MOVE_START, SelectionMoveType.MOVING].includes(params?.type);
    const hasSelected = id === "sheet.operation.set-selections" && !isDragging;
    if (!hasSelected && id !== "sheet.operation.set-worksheet-active") return;

    const worksheet = this.#grid.workbook.getActiveSheet();
    const ranges = worksheet.getSelection()?.getActiveRangeList() ?? [];
    const areas = ranges.map((range) => areaOfRange(range.getRange()));
    if (!this.#model.find(worksheet.getSheetId())) return;
    this.#user().activate(worksheet.getSheetId());
    // On going to a sheet, the mirror puts back the selection that the model has for it.
    if (hasSelected && areas.length > 0 && JSON.stringify(areas) !== JSON.stringify(this.#model.selection)) {
      this.#user().select(worksheet.getSheetId(), ...areas);
    }
  }

  /** The model gets the text as typed, since Univer's reading of it isn't Excel's. A drop-down types nothing. */
  #enter({ subUnitId, range, value }) {
    const typed = this.#typed;
    const isText = typeof value.v === "string" && typed === undefined;
    const area = areaOfRange(range);
    if (isText) this.#user().pasteCells(subUnitId, area, [[value.v]]);
    else this.#user().type(subUnitId, area, value.f ?? typed ?? value.v ?? "");
  }

  #paste({ htmlContent, textContent = "" }) {
    const [target] = this.#model.selection;
    if (this.#copied && htmlContent?.includes("data-copy-id")) {
      const { rows, columns } = target.rows * target.columns > 1 ? target : this.#copied.area;
      return this.#repeat(this.#copied, { ...target, rows, columns });
    }
    const { data } = Papa.parse(textContent.replace(/\r?\n$/, ""), { delimiter: "\t" });
    if (data.length > 0) this.#user().paste(this.#sheet.id, target, data);
  }

  /** Whole rows and columns are cut down to the cells in use. */
  #copy(selected) {
    const { row = 0, column = 0, rows = 0, columns = 0 } = this.#sheet.usedArea() ?? {};
    const area = {
      ...selected,
      rows: Math.max(1, Math.min(selected.rows, row + rows - selected.row)),
      columns: Math.max(1, Math.min(selected.columns, column + columns - selected.column)),
    };
    return { area, cells: this.#sheet.read(area) };
  }

  /** Covers the target with copies, moving each formula's references. */
  #repeat({ area, cells }, target) {
    const formulas = this.#grid.api.getFormula();
    const copies = mapArea(target, (row, column) => {
      const [down, across] = [(row - target.row) % area.rows, (column - target.column) % area.columns];
      const cell = cells[down][across];
      if (!cell.formula) return isSpilled(cell) ? cell.value : cell;
      const [columnsMoved, rowsMoved] = [column - area.column - across, row - area.row - down];
      return { ...cell, formula: formulas.moveFormulaRefOffset(cell.formula, columnsMoved, rowsMoved) };
    });
    this.#user().pasteCells(this.#sheet.id, target, copies);
  }

  #resize({ ranges, colWidth }) {
    const widths = [...this.#sheet.columnWidths];
    for (const { startColumn, endColumn } of ranges) {
      for (let column = startColumn; column <= endColumn; column++) {
        const pixels = colWidth[column] ?? colWidth;
        if (typeof pixels === "number") widths[column] = charactersOf(pixels);
      }
    }
    this.#sheet.set("columnWidths", widths);
  }
}
