import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;

/** "Journal!B2:C9" names a sheet; "B2" is on the active one. */
function placeOf(reference) {
  const mark = reference.lastIndexOf("!");
  return { sheet: mark < 0 ? undefined : reference.slice(0, mark), address: reference.slice(mark + 1) };
}

const tabSeparated = (rows) =>
  rows.map((row) => row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join("\t")).join("\n");

/**
 * One workbench tab, used as a person would. Each action waits for the workbook, and throws on a page error.
 * While the tab has no grid, cells are typed straight into the stand-in, and no formula is calculated.
 */
export class Bench {
  #problems;
  #shutDown;
  #hasGrid = false;

  constructor(page, problems, shutDown) {
    this.page = page;
    this.#problems = problems;
    this.#shutDown = shutDown;
  }

  static async on(page, problems, shutDown) {
    const bench = new Bench(page, problems, shutDown);
    await bench.#until("the add-in to start", () => window.workbench?.isReady);
    bench.#hasGrid = await page.evaluate(() => window.workbench.spreadsheet !== undefined);
    await bench.settle();
    return bench;
  }

  /** The add-in's Playwright frame. */
  get pane() {
    return this.page.frame("pane");
  }

  #check() {
    if (this.#problems.length === 0) return;
    throw new Error(`The page went wrong:\n${this.#problems.splice(0).join("\n")}`);
  }

  async #until(what, isDone) {
    const deadline = Date.now() + PATIENCE_MS;
    while (!(await this.page.evaluate(isDone))) {
      this.#check();
      if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
      await sleep(25);
    }
    this.#check();
  }

  /** Waits until the host is quiet, the grid is drawn and no cell is #BUSY!. The add-in may still be thinking. */
  settle() {
    return this.#until("the workbook to settle; is a cell stuck at #BUSY!?", async () => {
      const { spreadsheet } = window.workbench;
      // Office.js gathers function results for 50 ms before it sends them.
      if (spreadsheet) await new Promise((resume) => setTimeout(resume, 60));
      await window.workbench.host.settle();
      return spreadsheet?.isSettled() ?? true;
    });
  }

  /** Adds the grid to a tab that was opened without one. It draws and calculates the workbook as it stands. */
  async showGrid() {
    if (this.#hasGrid) return;
    await this.page.evaluate(() => window.workbench.showGrid());
    this.#hasGrid = true;
    await this.settle();
  }

  #needGrid() {
    if (!this.#hasGrid) throw new Error("This needs the grid. Call showGrid() first, or use openWorkbench.");
  }

  async #enterWithoutGrid(reference, rows) {
    await this.select(reference);
    await this.page.evaluate(
      (inputs) => {
        const { host, model } = window.workbench;
        host.user.paste(model.activeSheetId, model.selection[0], inputs);
      },
      rows.map((row) => row.map(String)),
    );
    await this.settle();
  }

  async select(reference) {
    await this.page.evaluate(({ sheet, address }) => {
      const { host, model } = window.workbench;
      host.user.select(sheet ?? model.activeSheetId, address);
    }, placeOf(reference));
    await this.settle();
  }

  /** Selects, and takes the keyboard from the pane as a click on the grid would. */
  async #goTo(reference) {
    this.#needGrid();
    await this.select(reference);
    await this.page.evaluate(() => {
      document.activeElement.blur();
      window.focus();
      window.workbench.spreadsheet.grid.focus();
    });
  }

  /** Presses keys on a cell, such as "Delete" or "ControlOrMeta+c". */
  async press(reference, key) {
    await this.#goTo(reference);
    await this.page.keyboard.press(key);
    await this.settle();
  }

  /** Types over a cell and presses Enter. */
  async type(reference, input) {
    if (!this.#hasGrid) return this.#enterWithoutGrid(reference, [[input]]);
    const text = String(input);
    if (text === "") return this.press(reference, "Delete");
    await this.#goTo(reference);
    await this.page.keyboard.type(text[0]);
    // On a protected sheet the first key is refused, and Enter would take the notice away.
    if (await this.page.evaluate(() => window.workbench.spreadsheet.grid.workbook.isCellEditing())) {
      // All at once, or Univer may offer a function's name, and take Enter as choosing it.
      if (text.length > 1) await this.page.keyboard.insertText(text.slice(1));
      await this.page.keyboard.press("Enter");
    }
    await this.settle();
  }

  /** Pastes rows of values through the clipboard. Each is taken as if typed. */
  async paste(reference, rows) {
    if (!this.#hasGrid) return this.#enterWithoutGrid(reference, rows);
    await this.#goTo(reference);
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), tabSeparated(rows));
    await this.page.keyboard.press("ControlOrMeta+v");
    await this.settle();
  }

  /** The text that a cell shows, or rows of them for a block, without a number format's padding. */
  async shown(reference) {
    this.#needGrid();
    await this.settle();
    const place = placeOf(reference);
    const rows = await this.page.evaluate(({ sheet, address }) => {
      return window.workbench.spreadsheet.shown(sheet ?? window.workbench.model.activeSheetId, address);
    }, place);
    const trimmed = rows.map((row) => row.map((text) => text.trim()));
    return place.address.includes(":") ? trimmed : trimmed[0][0];
  }

  /** The stored cells of a sheet, or else of the active one, from A1. A formula is { formula, value }. */
  async cells(sheet) {
    await this.settle();
    return this.page.evaluate((name) => {
      const { model } = window.workbench;
      return model.sheet(name ?? model.activeSheetId).read();
    }, sheet);
  }

  /** { name, isActive, isProtected } for each sheet. */
  sheets() {
    return this.page.evaluate(() => {
      const { sheets, activeSheetId } = window.workbench.model;
      return sheets.map(({ id, name, protection }) => {
        return { name, isActive: id === activeSheetId, isProtected: protection !== undefined };
      });
    });
  }

  /** The message over the grid: a refusal, or why the selected cell is an error. */
  notice() {
    return this.page.locator("#notice").textContent();
  }

  #button(label) {
    return this.page.locator("#toolbar").getByRole("button", { name: label, exact: true });
  }

  /** Presses a toolbar button, such as "Sort Z to A" or "Delete rows", after selecting `reference`. */
  async toolbar(label, reference) {
    if (reference) await this.select(reference);
    await this.#button(label).click();
    await this.settle();
  }

  /** Presses one of the add-in's buttons, such as "Post drafts", and waits for its action to complete. */
  async ribbon(label) {
    await this.#button(label).click();
    await this.#until(`${label} to complete`, () => !document.querySelector("#ribbon [aria-busy]"));
    await this.settle();
  }

  unprotect(sheet) {
    return this.toolbar("Unprotect sheet", `${sheet}!A2`);
  }

  /** Loads the add-in afresh on the same workbook. */
  async restartAddin() {
    await this.page.evaluate(() => window.workbench.restartAddin());
    await this.settle();
  }

  /** Gives the Bench of the tab that `action` opens. */
  async newTab(action) {
    const [page] = await Promise.all([this.page.waitForEvent("popup"), action()]);
    await page.waitForLoadState();
    return Bench.on(page, this.#problems, () => page.close());
  }

  /** Saves the file that `action` downloads, from the pane or the page. Gives its suggested name. */
  async download(path, action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    await download.saveAs(path);
    return download.suggestedFilename();
  }

  /** The same by the second way that the pane offers after a download: the clipboard and the saving page. */
  async saveThroughBrowser(path) {
    const press = (name) => this.pane.getByRole("button", { name, exact: true }).click();
    await press("Copy the file");
    await this.pane.getByText("Copied the file.").waitFor();
    const [page] = await Promise.all([
      this.page.context().waitForEvent("page"),
      press("Open the saving page"),
    ]);
    await page.waitForLoadState();
    const paste = page.getByRole("textbox").press("ControlOrMeta+v");
    const [download] = await Promise.all([page.waitForEvent("download"), paste]);
    await download.saveAs(path);
    await page.close();
    return download.suggestedFilename();
  }

  async save(path) {
    await this.settle();
    await this.download(path, () => this.#button("Save .xlsx").click());
  }

  async screenshot(path) {
    await this.settle();
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.page.screenshot({ path, animations: "disabled" });
  }

  async screenshotPane(path) {
    await this.settle();
    await this.page.locator("#pane iframe").screenshot({ path, animations: "disabled" });
  }

  async close() {
    try {
      const gaps = await this.page.evaluate(() => window.workbench.host.stats.notModelled);
      this.#problems.push(...gaps);
    } finally {
      await this.#shutDown();
    }
    this.#check();
  }
}
