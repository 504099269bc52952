import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { STALE_WARNING } from "../../src/sheets/stale-warning";
import { makePackage, zipPackage } from "../../src/tasks/package/package";
import { finish } from "../../src/values/progress";
import { EXAMPLE } from "../reports/example";
import { journalAfter } from "../support/books";
import { fileOf, statementOf } from "../support/workbooks";
import { noBrowser, openPane } from "./harness.js";
import { button, faultsOf, fillEntry, openScreen, screenText } from "./pane-helpers.js";

const PROFIT = { name: "profit-and-loss", from: "2026-01-01", to: "2026-02-28" };

async function postSale(bench, date) {
  await openScreen(bench, "Post");
  const lines = [
    ["1000", "100", ""],
    ["4000", "", "100"],
  ];
  await fillEntry(bench, { date, memo: "Sale", lines });
  await button(bench, "Post entry").click();
}

// One workbook, tampered with and mended from the first test to the last. Profit!B10 is the figure for Sales.
describe.skipIf(noBrowser)("the pane's verdict", () => {
  const journal = journalAfter(EXAMPLE);
  let bench;
  let folder;
  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), "wb-pane-verify-"));
    const file = join(folder, "books.xlsx");
    await writeFile(file, fileOf(journal, statementOf(journal, PROFIT, "Profit")));
    bench = await openPane({ file });
  });
  afterAll(async () => {
    await bench?.close();
    await rm(folder, { recursive: true, force: true });
  });

  const shows = (text) => expect.poll(() => screenText(bench)).toContain(text);
  const asUser = (action, ...given) =>
    bench.page.evaluate(([name, args]) => window.workbench.host.user[name](...args), [action, given]);
  const choose = (label, path) => bench.pane.getByLabel(label, { exact: true }).setInputFiles(path);

  test("a typed figure shows on Home and under Reports, until the sheet is run again", async () => {
    await shows("USD Verified");
    await asUser("type", "Profit", "B10", "99999");
    await shows("The Journal verifies, but another sheet was changed Don't rely on “Profit” at B10");
    expect(await faultsOf(bench)).toEqual([]);
    await button(bench, "Show the sheets").click();
    await shows("Profit Changed at B10");
    await button(bench, "Run again").click();
    await shows("Profit Up to date");
  });

  test("running it again asks before a comment is left on another line", async () => {
    await asUser("insertRows", "Profit", 9);
    await asUser("comment", "Profit", "B11", "Agreed?");
    await shows("Profit Changed at");
    await button(bench, "Run again").click();
    await bench.pane.getByText("cells: B11 (4000 Sales) belongs in B10").waitFor();
    await button(bench, "Run it anyway").click();
    await shows("Profit Up to date");
    await bench.pane.getByLabel("Notices").getByRole("button", { name: "Dismiss" }).click();
    await bench.page.evaluate(() => window.workbench.model.sheet("Profit").set("comments", []));
  });

  test("the ribbon's Verify finds a hidden column, and the problem leads to its sheet", async () => {
    await asUser("hideColumn", "Profit", 1);
    await asUser("activate", "Journal");
    await bench.ribbon("Verify");
    await shows("another sheet was changed What is wrong Profit");
    expect(await faultsOf(bench)).toEqual([]);
    await bench.pane.getByRole("list", { name: "What is wrong" }).getByRole("button").first().click();
    await expect.poll(async () => (await bench.cells())[1][0]).toBe("Profit and Loss");
  });

  test("where Excel gives no file, a saved copy is checked instead", async () => {
    await bench.save(join(folder, "copy.xlsx"));
    await bench.page.evaluate(() => window.workbench.host.faults.refuseFile());
    await button(bench, "Verify").click();
    await shows("Excel gave no copy of the workbook");
    await choose("Check a saved copy…", join(folder, "copy.xlsx"));
    await shows("This is about the file “copy.xlsx”");
    await shows("another sheet was changed");
    await bench.page.evaluate(() => window.workbench.host.faults.clear());
  });

  test("a sheet that is opened without its stamp is run again once the user says what it was", async () => {
    await asUser("clear", "Profit", "A19:A30");
    await bench.restartAddin();
    await button(bench, "Show the sheets").click();
    await button(bench, "Run again").click();
    await button(bench, /^Profit and loss Revenue/).click();
    await button(bench, "Run again").click();
    await shows("Profit Up to date");
  });

  test("the books are compared with a package's zip", async () => {
    const made = finish(makePackage(journal.tip, journal.rows, "2026-02-28"));
    await writeFile(join(folder, "sent.zip"), finish(zipPackage(made, new Uint8Array(1))));
    await openScreen(bench, "Verify and compare");
    await choose("Compare with a file…", join(folder, "sent.zip"));
    await shows("Rebuilt from the Journal");
  });

  test("read-only, a posting keeps its form and a report opens apart, and manual calculation is warned of", async () => {
    const play = (conditions) =>
      bench.page.evaluate((given) => void Object.assign(window.workbench.host.conditions, given), conditions);
    const notice = (text) => bench.pane.getByLabel("Notices").getByText(text);
    await play({ readOnly: true, manualCalculation: true });
    await bench.restartAddin();
    await shows("USD Verified");
    await notice("This workbook is read-only").waitFor();
    await postSale(bench, "Feb 10 2026");
    await bench.pane.getByText("open read-only, so nothing was recorded").waitFor();
    expect(await bench.pane.getByLabel("Memo", { exact: true }).inputValue()).toBe("Sale");
    await button(bench, "Clear").click();
    await button(bench, "Clear it").click();

    await openScreen(bench, "Reports");
    await button(bench, /^Balance sheet Assets/).click();
    const report = await bench.newTab(() => button(bench, /^Run/).first().click());
    expect((await report.cells())[1][0]).toBe("Balance Sheet");
    await report.close();
    await asUser("type", "Profit", "B10", "99999");
    await openScreen(bench, "Home");
    await button(bench, "Show the sheets").click();
    const again = await bench.newTab(() => button(bench, "Run again").click());
    expect((await again.cells())[1][0]).toBe("Profit and Loss");
    await again.close();
    await bench.page.evaluate(() => window.workbench.host.user.undo());
    expect(await bench.page.evaluate(() => window.workbench.host.stats.writes)).toBe(0);

    await openScreen(bench, "Check this Excel");
    await button(bench, "Run the checks").click();
    await shows("checks couldn't be tried");
    await shows("Calculation is manual");
    await shows("Passed The functions and buttons are made known");
    expect(await screenText(bench)).not.toContain(journal.tip.books.company.name);
    expect(await faultsOf(bench)).toEqual([]);

    await play({ readOnly: false });
    await bench.pane.evaluate(() => window.dispatchEvent(new Event("focus")));
    await button(bench, "Calculate automatically").click();
    await notice("WB. cells may be out of date").waitFor({ state: "detached" });
  });

  test("a package says that it is one, asks before a posting, and then fails by itself", async () => {
    await openScreen(bench, "Package for the CPA");
    await bench.pane.getByLabel("As of", { exact: true }).fill("February 28, 2026");
    await button(bench, "Make the package").click();
    const copy = await bench.newTab(() => button(bench, "Open the workbook").click());
    await copy.pane.getByLabel("Notices").getByText("This is a package, not your books").waitFor();
    await postSale(copy, "Feb 10 2026");
    await button(copy, "Record in the package").click();
    await copy.pane.getByText("Posted entry 7").waitFor();
    await openScreen(copy, "Home");
    await expect
      .poll(() => screenText(copy))
      .toContain("This package no longer verifies Something was recorded in it after it was made");
    expect(await screenText(copy)).not.toContain("Don't rely on");
    await copy.close();
  });

  test("a statement is out of date, on its sheet and in the pane, from an entry in its period until it is run again", async () => {
    await bench.showGrid();
    await expect.poll(() => bench.shown("Profit!A7")).toBe("");
    await postSale(bench, "Jan 1 2027");
    await button(bench, "Post on that date").click();
    await bench.pane.getByText("Posted entry 7").waitFor();
    await openScreen(bench, "Reports");
    await shows("Profit Up to date");
    expect(await bench.shown("Profit!A7")).toBe("");

    await postSale(bench, "Feb 10 2026");
    await expect.poll(() => bench.shown("Profit!A7")).toBe(STALE_WARNING);
    await openScreen(bench, "Home");
    await shows("Whoever verifies this workbook is also told of 1 out-of-date statement. See the findings");
    await button(bench, /^1 statement is out of date/).click();
    await button(bench, "Run again").click();
    await expect.poll(() => bench.shown("Profit!A7")).toBe("");
    await shows("Profit Up to date");
  });
});
