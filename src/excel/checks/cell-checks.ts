import type { SheetLayout } from "../../sheets/layout";
import { type Cell, type OutputCell, type Value, isFormula } from "../../values/cell";
import { askDateSystem } from "../cells";
import { systemShownBy } from "../shown-dates";
import { drawOver } from "../draw";
import { rangeOf } from "../ranges";
import { readPlaces } from "../read";
import { writeBlocks } from "../write";
import { type Check, type Scratch, check, expecting, refuses } from "./check";

const AWKWARD_TEXT = [
  "=SUM(A1)",
  "-5",
  "+1",
  "0010",
  "1e5",
  "12e34",
  "'x",
  "TRUE",
  "2026-01-05",
  "#N/A",
  " é\n語 ",
];

async function readColumn({ call, sheetId }: Scratch, rows: number): Promise<Cell[]> {
  const [cells = []] = await readPlaces(call, [{ sheetId, area: { row: 0, column: 0, rows, columns: 1 } }]);
  return cells.flat();
}

/** Writes down column A with no escaping, and reads the result. */
async function writeRaw(scratch: Scratch, inputs: readonly (Value | null)[]): Promise<Cell[]> {
  scratch.sheet.getRange(`A1:A${inputs.length}`).values = inputs.map((input) => [input]);
  await scratch.call.sync();
  return readColumn(scratch, inputs.length);
}

/** Writes down column A as the add-in does, and reads the result. */
async function write(scratch: Scratch, cells: readonly OutputCell[]): Promise<Cell[]> {
  const { call, sheetId } = scratch;
  await writeBlocks(call, [{ sheetId, row: 0, column: 0, cells: cells.map((cell) => [cell]) }]);
  return readColumn(scratch, cells.length);
}

/** A heading over 1, 2 and 3, of which a filter shows only the last. */
async function writeFiltered(scratch: Scratch): Promise<void> {
  await write(scratch, ["Heading", 1, 2, 3]);
  scratch.sheet.autoFilter.apply(scratch.sheet.getRange("A1:A4"), 0, { filterOn: "Values", values: ["3"] });
}

function kindOf(cell: Cell): string {
  return isFormula(cell) ? "formula" : typeof cell;
}

function sampleStatement(name: string): SheetLayout {
  const total = { row: 2, column: 0, rows: 1, columns: 1 };
  return {
    name,
    columns: [{ width: 14, style: { numberFormat: "0.00", align: "right" } }],
    rows: [["Title"], [12.5], [{ formula: "=SUM(A2:A2)", value: 12.5 }]],
    styles: [
      {
        area: { ...total, row: 0 },
        style: { bold: true, size: 14, color: "#FFFFFF", fill: "#1F3864", indent: 1 },
      },
      { area: total, style: { numberFormat: "0.000", ruleAbove: "single", ruleBelow: "double" } },
    ],
    frozenRows: 1,
    hideGridlines: true,
    filter: true,
    dropDowns: [
      { area: { ...total, row: 5 }, choices: { sheet: name, area: { ...total, row: 0, rows: 2 } } },
    ],
    print: { landscape: true, titleRows: 1, footer: "Profit & loss" },
  };
}

export const CELL_CHECKS: readonly Check[] = [
  check(
    "Unless it is marked as text, anything that starts with =, + or - can become a formula.",
    async (scratch) =>
      expecting((await writeRaw(scratch, ["=B1", "+B1", "-B1"])).map(kindOf), [
        "formula",
        "formula",
        "formula",
      ]),
  ),
  check(
    "Unless it is marked as text, 001, 1e5, TRUE or 2026-01-05 becomes a number, TRUE or a date.",
    async (scratch) => {
      const cells = await writeRaw(scratch, ["001", "1e5", "TRUE", "2026-01-05"]);
      return expecting(cells.map(kindOf), ["number", "number", "boolean", "number"]);
    },
  ),
  check("Text written with an apostrophe before it comes back exactly as typed.", async (scratch) =>
    expecting(await write(scratch, AWKWARD_TEXT), AWKWARD_TEXT),
  ),
  check("Text and numbers keep their kind in cells that are formatted as Text.", async (scratch) => {
    scratch.sheet.getRange("A:A").numberFormat = [["@"]];
    return expecting(await write(scratch, [...AWKWARD_TEXT, 12.5]), [...AWKWARD_TEXT, 12.5]);
  }),
  check("A formula can be told from text that looks like one.", async (scratch) =>
    expecting((await write(scratch, [{ formula: "=1+2", value: 3 }, "=1+2"])).map(kindOf), [
      "formula",
      "string",
    ]),
  ),
  check("A write can skip one cell and empty another.", async (scratch) => {
    await writeRaw(scratch, [1, 2]);
    return expecting(await writeRaw(scratch, [null, ""]), [1, ""]);
  }),
  check("An amount of 15 digits is kept exactly.", async (scratch) => {
    const amounts = [9_999_999_999_999.99, -1_234_567_890_123.45, 999_999_999_999_999, 0.01];
    return expecting(await write(scratch, amounts), amounts);
  }),
  check(
    "A cell holds 32,766 characters, or 253 line breaks, even when the text starts with a minus.",
    async (scratch) => {
      const cells = await write(scratch, ["-".repeat(32_766), "x\n".repeat(253)]);
      return expecting({ lengths: cells.map((cell) => String(cell).length) }, { lengths: [32_766, 506] });
    },
  ),
  check(
    "The add-in can tell whether dates count from 1900 or 1904, and writes them as Excel does.",
    async (scratch) => {
      const dateSystem = askDateSystem(scratch.call);
      const [typed] = await writeRaw(scratch, ["2026-01-05"]);
      const [written] = await write(scratch, [{ day: "2026-01-05" }]);
      const { holds, seen } = expecting(written, typed);
      return { holds, seen: `Dates count from ${dateSystem()}. ${seen}` };
    },
  ),
  check("The year that a cell shows tells the same, so that reading needs no write.", async (scratch) => {
    const dateSystem = askDateSystem(scratch.call);
    await write(scratch, [{ day: "2026-01-05" }]);
    const cell = scratch.sheet.getRange("A1").load(["values", "text"]);
    await scratch.call.sync();
    return expecting(systemShownBy(cell.values[0]?.[0], cell.text[0]?.[0] ?? ""), dateSystem());
  }),
  check("A row can be written below a filter, which stays as it was.", async (scratch) => {
    const { call, sheet, sheetId } = scratch;
    await writeFiltered(scratch);
    await writeBlocks(call, [{ sheetId, row: 4, column: 0, cells: [[4], [5]] }]);
    const filter = sheet.autoFilter.load("isDataFiltered");
    const cells = await readColumn(scratch, 6);
    return expecting(
      { cells, isFiltered: filter.isDataFiltered },
      { cells: ["Heading", 1, 2, 3, 4, 5], isFiltered: true },
    );
  }),
  check(
    "Rows written to a filtered sheet land in the right places once the filter is cleared.",
    async (scratch) => {
      await writeFiltered(scratch);
      return expecting(await write(scratch, ["Heading", 10, 20, 30]), ["Heading", 10, 20, 30]);
    },
  ),
  check(
    "A statement can be drawn, with number formats in US spelling, a drop-down and a print set-up.",
    async ({ call, sheet, sheetId }) => {
      sheet.load("name");
      await call.sync();
      await drawOver(call, sheetId, sampleStatement(sheet.name));
      const range = rangeOf(call, { sheetId, area: { row: 1, column: 0, rows: 3, columns: 1 } }).load(
        "numberFormat",
      );
      await call.sync();
      return expecting(range.numberFormat.flat(), ["0.00", "0.000", "0.00"]);
    },
  ),
  check(
    "Excel refuses a sheet name that is over 31 characters long or holds a slash.",
    async ({ call, sheet }) => {
      const tooLong = await refuses(call, () => (sheet.name = "x".repeat(32)));
      return tooLong.holds ? refuses(call, () => (sheet.name = "a/b")) : tooLong;
    },
  ),
  check("A sheet can still be found after it is renamed.", async ({ call, sheet, sheetId }) => {
    const name = `Check ${Date.now()}`;
    sheet.name = name;
    await call.sync();
    const found = call.workbook.worksheets.getItem(sheetId).load("name");
    await call.sync();
    return expecting(found.name, name);
  }),
];
