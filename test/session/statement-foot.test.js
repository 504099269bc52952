import { expect, test } from "vitest";
import { readXlsx } from "../../dev/workbench/page/read-xlsx.js";
import { inFrame } from "../../src/reports/layouts";
import { openDelivery } from "../../src/tasks/audit/delivery";
import { verdictOn } from "../../src/tasks/audit/verdict";
import { cellAddress } from "../../src/values/cell";
import { finish } from "../../src/values/progress";
import { EXAMPLE } from "../reports/example";
import { entry, journalAfter } from "../support/books";
import { openSession } from "../support/session";
import { fileOf, statementOf } from "../support/workbooks";

const PROFIT = { name: "profit-and-loss", from: "2026-01-01", to: "2026-02-28" };
const NET = "Net income (loss)";
const journal = journalAfter([...EXAMPLE, { do: "addDimension", name: "Store", values: ["North", "South"] }]);

async function opened(...sheets) {
  const { host, session } = await openSession([], {
    model: await readXlsx(fileOf(journal, ...sheets), "WB"),
  });
  await session.statements.refresh();
  const [{ id } = {}] = session.statements.sheets.get();
  const rowOf = (text) =>
    host.model
      .sheet(id)
      .read()
      .findIndex((cells) => cells.some((cell) => cell.startsWith?.(text)));
  return {
    host,
    session,
    id,
    rowOf,
    type: (row, column, text) => host.user.type(id, cellAddress(row, column), text),
    problems: async () => (await session.sheetWatch.verdict()).verdict.problems,
  };
}

test("a sheet with its stamp on top verifies, is traced, and takes its notes to the new frame", async () => {
  const tip = { ...journal.tip, books: inFrame(journal.tip.books, 1) };
  const { session, id, rowOf, type, problems } = await opened(statementOf({ tip }, PROFIT));
  expect([rowOf("Witness Books report"), rowOf("Total revenue")]).toEqual([4, 10]);
  const total = await session.statements.traceAt({ sheetId: id, area: { row: 10, column: 1 } });
  expect(total).toMatchObject({ kind: "figure", label: "Total revenue", amount: 300_25n });
  type(rowOf("6100 Parking"), 3, "Receipts seen");
  type(rowOf(NET) + 1, 0, "Prepared from the bank's file");
  type(rowOf(NET) + 2, 1, `=B${rowOf(NET) + 1}/B11`);
  expect(await problems()).toEqual([]);

  expect(await session.statements.renderAgain(id)).toBe(id);
  const net = rowOf(NET);
  expect(["Witness Books report", "Made at", "Prepared"].map(rowOf)).toEqual([net + 2, net + 3, net + 4]);
  expect(rowOf("Receipts seen")).toBe(rowOf("6100 Parking"));
  const [[[ratio]]] = await session.workbook.read([
    { sheetId: id, area: { row: net + 5, column: 1, rows: 1, columns: 1 } },
  ]);
  expect([ratio.formula, rowOf("No longer")]).toEqual([`=B${net + 1}/B10`, -1]);
  expect(await problems()).toEqual([]);
});

test("notes above, beside and far below the stamp are kept, and the sheet is still known", async () => {
  const { host, session, id, rowOf, type, problems } = await opened(statementOf(journal, PROFIT));
  const net = rowOf(NET);
  host.user.insertRows(id, net + 2);
  type(net + 1, 0, "Under the total");
  type(net + 2, 0, "In a new row");
  type(net + 3, 3, "By the stamp");
  type(net + 200, 0, "Far below");
  await session.post([entry("2026-02-10", "1000", "4000", "1")]);
  expect(await session.statements.renderAgain(id)).toBe(id);
  expect(["Under the", "Witness Books", "By the stamp", "In a new", "Far below"].map(rowOf)).toEqual(
    [1, 2, 2, 4, 200].map((below) => net + below),
  );
  expect(await problems()).toEqual([]);
});

test("each filter and each way of showing a report has a sheet of its own, which verifies", async () => {
  const { session, problems } = await opened();
  const comparison = { ...PROFIT, name: "profit-and-loss-comparison", from: "2026-02-01" };
  const requests = [
    PROFIT,
    { ...PROFIT, where: "Store=North" },
    { ...PROFIT, where: "Store=South" },
    { ...comparison, show: ["percent-change", "whole", "no-codes", "percent-of-sales", "collapsed"] },
  ];
  for (const request of [...requests, { ...PROFIT, where: "store = north", show: [] }])
    await session.statements.render(request);
  expect(session.statements.sheets.get().map(({ name }) => name)).toEqual([
    "Profit and loss 2026-02-28",
    "P&L North 2026-02-28",
    "P&L South 2026-02-28",
    "P&L vs prior 2026-02-28",
  ]);
  expect(await problems()).toEqual([]);
});

test.each([
  ["cut off", (rows) => rows.slice(0, -2), /stamp.* is missing/],
  [
    "made to claim exact amounts",
    (rows) => rows.with(-2, [rows.at(-2)[0].replace(", shown whole", "")]),
    /A4 holds/,
  ],
  [
    "made to claim a later frame",
    (rows) => rows.with(-2, [rows.at(-2)[0].replace("frame 2", "frame 3")]),
    /Update/,
  ],
])("a sheet in whole dollars fails with its stamp %s", (_, edit, message) => {
  const sheet = statementOf(journal, { ...PROFIT, show: ["whole"] });
  expect(sheet.rows[3]).toEqual(["Amounts in USD, rounded to whole dollars"]);
  const { problems } = finish(
    verdictOn(openDelivery(fileOf(journal, { ...sheet, rows: edit(sheet.rows) })), []),
  );
  expect(problems[0].message).toMatch(message);
});
