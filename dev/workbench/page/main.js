import { openWorkbook, saveWorkbook } from "./files.js";
import { readAddin } from "./manifest.js";
import { Pane } from "./pane.js";
import { addRibbonButtons, wireFileButtons, wireSheetButtons, wireThemeButton } from "./toolbar.js";

const query = new URLSearchParams(location.search);
const conditions = Object.fromEntries(query.getAll("condition").map((condition) => [condition, true]));
const addin = await readAddin();
const { model, name } = await openWorkbook(addin.namespace);
document.getElementById("file-name").textContent = name;
document.title = `${name} – ${document.title}`;

const pane = new Pane(model, addin, conditions, (host) => window.workbench.spreadsheet?.connect(host));
const user = () => pane.host.user;

/** For the pane's frame, the test harness and the browser's console. */
window.workbench = {
  model,
  /** Undefined while the page has no grid. */
  spreadsheet: undefined,
  isReady: false,
  get host() {
    return pane.host;
  },
  /** The names of the files that the add-in offered on a Mac, where none arrives. */
  lostDownloads: pane.lostDownloads,
  prepare: (addinWindow) => pane.prepare(addinWindow),
  restartAddin: () => pane.start(pane.host.theme),

  async showGrid() {
    const { startSpreadsheet } = await import("./spreadsheet.js");
    this.spreadsheet = await startSpreadsheet(model, addin, user);
    if (pane.host) this.spreadsheet.connect(pane.host);
  },
};

if (query.get("grid") !== "off") await window.workbench.showGrid();
wireFileButtons(() => saveWorkbook(model, name, addin.namespace));
wireSheetButtons(model, user);
addRibbonButtons(addin.buttons, pane);
// The host has no event for a change of theme, so the add-in starts again in the new one.
await wireThemeButton((theme) => pane.start(theme));
window.workbench.isReady = true;
