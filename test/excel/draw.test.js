import { expect, test } from "vitest";
import { createModel } from "../../dev/host/model.js";
import { area, everyMoment, open } from "./helpers.js";

const MONEY = "#,##0.00_);(#,##0.00)";

const STATEMENT = {
  name: "Profit and loss",
  columns: [
    { width: 40, style: { numberFormat: "@" } },
    { width: 14, style: { numberFormat: MONEY, align: "right" } },
  ],
  rows: [
    ["=Acme", { day: "2026-01-05" }],
    [],
    ["0010", 12.5],
    ["Total", { formula: "=SUM(B3:B3)", value: 12.5 }],
  ],
  styles: [
    { area: area(0, 0, 1, 2), style: { bold: true, size: 14, color: "#112233", fill: "#EEEEEE" } },
    { area: area(0, 1), style: { bold: false, numberFormat: "mmm d, yyyy" } },
    { area: area(2, 0), style: { indent: 2, italic: true, wrap: true } },
    { area: area(2, 1, 2, 1), style: { ruleAbove: "single", ruleBelow: "double" } },
  ],
  frozenRows: 1,
  hideGridlines: true,
  filter: true,
  protect: true,
  dropDowns: [{ area: area(1, 0, 99), choices: { sheet: "Data", area: area(1, 0, 9) } }],
  print: { landscape: true, titleRows: 2, footer: "A&P" },
};

const PLAIN = { name: "Plain", columns: [{ width: 9 }], rows: [["only"]], styles: [] };

test("draws every part of a layout", async () => {
  const { host, workbook } = await open();
  const sheet = host.model.sheet(await workbook.draw(STATEMENT));
  expect(sheet.read()).toEqual([
    ["=Acme", 46_027],
    ["", ""],
    ["0010", 12.5],
    ["Total", { formula: "=SUM(B3:B3)", value: 0 }],
  ]);
  const title = { size: 14, color: "#112233", fill: "#EEEEEE" };
  expect(sheet.styleAt(0, 0)).toEqual({ ...title, bold: true, numberFormat: "@" });
  expect(sheet.styleAt(0, 1)).toEqual({ ...title, bold: false, numberFormat: "mmm d, yyyy", align: "right" });
  expect(sheet.styleAt(2, 0)).toEqual({ indent: 2, italic: true, wrap: true, numberFormat: "@" });
  expect(sheet.styleAt(2, 1)).toEqual({ ruleAbove: "single", numberFormat: MONEY, align: "right" });
  expect(sheet.styleAt(3, 1)).toEqual({ ruleBelow: "double", numberFormat: MONEY, align: "right" });
  expect(sheet.styleAt(9999, 1)).toEqual({ numberFormat: MONEY, align: "right" });
  expect(sheet).toMatchObject({
    name: "Profit and loss",
    columnWidths: [40, 14],
    frozenRows: 1,
    showGridlines: false,
    filter: { area: area(0, 0, 4, 2) },
    protection: { options: { allowAutoFilter: true } },
    validations: [{ area: area(1, 0, 99), source: "='Data'!$A$2:$A$10", showAlert: false }],
    print: { orientation: "Landscape", titleRows: 2, leftFooter: "A&&P", rightFooter: "Page &P of &N" },
  });
});

test("thousands of styled rows take few syncs and actions, and keep the styles' order", async () => {
  const { host, workbook } = await open();
  const rows = Array.from({ length: 5000 }, (_, row) => [`Account ${row}`, row, row, row]);
  const styles = [
    { area: area(1, 0), style: { color: "#FF0000" } },
    { area: area(0, 0, 5000, 4), style: { color: "#000000", ruleAbove: "single", ruleBelow: "double" } },
    ...rows.map((_, row) => ({ area: area(row, row % 4), style: { indent: row % 3, numberFormat: MONEY } })),
  ];
  const layout = { name: "Ledger", columns: rows[0].map(() => ({ width: 12 })), rows, styles };
  const sheet = host.model.sheet(await workbook.draw(layout));
  expect(host.stats.syncs).toBeLessThanOrEqual(9);
  expect(host.stats.actions).toBeLessThan(500);
  const [expected] = createModel({ sheets: [layout] }).sheets;
  expect(sheet.read()).toEqual(rows);
  expect(sheet.cellStyles).toEqual(expected.cellStyles);
});

test("drawing over a sheet leaves nothing of the old one but its name and protection", async () => {
  const { host, workbook } = await open();
  const id = await workbook.draw(STATEMENT);
  host.user.filter(id, 0, () => false);
  host.user.hideRow(id, 0);
  host.user.protectWorkbook("secret");
  expect(await workbook.draw(PLAIN, id)).toBe(id);
  const sheet = host.model.sheet("Profit and loss");
  expect(sheet.read()).toEqual([["only"]]);
  expect(sheet.styleAt(0, 0)).toEqual({});
  expect(sheet).toMatchObject({ frozenRows: 0, filter: undefined, validations: [], hiddenRows: [] });
  expect(sheet.protection).toBeDefined();
});

test("a layout that can't be written leaves the old sheet whole", async () => {
  const { workbook, sheet } = await open({ data: { rows: [["old"]] } });
  await expect(workbook.draw({ ...PLAIN, rows: [[NaN]] }, sheet.id)).rejects.toThrow("Cell A1");
  expect(sheet.read()).toEqual([["old"]]);
});

test.each([
  ["DATA", "DATA (2)"],
  ["History", "History (2)"],
  ["'P/L [2026]'", "P-L -2026-"],
  ["x".repeat(40), "x".repeat(31)],
])("a sheet wanted as %s is called %s", async (name, expected) => {
  const { host, workbook } = await open();
  expect(host.model.sheet(await workbook.draw({ ...PLAIN, name })).name).toBe(expected);
});

test("a protected workbook gets its hidden sheet and stays protected, unless it has a password", async () => {
  const { host, workbook } = await open();
  host.user.protectWorkbook();
  expect(host.model.sheet(await workbook.draw({ ...PLAIN, hidden: true })).visibility).toBe("Hidden");
  expect(host.model.protection).toBeDefined();
  host.user.protectWorkbook("secret");
  await expect(workbook.draw(PLAIN)).rejects.toThrow("Review > Protect Workbook");
});

test("a failure at any action leaves no half-drawn new sheet, and the workbook protected", async () => {
  const { host, workbook } = await open();
  host.user.protectWorkbook();
  await workbook.draw(PLAIN);
  for (const moment of everyMoment(host)) {
    host.model.load({});
    host.user.protectWorkbook();
    host.faults.failSync(moment);
    const id = await workbook.draw(PLAIN).catch(() => undefined);
    expect(host.model.find("Plain")?.read(), JSON.stringify(moment)).toEqual(id && [["only"]]);
    expect(host.model.protection, JSON.stringify(moment)).toBeDefined();
  }
});

test("a failure at any action of a redraw leaves the sheet protected", async () => {
  const { host, workbook, sheet } = await open({ data: { protect: true } });
  await workbook.draw(PLAIN, sheet.id);
  for (const moment of everyMoment(host)) {
    host.faults.failSync(moment);
    await expect(workbook.draw(PLAIN, sheet.id)).rejects.toThrow("Excel couldn't finish");
    expect(sheet.protection, JSON.stringify(moment)).toBeDefined();
  }
});
