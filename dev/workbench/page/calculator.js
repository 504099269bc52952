import { WHOLE_SHEET, forEachStored } from "../../host/areas.js";
import { isUncalculated } from "../../host/sheet.js";
import { UNIT_ID } from "./grid.js";
import { isSpilled, valueOfUniverCell } from "./looks.js";
import { FormulaDataModel, FormulaExecutedStateType } from "./vendor-univer.js";

/** Long enough for the answers to one batch of function calls to share a calculation. */
const GATHERING_MS = 20;

/** Has Univer calculate every formula, and gives the results to the model. */
export class Calculator {
  isBusy = false;
  #isWanted = false;
  #grid;
  #model;
  #onPass;

  /** `onPass(calculate)` wraps each calculation. */
  constructor(grid, model, onPass) {
    this.#grid = grid;
    this.#model = model;
    this.#onPass = onPass;
  }

  async request() {
    this.#isWanted = true;
    if (this.isBusy) return;
    this.isBusy = true;
    while (this.#isWanted) {
      await new Promise((resume) => setTimeout(resume, GATHERING_MS));
      this.#isWanted = false;
      await this.#onPass(async () => {
        await this.#calculateAll();
        for (const sheet of this.#model.sheets) this.#collect(sheet);
      });
    }
    this.isBusy = false;
  }

  /** Univer also calculates of its own accord, only what is out of date, and may stop and start again. */
  #calculateAll() {
    const formulas = this.#grid.api.getFormula();
    return new Promise((resolve) => {
      let hasStarted = false;
      const onStart = formulas.calculationStart((isForced) => (hasStarted ||= isForced));
      const onEnd = formulas.calculationEnd((state) => {
        if (!hasStarted || state === FormulaExecutedStateType.STOP_EXECUTION) return;
        onStart.dispose();
        onEnd.dispose();
        setTimeout(resolve);
      });
      formulas.executeCalculation();
    });
  }

  #collect(sheet) {
    const worksheet = this.#grid.workbook.getSheetBySheetId(sheet.id)?.getSheet();
    if (!worksheet) return;
    const spills = this.#grid.service(FormulaDataModel).getArrayFormulaCellData()[UNIT_ID]?.[sheet.id] ?? {};

    forEachStored(sheet.cells, WHOLE_SHEET, (row, column) => {
      const cell = sheet.cellAt(row, column);
      if (cell.formula === undefined) return;
      const spilled = spills[row]?.[column];
      if (isSpilled(cell)) return spilled || sheet.put(row, column, [[""]], "spill");
      const shown = worksheet.getCellRaw(row, column);
      // The model may have moved on during the calculation.
      if (shown?.f !== cell.formula) return;
      const value = valueOfUniverCell(spilled ?? shown);
      if (value !== cell.value || isUncalculated(cell)) sheet.setResult(row, column, value);
    });
    collectSpills(sheet, spills);
  }
}

function collectSpills(sheet, spills) {
  for (const [row, line] of Object.entries(spills)) {
    for (const [column, spilled] of Object.entries(line)) {
      const cell = sheet.cellAt(row, column);
      if (!spilled || (cell !== "" && !isSpilled(cell))) continue;
      const value = valueOfUniverCell(spilled);
      if (value !== cell.value) sheet.put(Number(row), Number(column), [[{ formula: "", value }]], "spill");
    }
  }
}
