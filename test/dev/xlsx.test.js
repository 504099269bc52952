import { expect, test } from "vitest";
import { createModel } from "../../dev/host/model.js";
import { saveModel } from "../../dev/host/node.js";
import { isUncalculated } from "../../dev/host/sheet.js";
import { User } from "../../dev/host/user.js";
import { readXlsx } from "../../dev/workbench/page/read-xlsx.js";

const reopened = async (model) => readXlsx(await saveModel(model), "WB");

test("a formula with no result stays apart from one whose result is empty or zero", async () => {
  const model = createModel();
  model.sheets[0].enter(0, 0, [["=1+1", '=""', "=1-1"]], "user");
  model.sheets[0].setResult(0, 1, "");
  model.sheets[0].setResult(0, 2, 0);
  const [cells] = (await reopened(await reopened(model))).sheets[0].cells;
  expect(cells.map(isUncalculated)).toEqual([true, false, false]);
  expect(cells.slice(1).map(({ value }) => value)).toEqual(["", 0]);
});

test("a save keeps each sheet's selection, and that the add-in starts with the workbook", async () => {
  const model = createModel({ sheets: [{ name: "Plain" }, { name: "Frozen", frozenRows: 1 }] });
  const areas = [2, 40].map((row) => ({ row, column: 1, rows: 2, columns: 3 }));
  model.sheets.forEach((sheet, index) => model.select(sheet, [areas[index]]));
  expect((await reopened(model)).startupBehavior).toBe("none");
  model.startupBehavior = "load";
  const again = await reopened(await reopened(model));
  expect([...again.selections.values()].flat()).toEqual(areas);
  expect([again.startupBehavior, again.sheet("Frozen").frozenRows]).toEqual(["load", 1]);
});

test("a save keeps a table, with its totals and the rows that its filter hides", async () => {
  const table = { name: "Lines", area: { row: 1, column: 0, rows: 3, columns: 2 } };
  const rows = [["Heading"], ["Code", "R&D"], ["a", 1], ["b", 2]];
  const model = createModel({ sheets: [{ name: "Data", rows, table }] });
  const design = new User(model, "user").table("Data");
  design.showTotals();
  design.filter("Code", (code) => code === "b");
  const [sheet] = (await reopened(await reopened(model))).sheets;
  expect(sheet.tables).toMatchObject([{ ...table, showTotals: true, hiddenRows: new Set([2]) }]);
  expect(sheet.hiddenRows).toEqual([]);
});
