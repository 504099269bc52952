import { areaOf, mapArea } from "../../host/areas.js";
import { Calculator } from "./calculator.js";
import { Calls } from "./calls.js";
import { registerFunctions } from "./functions.js";
import { createGrid } from "./grid.js";
import { Input } from "./input.js";
import { Mirror } from "./mirror.js";
import { showNotice } from "./notice.js";

/** All that needs Univer: drawing the model, typing in it and calculating it. `user()` gives the host's user. */
export async function startSpreadsheet(model, addin, user) {
  const grid = await createGrid(model);
  const calls = new Calls(() => calculator.request());
  const calculator = new Calculator(grid, model, (calculate) => calls.dropUnusedAfter(calculate));
  const mirror = new Mirror(grid, model, () => calculator.request());
  const errorAt = registerFunctions(grid, addin, calls);
  new Input(grid, model, mirror, user);

  model.subscribe(function explainSelectedCell({ type, sheetId, area }) {
    const [{ row, column }] = model.selection;
    const isNewResult =
      type === "result" && sheetId === model.activeSheetId && area.row === row && area.column === column;
    if (!isNewResult && type !== "selection" && type !== "activeSheet") return;
    showNotice(errorAt(model.sheet(model.activeSheetId), row, column) ?? "");
  });

  return {
    grid,

    /** Takes its function results and its theme from this host from now on. */
    connect(host) {
      grid.api.toggleDarkMode(host.theme === "dark");
      calls.connect(host.functions);
    },

    /** Whether the grid shows the model, and every formula has its result. */
    isSettled: () => !mirror.isBehind && !calculator.isBusy && !calls.isWaiting,

    /** The text that the grid shows in a block of cells. */
    shown(sheetName, address) {
      const worksheet = grid.workbook.getSheetBySheetId(model.sheet(sheetName).id);
      return mapArea(areaOf(address), (row, column) => worksheet.getRange(row, column).getDisplayValue());
    },
  };
}
