import { beforeEach, describe, expect, test } from "vitest";
import { headersOf } from "../../dev/host/tables.js";
import { findLinesSheets, makeLinesSheet, refreshLinesSheet } from "../../src/session/lines/lines-sheets";
import { requireRoom } from "../../src/session/lines/refill";
import { PARTLY_REFRESHED } from "../../src/sheets/lines-sheet";
import { openSession } from "../support/session";
import { cost, sale, STORES } from "../support/stores";

// The headers are in A5:R5, and the twelve lines in rows 6 to 17.
let host, session, sheet, table;

beforeEach(async () => {
  ({ host, session } = await openSession(STORES));
  await makeLinesSheet(session, {});
  sheet = host.model.sheet("Lines");
  [table] = sheet.tables;
});

const refresh = (request = {}, options) => refreshLinesSheet(session, sheet.id, request, options);
const post = async (...commands) => expect((await session.post(commands)).refusals).toBeUndefined();
const problems = async () =>
  (await session.sheetWatch.verdict()).verdict.problems.map(({ message }) => message);

/** The cells under a header, as far as the table reaches. */
function column(header) {
  const { area } = table;
  const at = area.column + headersOf(sheet, table).indexOf(header);
  return sheet.read({ row: area.row + 1, column: at, rows: area.rows - 1, columns: 1 }).flat();
}

function addOwnColumn(header, inputs) {
  host.user.table(sheet.id).resize("A5:S17");
  host.user.paste(
    sheet.id,
    "S5",
    [header, ...inputs].map((input) => [input]),
  );
}

const LATE_JANUARY = sale("2026-01-20", "5.00", "South");
const EARLY_JANUARY = sale("2026-01-02", "8.00", "South");

test("it is a table whose text stays text, and it grows and shrinks as the same table", async () => {
  expect(sheet.tables).toMatchObject([{ name: "Lines", area: { row: 4, column: 0, rows: 13, columns: 18 } }]);
  expect(sheet.read("A7:O7")[0]).toEqual([
    ...[45_996, "2025-12", 2025, 1, "0042", "4000", "Sales", "Revenue", "Sales", ""],
    ...[0, 1000, -1000, "=Big order", "Acme"],
  ]);
  const { id } = table;
  await post(cost("2026-01-20", "0010", "5.00"));
  expect((await findLinesSheets(session.workbook))[0].checkpoint).not.toEqual(
    session.journal().tip.checkpoint,
  );

  expect(await refresh()).toEqual({ lines: 14, wasFiltered: false });
  expect(column("Account").slice(-2)).toEqual(["0010", "1000"]);
  expect((await findLinesSheets(session.workbook))[0].checkpoint).toEqual(session.journal().tip.checkpoint);

  await refresh({ to: "2025-12-31", where: "location=south" });
  expect(column("Signed amount")).toEqual([-700]);
  expect(sheet.usedArea().rows).toBe(6);
  expect((await findLinesSheets(session.workbook))[0].request).toEqual({
    to: "2025-12-31",
    where: "Location=South",
  });

  await refresh({ from: "2030-01-01" });
  expect(column("Entry")).toEqual([""]);
  expect(await problems()).toEqual([]);
  expect(sheet.tables).toMatchObject([{ id, name: "Lines" }]);
  expect(host.stats.notModelled).toEqual([]);
});

test("a renamed, sorted, filtered, totalled and protected table is refreshed all the same", async () => {
  host.user.renameSheet("Lines", "Data");
  host.user.insertRows("Data", 0);
  const design = host.user.table("Data");
  design.rename("Postings");
  design.sort("Debit", { descending: true });
  design.showTotals();
  host.user.type("Data", "K19", "=SUBTOTAL(109,[Debit])");
  design.filter("Account", (code) => code === "4000");
  host.user.protect("Data");
  expect(await problems()).toEqual([]);

  await post(LATE_JANUARY);
  expect(await refresh()).toEqual({ lines: 14, wasFiltered: true });
  expect(column("Debit").slice(0, 8)).toEqual([1000, 700, 400, 250, 90, 30, 5, 0]);
  expect(sheet.read("K21")[0][0].formula).toBe("=SUBTOTAL(109,[Debit])");
  expect(sheet.protection).toBeDefined();
  expect(await findLinesSheets(session.workbook)).toMatchObject([{ name: "Data", tableName: "Postings" }]);
  expect(await problems()).toEqual([]);
});

describe("a column of the user's", () => {
  test("is filled down when it is calculated, wherever it stands", async () => {
    host.user.insertColumns("Lines", 2);
    const formulas = Array.from({ length: 12 }, (_, index) => [`=[@Debit]*$Z$1+L${6 + index}`]);
    host.user.paste("Lines", "C5", [["Taxed"], ...formulas]);
    await post(LATE_JANUARY);
    await refresh();
    expect(
      column("Taxed")
        .slice(-3)
        .map(({ formula }) => formula),
    ).toEqual([17, 18, 19].map((row) => `=[@Debit]*$Z$1+L${row}`));
    expect(column("Debit").at(-2)).toBe(5);
    expect(await problems()).toEqual([]);
  });

  test("keeps what was typed beside its line, and asks before that leaves with the line", async () => {
    addOwnColumn("Note", [...Array(10).fill(""), "'007", ""]);
    await post(EARLY_JANUARY, { do: "retag", entry: 7, line: 1, dimensions: { Location: "South" } });
    await refresh();
    expect(column("Note")).toEqual(column("Memo").map((memo) => (memo === "Flight" ? "007" : "")));

    await expect(refresh({ to: "2025-12-31" })).rejects.toThrow("have 1 cell beside lines that are leaving");
    expect(column("Note")).toContain("007");
    await refresh({ to: "2025-12-31" }, { mayLoseCells: true });
    expect(sheet.read().flat()).not.toContain("007");
  });

  test("is never written over by a new dimension of its name", async () => {
    addOwnColumn("class", Array(12).fill("mine"));
    await post({ do: "addDimension", name: "Class", values: ["Retail"] });
    await expect(refresh()).rejects.toThrow("Give yours another header");
    expect(column("class")).toEqual(Array(12).fill("mine"));
  });
});

test("a renamed dimension keeps its column, and a new or deleted column comes at the end", async () => {
  host.user.deleteColumns("Lines", 10);
  await post(
    { do: "updateDimension", dimension: "Location", name: "Store" },
    { do: "addDimension", name: "Class", values: ["Retail"] },
    { do: "retag", entry: 7, line: 1, dimensions: { Class: "Retail" } },
  );
  await refresh();
  expect(headersOf(sheet, table).slice(-5)).toEqual(["Project", "Store", "Source", "Debit", "Class"]);
  expect(["Store", "Debit", "Class"].map((header) => column(header).at(-2))).toEqual(["North", 30, "Retail"]);
  expect(await problems()).toEqual([]);
});

test("whatever stops a refresh is said before anything is written", async () => {
  async function refusal(request) {
    const { writes } = host.stats;
    const message = await refresh(request).catch((error) => error.message);
    expect(host.stats.writes).toBe(writes);
    return message;
  }
  await post(LATE_JANUARY);
  expect(await refusal({ where: "Location=East" })).toMatch(/East/);
  expect(await refusal({ from: "2026-02-01", to: "2026-01-01" })).toMatch(/Swap/);
  host.user.type("Lines", "C19", "mine");
  expect(await refusal()).toMatch(/grow to cell R19, and C19 on “Lines” is in its way/);
  host.user.deleteRows("Lines", 3);
  expect(await refusal()).toMatch(/A row of the heading on “Lines” was deleted/);
  host.user.table("Lines").convertToRange();
  expect(await refusal()).toMatch(/no longer an Excel Table/);
  host.conditions.readOnly = true;
  await session.workbook.refreshModes();
  expect(await refusal()).toMatch(/read-only/);
  expect(() => requireRoom(1_048_577, 1_048_572)).toThrow("1,048,572 lines, which is more than fit");
});

test("a refresh that Excel cuts short leaves a warning, and the next one mends it", async () => {
  await post(LATE_JANUARY);
  const { refillTable } = session.workbook;
  session.workbook.refillTable = () => Promise.reject(new Error("Cut short"));
  await expect(refresh()).rejects.toThrow("Cut short");
  expect(sheet.read("A4")).toEqual([[PARTLY_REFRESHED]]);
  expect((await findLinesSheets(session.workbook))[0].checkpoint).toBeUndefined();
  expect(await problems()).toEqual([expect.stringContaining("didn't finish")]);

  session.workbook.refillTable = refillTable;
  host.user.type("Lines", "A3", "spoilt");
  await refresh();
  expect(await problems()).toEqual([]);
});

test("a second table leaves the name to the first", async () => {
  await makeLinesSheet(session, { from: "2026-01-01" });
  expect((await findLinesSheets(session.workbook)).map(({ name, tableName }) => [name, tableName])).toEqual([
    ["Lines", "Lines"],
    ["Lines (2)", "Table1"],
  ]);
});
