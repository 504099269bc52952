import { areaOf, mapArea } from "../../host/areas.js";
import { Calculator } from "./calculator.js";
import { Calls } from "./calls.js";
import { openWorkbook, saveWorkbook } from "./files.js";
import { registerFunctions } from "./functions.js";
import { createGrid } from "./grid.js";
import { Input } from "./input.js";
import { readAddin } from "./manifest.js";
import { Mirror } from "./mirror.js";
import { showNotice } from "./notice.js";
import { Pane } from "./pane.js";
import { addRibbonButtons, wireFileButtons, wireSheetButtons, wireThemeButton } from "./toolbar.js";

const addin = await readAddin();
const { model, name } = await openWorkbook(addin.namespace);
document.getElementById("file-name").textContent = name;
document.title = `${name} – ${document.title}`;

const grid = await createGrid(model);
const calls = new Calls(() => calculator.request());
const calculator = new Calculator(grid, model, (calculate) => calls.dropUnusedAfter(calculate));
const mirror = new Mirror(grid, model, () => calculator.request());
const pane = new Pane(model, addin.page, (host) => calls.connect(host.functions));
const user = () => pane.host.user;
const errorAt = registerFunctions(grid, addin, calls);
new Input(grid, model, mirror, user);

function explainSelectedCell({ type, sheetId, area }) {
  const [{ row, column }] = model.selection;
  const isNewResult =
    type === "result" && sheetId === model.activeSheetId && area.row === row && area.column === column;
  if (!isNewResult && type !== "selection" && type !== "activeSheet") return;
  showNotice(errorAt(model.sheet(model.activeSheetId), row, column) ?? "");
}
model.subscribe(explainSelectedCell);

/** For the pane's frame, the test harness and the browser's console. */
window.workbench = {
  model,
  grid,
  isReady: false,
  get host() {
    return pane.host;
  },
  get external() {
    return pane.host.external;
  },
  restartAddin: () => pane.start(pane.host.theme),

  /** Whether the grid shows the model, and every formula has its result. */
  isSettled: () => !mirror.isBehind && !calculator.isBusy && !calls.isWaiting,

  /** The text that the grid shows in a block of cells. */
  shown(sheetName, address) {
    const worksheet = grid.workbook.getSheetBySheetId(model.sheet(sheetName).id);
    return mapArea(areaOf(address), (row, column) => worksheet.getRange(row, column).getDisplayValue());
  },
};

wireFileButtons(() => saveWorkbook(model, name, addin.namespace));
wireSheetButtons(model, user);
addRibbonButtons(addin.buttons, pane);
// The host has no event for a change of theme, so the add-in starts again in the new one.
await wireThemeButton((theme) => {
  grid.api.toggleDarkMode(theme === "dark");
  return pane.start(theme);
});
window.workbench.isReady = true;
