import { WHOLE_SHEET, boundsOf } from "../../host/areas.js";
import { UNIT_ID, emptySheet, rangeOf } from "./grid.js";
import { SheetPainter } from "./paint.js";

const MOVES_EVERYTHING = /^(sheetAdded|cleared|(rows|columns)(Inserted|Deleted))$/;

/** Keeps Univer showing the model. Changes are gathered, and drawn together after the current task. */
export class Mirror {
  /** Tells the mirror's own commands to Univer from the user's. */
  isDrawing = false;
  #grid;
  #model;
  #onCellsDrawn;
  #painters = new Map();
  #staleAreas = new Map();
  #isSelectionStale = false;
  #timer;

  constructor(grid, model, onCellsDrawn) {
    this.#grid = grid;
    this.#model = model;
    this.#onCellsDrawn = onCellsDrawn;
    for (const { id } of model.sheets) this.#note({ type: "sheetAdded", sheetId: id });
    this.#note({ type: "activeSheet" });
    model.subscribe((change) => this.#note(change));
  }

  get isBehind() {
    return this.#timer !== undefined;
  }

  #note({ type, sheetId, area, origin }) {
    if (type === "result" || origin === "spill") return;
    if (MOVES_EVERYTHING.test(type)) this.#staleAreas.set(sheetId, WHOLE_SHEET);
    if (type === "cells" || type === "styles") {
      this.#staleAreas.set(sheetId, boundsOf(this.#staleAreas.get(sheetId) ?? area, area));
    }
    if (type === "selection" || type === "activeSheet") this.#isSelectionStale = true;
    this.#timer ??= setTimeout(() => this.#draw());
  }

  #draw() {
    const staleAreas = this.#staleAreas;
    this.#staleAreas = new Map();
    this.#timer = undefined;
    this.isDrawing = true;
    try {
      this.#addSheets();
      this.#removeSheets();
      for (const [id, painter] of this.#painters) painter.paint(staleAreas.get(id));
      // Last, because Univer goes to another sheet whenever one is added, removed or unhidden.
      this.#activateSheet();
      if (this.#isSelectionStale) this.#select();
    } finally {
      this.isDrawing = false;
    }
    if (staleAreas.size > 0) this.#onCellsDrawn();
  }

  #run(command, parameters) {
    this.#grid.api.syncExecuteCommand(command, { unitId: UNIT_ID, ...parameters });
  }

  #addSheets() {
    const { workbook } = this.#grid;
    for (const sheet of this.#model.sheets.filter(({ id }) => !this.#painters.has(id))) {
      if (!workbook.getSheetBySheetId(sheet.id)) {
        this.#run("sheet.mutation.insert-sheet", {
          index: workbook.getNumSheets(),
          sheet: emptySheet(sheet),
        });
      }
      this.#painters.set(sheet.id, new SheetPainter(this.#grid, sheet));
    }
  }

  #activateSheet() {
    const subUnitId = this.#model.activeSheetId;
    if (this.#grid.workbook.getActiveSheet().getSheetId() === subUnitId) return;
    this.#run("sheet.operation.set-worksheet-active", { subUnitId });
  }

  #removeSheets() {
    for (const subUnitId of this.#painters.keys()) {
      if (this.#model.find(subUnitId)) continue;
      this.#painters.delete(subUnitId);
      this.#run("sheet.mutation.remove-sheet", { subUnitId });
    }
  }

  #select() {
    this.#isSelectionStale = false;
    const worksheet = this.#grid.workbook.getActiveSheet();
    const ranges = this.#model.selection.map((area) => rangeOf(area, worksheet));
    const corners = (range) => [range.startRow, range.startColumn, range.endRow, range.endColumn];
    const shown = worksheet.getSelection()?.getActiveRangeList() ?? [];
    if (String(shown.map((range) => corners(range.getRange()))) === String(ranges.map(corners))) return;

    const firstCell = ({ startRow, startColumn }) => ({
      ...{ startRow, startColumn, endRow: startRow, endColumn: startColumn },
      ...{ actualRow: startRow, actualColumn: startColumn, isMerged: false, isMergedMainCell: false },
    });
    this.#run("sheet.operation.set-selections", {
      subUnitId: worksheet.getSheetId(),
      selections: ranges.map((range) => ({ range, primary: firstCell(range), style: null })),
      reveal: true,
    });
  }
}
