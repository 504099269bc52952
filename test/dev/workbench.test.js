/* global Excel, probe */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { writeWorkbook } from "../../src/xlsx/write";
import { noBrowser, openWorkbench } from "../browser/harness.js";
import { AWKWARD_TEXT, SHEETS } from "./fixture.js";
import { assembleProbe } from "./probe.js";

const PROTECTED = "This sheet is protected. To change it, choose Unprotect sheet.";

const folder = mkdtempSync(join(tmpdir(), "workbench-"));
const addin = assembleProbe(folder);
afterAll(() => rmSync(folder, { recursive: true }));

const takeEvents = (bench) => bench.pane.evaluate(() => probe.events.splice(0));

/** The new tab has no grid, which is most of a tab's cost. */
async function openByButton(bench, file) {
  await bench.page.evaluate(() => {
    const { open } = window;
    window.open = (address) => {
      window.open = open;
      return open(`${address}&grid=off`);
    };
  });
  return bench.newTab(async () => {
    const chooser = bench.page.waitForEvent("filechooser");
    await bench.toolbar("Open .xlsx");
    await (await chooser).setFiles(file);
  });
}

describe.skipIf(noBrowser)("the workbench, empty", () => {
  let bench;
  beforeAll(async () => {
    bench = await openWorkbench({ addin });
  });
  afterAll(() => bench?.close());

  test("reads typing as Excel does, and tells the add-in", async () => {
    await bench.type("A1", "0010");
    await bench.type("A2", "'0010");
    await bench.type("A3", "1/5/2026");
    await bench.type("A4", "=A1*2");
    expect(await bench.shown("A1:A4")).toEqual([["10"], ["0010"], ["1/5/2026"], ["20"]]);
    expect(await bench.cells("Sheet1")).toEqual([[10], ["0010"], [46027], [{ formula: "=A1*2", value: 20 }]]);
    expect(await takeEvents(bench)).toEqual(["A1", "A2", "A3", "A4"].map((cell) => `RangeEdited ${cell}`));
  });

  test("copies a formula with its references moved, clears, and undoes", async () => {
    await bench.paste("B1", [[7]]);
    await bench.press("A4", "ControlOrMeta+c");
    await bench.press("B4", "ControlOrMeta+v");
    expect((await bench.cells("Sheet1"))[3][1]).toEqual({ formula: "=B1*2", value: 14 });
    await bench.type("B1", 8);
    await bench.press("B1", "ControlOrMeta+z");
    expect(await bench.shown("B4")).toBe("14");
    await bench.press("B1:B4", "Delete");
    expect(await bench.shown("B1:B4")).toEqual([[""], [""], [""], [""]]);
  });

  test("says what it can't do, and leaves the cells alone", async () => {
    for (const key of ["ControlOrMeta+x", "ControlOrMeta+b"]) {
      await bench.press("A1", key);
      expect(await bench.notice()).toBe("The workbench can't do that to a sheet. Excel can.");
      expect(await bench.shown("A1")).toBe("10");
    }
  });

  test("passes blank and omitted arguments as null, and ranges as rows", async () => {
    await bench.paste("C1", [["=WB.ARGUMENTS(A1:B2,,B9)"], ["=WB.ARGUMENTS(5,0)"]]);
    expect(await bench.shown("C1:C2")).toEqual([
      ['[[[10,null],["0010",null]],null,null]'],
      ["[[[5]],0,null]"],
    ]);
  });

  test("spills, keeping text as text, and takes back a spill that shrinks", async () => {
    await bench.type("E1", "=WB.CODES(3)");
    const read = () =>
      bench.pane.evaluate(() =>
        Excel.run(async (context) => {
          const range = context.workbook.worksheets.getItem("Sheet1").getRange("E1:F3").load("values");
          await context.sync();
          return range.values.flat();
        }),
      );
    expect(await read()).toEqual(["001", 1, "002", 2, "003", 3]);
    await bench.type("E1", "=WB.CODES(2)");
    expect(await read()).toEqual(["001", 1, "002", 2, "", ""]);
    await bench.type("F2", "in the way");
    expect(await bench.shown("E1")).toBe("#SPILL!");
  });

  test("updates streaming cells and their dependents, and ends a stream that no cell uses", async () => {
    await bench.paste("H1", [["=WB.SCALED(A4)", "=WB.SCALED(20)", "=H1+1", "=WB.SCALED(WB.SCALED(2))"]]);
    expect(await bench.shown("H1:K1")).toEqual([["20", "20", "21", "2"]]);
    await bench.pane.evaluate(() => probe.setFactor(3));
    expect(await bench.shown("H1:K1")).toEqual([["60", "60", "61", "18"]]);
    expect(await bench.pane.evaluate(() => probe.openStreams())).toBe(3);
    await bench.press("H1:K1", "Delete");
    expect(await bench.pane.evaluate(() => probe.openStreams())).toBe(0);
  });

  test("shows an error's message when its cell is selected", async () => {
    await bench.type("H2", '=WB.SCALED("x")');
    expect([await bench.shown("H2"), await bench.notice()]).toEqual(["#N/A", ""]);
    await bench.select("H2");
    expect(await bench.notice()).toBe("#N/A Give it a number.");
  });

  test("gives a click's selection to the add-in", async () => {
    const grid = await bench.page.locator("#grid").boundingBox();
    await bench.select("A1");
    await bench.page.mouse.click(grid.x + 150, grid.y + 198);
    await bench.settle();
    const selected = await bench.pane.evaluate(() =>
      Excel.run(async (context) => {
        const range = context.workbook.getSelectedRange().load("rowIndex,columnIndex");
        await context.sync();
        return [range.rowIndex, range.columnIndex];
      }),
    );
    expect(selected).toEqual([7, 1]);
  });

  test("follows the add-in to a new sheet, and leaves the keyboard in the pane", async () => {
    await bench.pane.getByLabel("Memo").click();
    await bench.pane.evaluate(() =>
      Excel.run(async (context) => {
        const sheet = context.workbook.worksheets.add("Made");
        sheet.getRange("B200:C200").values = [[4, "=B200*B200"]];
        sheet.activate();
        sheet.getRange("C200").select();
        await context.sync();
      }),
    );
    expect(await bench.shown("C200")).toBe("16");
    await bench.page.keyboard.type("Rent");
    expect(await bench.pane.getByLabel("Memo").inputValue()).toBe("Rent");
    expect(await bench.page.locator("#grid input").first().inputValue()).toBe("C200");
    await bench.toolbar("Delete sheet");
    expect(await bench.page.getByRole("tab").allTextContents()).toEqual(["Sheet1"]);
  });

  test("runs a ribbon button's action, which can show the pane", async () => {
    await bench.page.getByLabel("Close the pane").click();
    await bench.ribbon("New entry");
    expect(await bench.pane.locator("output").textContent()).toBe("New entry was pressed");
    expect((await bench.page.locator("#pane iframe").boundingBox()).width).toBe(320);
  });

  test("restarts the add-in in the other theme, with its functions", async () => {
    await bench.type("H3", "=WB.SCALED(5)");
    expect(await bench.shown("H3")).toBe("15");
    await bench.toolbar("Dark");
    expect(await bench.shown("H3")).toBe("5");
    const background = await bench.pane.evaluate("Office.context.officeTheme.bodyBackgroundColor");
    expect(background).toBe("#262626");
  });

  test("fails on an error in the pane", async () => {
    await bench.pane.evaluate(() => void Promise.reject(new Error("Lost in the pane")));
    await expect(bench.settle()).rejects.toThrow("Lost in the pane");
  });

  test("says so when a file isn't a workbook", async () => {
    const file = join(folder, "notes.xlsx");
    writeFileSync(file, "Only text");
    const tab = await openByButton(bench, file);
    expect(await tab.notice()).toContain("Couldn't open notes.xlsx.");
    await tab.close();
  });
});

describe.skipIf(noBrowser)("the workbench, on a file", () => {
  const file = join(folder, "fixture.xlsx");
  let bench;
  beforeAll(async () => {
    writeFileSync(file, writeWorkbook(SHEETS));
    bench = await openWorkbench({ addin, file });
  });
  afterAll(() => bench?.close());

  test("shows formats, results and text as they are", async () => {
    expect((await bench.shown("B4:B7")).flat()).toEqual(["1,200.50", "(200.00)", "1,000.50", "1,000.50"]);
    expect((await bench.shown("Lines!C2:C9")).flat()).toEqual(AWKWARD_TEXT.map((text) => text.trim()));
    expect(await bench.shown("Lines!A3001:D3001")).toEqual([["3000", "2026-01-05", "Memo 3000", "750.00"]]);
  });

  test("offers a drop-down's choices", async () => {
    await bench.select("Choices!A2");
    const grid = await bench.page.locator("#grid").boundingBox();
    await bench.page.mouse.click(grid.x + 192, grid.y + 78);
    await bench.page.getByText("Refunds").click();
    expect(await bench.cells("Choices")).toEqual([["Account"], ["Refunds"]]);
  });

  test("saves cells, formulas, styles and settings, and opens them again", async () => {
    const saved = join(folder, "saved.xlsx");
    await bench.save(saved);
    const statement = strFromU8(unzipSync(readFileSync(saved))["xl/worksheets/sheet1.xml"]);
    expect(statement).toContain("<f>_xldudf_WB_SCALED(B6)</f><v>1000.5</v>");

    const tab = await openByButton(bench, saved);
    const sheetsOf = ({ page }) => page.evaluate(() => JSON.stringify(window.workbench.model.sheets));
    const [before, after] = [JSON.parse(await sheetsOf(bench)), JSON.parse(await sheetsOf(tab))];
    await tab.close();
    // Row by row, because a difference between two whole sheets takes a minute to print.
    before.forEach(({ cells, cellStyles, ...settings }, index) => {
      expect(after[index]).toMatchObject(settings);
      cells.forEach((row, at) => expect(after[index].cells[at]).toEqual(row));
      cellStyles.forEach((row, at) => expect(after[index].cellStyles[at]).toMatchObject(row));
    });
    expect(after[0].cellStyles[5][1]).toMatchObject({ ruleAbove: "single", ruleBelow: "double" });
    expect(after[0]).toMatchObject({ frozenRows: 3, showGridlines: false, columnWidths: [36, 14] });
    expect(after[1].protection.options.allowAutoFilter).toBe(true);
    expect(after[1].cells.slice(1, 9).map((row) => row[2])).toEqual(AWKWARD_TEXT);
  });

  test("refuses every edit of a protected sheet, with a notice", async () => {
    await takeEvents(bench);
    for (const edit of [
      () => bench.type("Lines!D2", 99),
      () => bench.paste("Lines!D2", [[99]]),
      () => bench.press("Lines!D2", "Delete"),
      () => bench.toolbar("Delete rows", "Lines!2:2"),
      () => bench.toolbar("Sort Z to A", "Lines!A2"),
    ]) {
      await edit();
      expect([await bench.notice(), await bench.shown("Lines!D2")]).toEqual([PROTECTED, "0.25"]);
    }
    expect(await takeEvents(bench)).toEqual([]);
  });

  test("sorts and deletes rows once the sheet is unprotected", async () => {
    await bench.unprotect("Lines");
    await bench.toolbar("Sort Z to A", "Lines!A2");
    await bench.toolbar("Delete rows", "Lines!2:3");
    expect(await bench.shown("Lines!A2")).toBe("2998");
    expect((await bench.shown("Lines!A2999:A3001")).flat()).toEqual(["1", "", ""]);
    expect(await takeEvents(bench)).toEqual(["RowDeleted 2:3"]);
  });

  test("opens the add-in's new workbook in another tab", async () => {
    const copy = Buffer.from(writeWorkbook([SHEETS[0]])).toString("base64");
    const tab = await bench.newTab(() => bench.pane.evaluate((file) => Excel.createWorkbook(file), copy));
    expect(await tab.sheets()).toEqual([{ name: "Statement", isActive: true, isProtected: false }]);
    expect(await tab.shown("B6")).toBe("1,000.50");
    await tab.close();
  });
});
