import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import Papa from "papaparse";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { noBrowser, openPane } from "../browser/harness.js";
import { button, fillEntry, helpersFor, openScreen } from "../browser/pane-helpers.js";
import { importScratch } from "../cli/import-scratch";

const REAL = resolve(import.meta.dirname, "../../../shared/real");
const CHECKING = "Assets:Chase:Checking";
const FOOD = "Expenses:Fundraising:Food";
const BALANCES = Object.fromEntries(
  Papa.parse(readFileSync(join(REAL, "hack-club.balances.csv"), "utf8"), { skipEmptyLines: true }).data.slice(
    1,
  ),
);

// One set of books, kept from the first test to the last.
describe.skipIf(noBrowser)("the Hack Club's books, in the workbench", () => {
  const { folder, wb, balancesIn } = importScratch();
  let bench;
  beforeAll(async () => {
    bench = await openPane();
  });
  afterAll(() => bench?.close());

  const { shows, says } = helpersFor(() => bench);
  const answer = (name) => bench.pane.getByRole("alertdialog").getByRole("button", { name }).click();
  const balanceCell = () => expect.poll(async () => (await bench.cells("Sheet1"))[0][0].value);
  const journalRows = async () => (await bench.cells("Journal")).length;

  async function postLunch(date, credit) {
    await openScreen(bench, "Post");
    const lines = [
      [FOOD, "100", ""],
      [CHECKING, "", credit],
    ];
    await fillEntry(bench, { date, memo: "Lunch", lines });
    await button(bench, "Post entry").click();
  }

  /** The cells of the statement's sheet. */
  async function render(title) {
    await openScreen(bench, "Reports");
    await bench.pane.getByRole("list", { name: "Reports" }).getByText(title, { exact: true }).click();
    await button(bench, "Run report").click();
    await says("The report is on");
    await button(bench, "Dismiss").last().click();
    const { name } = (await bench.sheets()).find(({ isActive }) => isActive);
    return bench.cells(name);
  }

  test("the file becomes books through the pane", async () => {
    await button(bench, /^Turn a table into books/).click();
    await bench.pane.getByLabel("Choose a file…").setInputFiles(join(REAL, "hack-club.csv"));
    await shows("Ready to import");
    expect(await bench.pane.getByLabel(`${CHECKING} is cash`).isChecked()).toBe(true);
    await bench.pane.getByLabel("Business name").fill("Hack Club");
    await button(bench, "Import…").click();
    await answer("Import");
    await shows("Hack Club USD Verified");
  });

  test("the trial balance on its sheet equals the club's own balances", async () => {
    const rows = await render("Trial balance");
    const header = rows.findIndex((row) => row.includes("Debit"));
    const [debit, credit] = ["Debit", "Credit"].map((heading) => rows[header].indexOf(heading));
    const figures = rows
      .slice(header + 1)
      .filter((row) => typeof row[debit] === "number" || typeof row[credit] === "number")
      .map((row) => [row[0] || row[1], ((row[debit] || 0) - (row[credit] || 0)).toFixed(2)])
      .filter(([, figure]) => Number(figure) !== 0);
    // The club never closed a year, so its earlier years' revenue and expenses stand on one line.
    const isPosition = ([account]) => /^(Assets|Liabilities|Equity):/.test(account);
    const earningsIn = (lines) =>
      lines
        .filter((line) => !isPosition(line))
        .reduce((sum, [, figure]) => sum + Math.round(figure * 100), 0);
    const balances = Object.entries(BALANCES);
    expect(Object.fromEntries(figures.filter(isPosition))).toEqual(
      Object.fromEntries(balances.filter(isPosition)),
    );
    expect(figures.map(([label]) => label)).toContain("Prior years' earnings, not yet closed");
    expect(earningsIn(figures)).toBe(earningsIn(balances));
  });

  test("an unbalanced entry is refused", async () => {
    const before = await journalRows();
    await postLunch("2017-12-28", "99.99");
    await shows("Debits exceed credits by 0.01. Add a credit");
    expect(await journalRows()).toBe(before);
  });

  test("an entry in a closed period is refused", async () => {
    await openScreen(bench, "Periods");
    await button(bench, "Final year-end close…").click();
    await bench.pane.getByLabel("Reason to go ahead").fill("The year was filed long ago");
    await bench.pane.getByLabel("Type FINAL to confirm").fill("FINAL");
    await button(bench, "Make the final close…").click();
    await answer("Close for good");
    await says("Closed through December 31, 2015.");
    const before = await journalRows();
    await postLunch("2015-06-01", "100");
    await shows("The books are closed through December 31, 2015");
    expect(await journalRows()).toBe(before);
  });

  test.each([
    ["Balance sheet", 6408.44],
    ["Profit and loss", "Net "],
    ["Profit and loss by month", "Dec"],
    ["General ledger", "Payroll Tax"],
    ["General journal", "Payroll Tax"],
  ])("%s renders", async (title, content) => {
    const text = JSON.stringify(await render(title));
    for (const part of ["Hack Club", title, String(content)])
      expect(text.toLowerCase()).toContain(part.toLowerCase());
    expect(text).not.toMatch(/WB\.|#(REF|NAME|VALUE)/);
  });

  // The grid slows every step, so the tests that need it come last.
  test("WB.BALANCE shows the bank balance, moves after a posting, and shows its lines", async () => {
    await bench.showGrid();
    await bench.type("Sheet1!A1", `=WB.BALANCE("${CHECKING}")`);
    await balanceCell().toBe(6408.44);
    await postLunch("2017-12-28", "100");
    await says("Posted entry");
    await balanceCell().toBe(6308.44);
    expect(await bench.shown("Sheet1!A1")).toMatch(/^6,?308\.44$/);

    await openScreen(bench, "Home");
    await bench.select("Sheet1!A2");
    await bench.select("Sheet1!A1");
    await shows(/Lines behind a figure.* 6,308\.44 Debits/);
  });

  test("a hand edit is refused, and put back when the sheet was unprotected", async () => {
    const rows = await bench.cells("Journal");
    const column = rows[0].indexOf("Debit");
    const cell = `Journal!${String.fromCharCode(65 + column)}${rows.findIndex((row) => row[column] === 33.92) + 1}`;
    await bench.type(cell, "1");
    expect(await bench.notice()).toContain("protected");
    await bench.unprotect("Journal");
    await bench.type(cell, "1");
    await bench.pane.getByText("The Journal was put back").waitFor();
    expect(await bench.cells("Journal")).toEqual(rows);
    await button(bench, "Dismiss").first().click();
    await balanceCell().toBe(6308.44);
  });

  test("the saved file passes wb verify", async () => {
    await bench.save(join(folder, "saved.xlsx"));
    const { status, stdout } = wb("verify", "saved.xlsx", "--json");
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, problems: [] });
    expect(status).toBe(0);
    expect(balancesIn("saved.xlsx")[CHECKING]).toBe("6308.44");
  });
});
