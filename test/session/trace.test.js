import { beforeAll, expect, test } from "vitest";
import { evaluate } from "../../src/formulas/evaluate";
import { REPORTS, runReport } from "../../src/reports/catalog";
import { figureAt } from "../../src/reports/figure";
import { partOfFigure } from "../../src/session/trace/parts";
import { traceCell } from "../../src/session/trace/tracer";
import { sampleCompany } from "../../src/starters/sample";
import { parseArea } from "../../src/values/area";
import { toSerial } from "../../src/values/day";
import { EXAMPLE } from "../reports/example";
import { booksAfter } from "../support/books";
import { openSession } from "../support/session";

// Bank is 7,155.15: debits of 8,000.25 on four lines, and credits of 845.10 on two. Sales are 1,000.25 on two.
const [JANUARY, FEBRUARY] = ["2026-01-31", "2026-02-28"].map((day) => toSerial(day, 1900));
let host, session, context;

beforeAll(async () => {
  ({ host, session } = await openSession(EXAMPLE));
  context = { standing: session.standing.get(), dateSystem: 1900 };
});

const formula = (text, value) => ({ formula: text, value });

/** The stand-in doesn't calculate, so each formula comes with its result. */
function sheetOf(rows, name = `Sheet ${host.model.sheets.length}`) {
  host.user.addSheet(name);
  host.model.sheet(name).put(0, 0, rows, "silent");
  return host.model.sheet(name).id;
}

function spillOf(name, ...given) {
  const rows = evaluate(context, name, given).result;
  const text = `=WB.${name}(${given.map((value) => JSON.stringify(value))})`;
  return rows.with(0, rows[0].with(0, formula(text, rows[0][0])));
}

/** Each part as its signed amount, with its count of lines or why it has none. */
async function partsAt(sheetId, address, liveCalls = []) {
  const { workbook, statements } = session;
  const traced = await traceCell(
    { workbook, statements, context, liveCalls },
    { sheetId, area: parseArea(address) },
  );
  return traced?.parts.map(({ amount, isSubtracted, lines, whyNot }) => [
    isSubtracted ? -amount : amount,
    lines?.length ?? whyNot,
  ]);
}

const TWO_CELLS = [
  ["1000", formula("=WB.BALANCE(A1)", 7155.15)],
  ["Sales", formula('=WB.BALANCE($A2,"2026-12-31")', 1000.25)],
];
const [BANK, SALES, LESS_SALES] = [
  [715515n, 6],
  [100025n, 2],
  [-100025n, 2],
];

test.each([
  ["=B1-B2", 6154.9, [BANK, LESS_SALES]],
  ["=ROUND( -(b2 - $B$1), 2)", 6154.9, [LESS_SALES, BANK]],
  ["=B1+B2*-1", 6154.9, [BANK, LESS_SALES]],
  ["=SUM(A1:B2)", 8155.4, [BANK, SALES]],
  ["=SUBTOTAL(9,B:B)", 8155.4, [BANK, SALES]],
  ["=SUM(WB.BALANCE(A1:A2))", 8155.4, [BANK, SALES]],
  [
    '=WB.DEBITS("1000")-WB.CREDITS("1000")',
    7155.15,
    [
      [800025n, 4],
      [-84510n, 2],
    ],
  ],
  ["=B2+5", 1005.25, [SALES, [500n, expect.stringContaining("written into the formula")]]],
  ["=B1/B2", 7.15334, [[715n, expect.stringContaining("more than add and subtract")]]],
  ["=B1-B2", 1, [[100n, expect.stringContaining("press F9")]]],
  ["=C1", 0, [[0n, expect.stringContaining("refers back to itself")]]],
  ["=SUM(A1:Z9999)", 1, [[100n, expect.stringContaining("Select one of its subtotals")]]],
])("%s, showing %d, is followed or explained", async (text, value, parts) => {
  expect(
    await partsAt(
      sheetOf([
        [...TWO_CELLS[0], formula(text, value)],
        [...TWO_CELLS[1], ""],
      ]),
      "C1",
    ),
  ).toEqual(parts);
});

test("a sum is followed to other sheets, to statements and to typed numbers", async () => {
  sheetOf(TWO_CELLS, "Ann's");
  await session.statements.render({ name: "profit-and-loss", from: "2026-01-01", to: "2026-02-28" });
  const id = sheetOf([[formula("='ann''s'!B1-'Profit and loss 2026-02-28'!B10+B1", 6864.9), 10]]);
  expect(await partsAt(id, "A1")).toEqual([
    BANK,
    [-30025n, 1],
    [1000n, expect.stringContaining("was typed")],
  ]);
});

test("an argument that Excel works out is taken from the live call that gives the cell's figure", async () => {
  const live = (...days) => days.map((day) => ({ name: "BALANCE", given: [[["4000"]], day, null] }));
  const id = sheetOf([
    [formula('=WB.BALANCE("4000",EOMONTH(B1,1))-WB.BALANCE("4000",EOMONTH(B1,0))', 300.25)],
  ]);
  expect(await partsAt(id, "A1", live(JANUARY, FEBRUARY))).toEqual([SALES, [-70000n, 1]]);
  expect(await partsAt(id, "A1", live(JANUARY, FEBRUARY, FEBRUARY + 31))).toEqual([
    [30025n, expect.stringContaining("isn't clear")],
  ]);
});

test("each cell of a spill has its own lines, and a number just past it has none", async () => {
  const id = sheetOf([
    ["1000", formula("=-WB.BALANCE(A1:A3)", -7155.15), formula("=SUM(B1#)", -8155.4)],
    ["", "", ""],
    ["4000", -1000.25, ""],
    ["", -1000.25, ""],
  ]);
  expect(await partsAt(id, "B3")).toEqual([LESS_SALES]);
  expect(await partsAt(id, "C1")).toEqual([[-715515n, 6], LESS_SALES]);
  expect(await partsAt(id, "B4")).toEqual([[-100025n, expect.stringContaining("was typed")]]);
});

test("so has each cell of a grid of accounts by dates, and each amount of the lines", async () => {
  const grid = sheetOf([
    ["", toSerial("2020-01-31", 1900), toSerial("2026-12-31", 1900)],
    ["Bank", formula("=WB.BALANCE(A2:A3,B1:C1)", 0), 7155.15],
    ["Sales", 0, 1000.25],
  ]);
  expect(await partsAt(grid, "C2")).toEqual([BANK]);
  expect(await partsAt(grid, "C3")).toEqual([SALES]);

  const lines = sheetOf(spillOf("LINES"));
  const { workbook, statements } = session;
  const traced = await traceCell(
    { workbook, statements, context, liveCalls: [] },
    { sheetId: lines, area: parseArea("K2") },
  );
  expect(traced.parts).toMatchObject([{ entry: { number: 1 }, whyNot: undefined }]);
});

test("so has a spilled report, where a change is followed to its two periods", async () => {
  const rows = spillOf("REPORT", "profit-and-loss-comparison", "2026-02-01", "2026-02-28");
  const [id, row] = [sheetOf(rows), rows.findIndex(([label]) => label === "Total expenses") + 1];
  expect(await partsAt(id, `B${row}`)).toEqual([[4510n, 1]]);
  const change = await partsAt(id, `D${row}`);
  expect(change.filter(([amount]) => amount !== 0n).sort()).toEqual([
    [-80000n, 1],
    [4510n, 1],
  ]);
});

test("and a spill of entries, whose balances have the lines so far", async () => {
  const id = sheetOf(spillOf("ENTRIES", "1000", "2026-01-01"));
  expect(await partsAt(id, "G2")).toEqual([[570000n, 2]]);
  expect(await partsAt(id, "F4")).toEqual([[80000n, 1]]);
  expect(await partsAt(id, "G4")).toEqual([[690000n, 4]]);
  expect(await partsAt(id, "A4")).toBeUndefined();
});

test("on every report, the lines that a figure names add up to it", () => {
  const books = booksAfter(sampleCompany());
  const unexplained = REPORTS.filter(({ of }) => !of?.isRequired).flatMap(({ name }) => {
    const report = runReport(books, { name });
    return report.rows
      .flatMap(({ cells }, row) => cells.map((_, column) => figureAt(report, row, column)))
      .filter((figure) => figure?.trace && !partOfFigure(books, figure).lines)
      .map(({ label }) => `${name}: ${label}`);
  });
  expect(unexplained).toEqual([]);
});
