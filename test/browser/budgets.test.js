import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { valueOf } from "../../src/values/cell";
import { importScratch } from "../cli/import-scratch";
import { noBrowser, openPane } from "./harness.js";
import { button, faultsOf, helpersFor, openScreen, pickIn } from "./pane-helpers.js";

const EXPORT = [
  ["Sample Gardens"],
  ["Budget Overview"],
  ["", "Oct", "Nov", "Dec", "Total"],
  ["Income"],
  ["   4010 Service revenue", "15,000.00", "12,000.00", "8,000.00", "35,000.00"],
  ["Total Income", "15,000.00", "12,000.00", "8,000.00", "35,000.00"],
  ["Expenses"],
  ["   Rent (6100)", "(1,900.00)", "(1,900.00)", "(1,900.00)", "(5,700.00)"],
  ["   Marketing", "(300.00)", "(300.00)", "(300.00)", "(900.00)"],
  ["Total Expenses", "(2,200.00)", "(2,200.00)", "(2,200.00)", "(6,600.00)"],
  ["Net Income", "12,800.00", "9,800.00", "5,800.00", "28,400.00"],
];

// One set of books, kept from the first test to the last.
const { folder } = importScratch();

describe.skipIf(noBrowser)("a budget for the sample company", () => {
  let bench;
  beforeAll(async () => {
    bench = await openPane({ conditions: { mac: true } });
    await button(bench, /^Open the sample company/).click();
    await bench.pane.getByText("This is the sample company").waitFor();
  }, 180_000);
  afterAll(() => bench?.close());

  const { field, shows, says } = helpersFor(() => bench);
  const rowsOf = async (sheet) => (await bench.cells(sheet)).map((cells) => cells.map(valueOf));

  test("is pasted, placed and recorded", async () => {
    await bench.paste("Sheet1!A1", EXPORT);
    await openScreen(bench, "Budgets");
    await button(bench, "Paste or open one").click();
    await button(bench, /11 rows$/).click();
    await field("Year of the first month").selectOption("2025");
    await field("Name of the budget").fill("Autumn plan");
    await shows("Row 9: Marketing, (900.00) No account has this code or name.");
    await button(bench, "Record version 1").click();
    await says("Place each row or leave it out");

    await pickIn(bench, "Account for row 9", "advert");
    await field("Expenses are below zero").selectOption("true");
    await shows(
      "Revenue 35,000.00 Expenses 6,600.00 Net income 28,400.00 The sheet's own totals agree: rows 6, 10, 11.",
    );
    expect(await faultsOf(bench)).toEqual([]);
    await button(bench, "Record version 1").click();
    await says("Recorded version 1 of Autumn plan.");
  });

  test("is set against a month's actuals", async () => {
    await field("Month").selectOption("2025-11");
    await button(bench, "Run budget against actual").click();
    await says("The report is on the sheet");
    const rows = await rowsOf();
    const monthOf = (label) => rows.find(([first]) => first === label).slice(1, 3);
    expect([monthOf("4010 Service revenue"), monthOf("6100 Rent")]).toEqual([
      [11_000, 12_000],
      [1_870, 1_900],
    ]);
  });

  test("is revised on a Budget sheet, which the pane holds against what is recorded", async () => {
    await button(bench, "Revise on a new sheet").click();
    await shows("The sheet is the same as what is recorded.");
    const row = (await rowsOf("Budget")).findIndex(([label]) => label === "6100 Rent") + 1;
    await bench.type(`Budget!M${row}`, "2000");
    await shows("6100 Rent Dec 2025 2,000.00 Was 1,900.00");
    await openScreen(bench, "Budgets");
    await shows("Differs from Autumn plan, version 1 in 1 amount");
    await button(bench, /^Budget Differs/).click();
    await button(bench, "Record version 2").click();
    await says("Recorded version 2 of Autumn plan.");
    await button(bench, /^Version 1/).click();
    await shows("6100 Rent Dec 2025 1,900.00 Was 2,000.00");
    expect(await faultsOf(bench)).toEqual([]);
  });

  test("goes into the month's pack, with a new covenant and the commentary", async () => {
    await openScreen(bench, "Monthly pack");
    await field("Month").selectOption("2025-11-30");
    await button(bench, "Add a covenant").click();
    await field("Measure").selectOption("debtToEquity");
    expect(await field("Must be").inputValue()).toBe("atMost");
    await field("Measure").selectOption("quickRatio");
    await field("Ratio").fill("100x");
    await field("From").fill("2025-01-01");
    await button(bench, "Save").click();
    await shows("Quick ratio At least 100.00. Not met");
    await button(bench, "Revise").click();
    await field("Commentary").fill("=Rent was under plan.\n\nSales were too.");
    await button(bench, "Save").click();
    await button(bench, "Change its reports").click();
    await button(bench, /^Remove Balance sheet by month/).click();
    await button(bench, /^Budget against actual/).click();
    await field("Budget").selectOption("Autumn plan");
    expect(await faultsOf(bench)).toEqual([]);
    await button(bench, "Save").click();

    await button(bench, "Run the pack").click();
    await says("The pack is on");
    await shows("The covenant “Quick ratio” is not met.");
    expect(await faultsOf(bench)).toEqual([]);
    const lineOf = async (sheet, label) => (await rowsOf(sheet)).find(([first]) => first === label);
    expect((await lineOf("Owners Budget", "Rent")).slice(1, 3)).toEqual([1_870, 1_900]);
    expect(await lineOf("Owners Ratios", "Quick ratio")).toContain("Not met");
    expect((await rowsOf("Owners Commentary")).flat()).toContain("=Rent was under plan.");

    await button(bench, "Make a file to send").click();
    await button(bench, "Download the pack").click();
    await shows("on a Mac it may not have");
    const path = join(folder, "pack.xlsx");
    await bench.saveThroughBrowser(path);
    await field("Verify a pack…").setInputFiles(path);
    await shows("The pack is verified against the books");
  }, 120_000);

  test("starts next year's from the actuals", async () => {
    await openScreen(bench, "Budgets");
    await button(bench, "Start a budget").click();
    await field("Raise expenses by %").fill("10%");
    await button(bench, "Make the sheet").click();
    await shows("Jan 2026 to Dec 2026");
    expect((await rowsOf()).find(([label]) => label === "6100 Rent")[1]).toBe(1_815);
  });
});
