import { describe, expect, onTestFinished, test, vi } from "vitest";
import { saveModel } from "../../dev/host/node.js";
import { readXlsx } from "../../dev/workbench/page/read-xlsx.js";
import { writeXlsx } from "../../dev/workbench/page/write-xlsx.js";
import { registerFunctions } from "../../functions/register";
import { verdictOnWorkbook } from "../../src/session/verdict";
import { openDelivery } from "../../src/tasks/audit/delivery";
import { verdictOn } from "../../src/tasks/audit/verdict";
import { summaryOf } from "../../src/tasks/audit/wording";
import { makePackage } from "../../src/tasks/package/package";
import { finish } from "../../src/values/progress";
import { SET_UP, tagged } from "../books/dimensions/support";
import { EXAMPLE } from "../reports/example";
import { entry, journalAfter } from "../support/books";
import { openSession } from "../support/session";
import { cancelAll } from "../support/streams";
import { changingNorth, NORTH, retagging } from "../support/tags";

const PROFIT = { name: "profit-and-loss", from: "2026-01-01", to: "2026-02-28" };
const TAB = "Profit and loss 2026-02-28";
const SALE = entry("2026-02-10", "1000", "4000", "100.00");
/** With no workbook counted as small, the watch goes as it does for large books. */
const AS_LARGE = { workbookCells: 0 };

const ofFile = (bytes) => finish(verdictOn(openDelivery(bytes), []));
const withoutTip = ({ tip, ...verdict }) => ({ ...verdict, checkpoint: tip?.checkpoint });

async function open(commands, options) {
  const { host, session } = await openSession(commands, options);
  onTestFinished(() => expect(host.stats.notModelled).toEqual([]));
  const { findings } = session.sheetWatch;
  /** What the watch has found, once it has heard of all that was done. */
  async function found() {
    await host.settle();
    // As Home does, which spares the wait after a posting.
    if (findings.get().isChecking) session.sheetWatch.checkIfOld();
    await vi.waitFor(() => expect(findings.get().isChecking).toBe(false), { timeout: 20_000, interval: 10 });
    return findings.get();
  }
  const places = async () => (await found()).changed.map(({ name, problems: [{ cell }] }) => [name, cell]);
  return { host, session, found, places };
}

async function withStatement() {
  const opened = await open(EXAMPLE);
  return { ...opened, id: await opened.session.statements.render(PROFIT) };
}

/** B10 is the figure for Sales. */
const DISGUISES = {
  "a typed figure": (user) => user.type(TAB, "B10", "99999"),
  "a cleared stamp": (user) => user.clear(TAB, "A5:A6"),
  "a hidden row": (user) => user.hideRow(TAB, 9),
  "a hidden column": (user) => user.hideColumn(TAB, 1),
  "a flattened row": (user) => user.setRowHeight(TAB, 9, 1),
  "a narrowed column": (user) => user.setColumnWidth(TAB, 1, 0.2),
  "a number format": (user) => user.format(TAB, "B10", { numberFormat: '"45,210.33"' }),
  "white type": (user) => user.format(TAB, "B10", { color: "#FFFFFF" }),
  "a conditional format": (user) => user.formatIf(TAB, "B10", "TRUE", { numberFormat: ";;;" }),
  "a merge": (user) => user.merge(TAB, "A10:B10"),
  "a picture": (user) => user.draw(TAB, "B10"),
  "a line below": (user) => user.paste(TAB, "A21", [["Net income, adjusted", "5000"]]),
};

test("each filter has a statement of its own, which verifies, goes out of date after a retag and outlasts a rename", async () => {
  const odd = 'Smith, "Jones"; of 2';
  const dimensions = { Location: odd };
  const rent = tagged("2026-01-08", "6000", "1000", "5", dimensions);
  const { session, found } = await open([
    ...SET_UP,
    { do: "addDimension", name: "Location", values: [odd] },
    rent,
  ]);
  const ids = [];
  for (const where of ['location="Smith, ""Jones""; of 2"', "Location=North", "Location=South", undefined]) {
    ids.push(await session.statements.render({ ...PROFIT, where }));
  }
  expect(new Set(ids).size).toBe(4);
  await session.sheetWatch.start();
  await session.post([retagging(1, 1, NORTH)]);
  expect(await found()).toMatchObject({ changed: [], stale: ids.slice(0, 2) });
  await session.post([changingNorth({ name: "Uptown" })]);
  await session.statements.renderAgain(ids[1]);
  expect(await found()).toMatchObject({ changed: [], stale: ids.slice(0, 1) });
  expect((await verdictOnWorkbook(session, [])).problems).toEqual([]);
});

describe("Verify", () => {
  test("fails each disguise as wb verify does, and rendering again takes it away", async () => {
    const { host, session, id } = await withStatement();
    for (const [name, disguise] of Object.entries(DISGUISES)) {
      disguise(host.user);
      const verdict = await verdictOnWorkbook(session, []);
      expect(verdict, name).toMatchObject({ status: "altered", problems: { 0: { sheet: TAB } } });
      expect(withoutTip(verdict), name).toEqual(withoutTip(ofFile(await saveModel(host.model))));

      await session.statements.restore(id, PROFIT, async () => true);
      expect((await verdictOnWorkbook(session, [])).problems, name).toEqual([]);
    }
  });

  test("passes honest handling, and a package", async () => {
    const { host, session } = await withStatement();
    host.user.format(TAB, "A10:B10", { bold: true });
    host.user.type(TAB, "D10", "✓");
    host.user.renameSheet(TAB, "For the bank");
    host.user.addSheet("Mine");
    host.user.paste("Mine", "A1", [["=WB.BALANCE(1000)", "0010", "line\nbreak", "TRUE", "2026-01-05"]]);
    await session.post([SALE]);
    const { verdict, whyNoFile } = await session.sheetWatch.verdict();
    expect([verdict.problems, whyNoFile, summaryOf(verdict).tone]).toEqual([[], undefined, "good"]);

    const { tip, rows } = journalAfter(EXAMPLE);
    const { workbook } = finish(makePackage(tip, rows, "2026-02-28"));
    const opened = await open([], { model: await readXlsx(workbook, "WB") });
    expect(withoutTip(await verdictOnWorkbook(opened.session, []))).toEqual(withoutTip(ofFile(workbook)));
  });

  test("goes by the cells, and is in doubt, where Excel gives no file or an old one", async () => {
    const { host, session } = await open(EXAMPLE);
    const saved = await saveModel(host.model);
    host.faults.refuseFile();
    const refused = await session.sheetWatch.verdict();
    expect(refused.whyNoFile).toMatch(/gave no copy/);
    expect([refused.verdict.status, summaryOf(refused.verdict).tone]).toEqual(["verified", "doubtful"]);

    host.faults.giveFile(saved);
    host.user.editSilently("Accounts", "B6", "Slush fund");
    const old = await session.sheetWatch.verdict();
    expect(old.whyNoFile).toMatch(/isn't the workbook as it now stands/);
    expect(old.verdict.problems).toMatchObject([{ sheet: "Accounts", cell: "B6" }]);

    host.faults.giveFile(new Uint8Array([1, 2, 3]));
    expect((await session.sheetWatch.verdict()).whyNoFile).toMatch(/can't be read/);
  });

  test("goes to a problem's cell", async () => {
    const { host, session, id } = await withStatement();
    host.user.type(TAB, "B10", "99999");
    host.user.activate("Journal");
    await session.showProblem((await verdictOnWorkbook(session, [])).problems[0]);
    expect(await session.workbook.selection()).toEqual({
      sheetId: id,
      area: { row: 9, column: 1, rows: 1, columns: 1 },
    });
  });
});

describe.each([
  ["small", undefined, "file"],
  ["large", AS_LARGE, "cells"],
])("the watch on %s books", (_size, limit, depth) => {
  test("names an edited cell, writes nothing, and stops no posting", async () => {
    const { host, session, id, found, places } = await withStatement();
    await session.sheetWatch.start(limit);
    expect(await found()).toMatchObject({ depth, changed: [] });

    host.user.type(TAB, "B10", "99999");
    const writes = [];
    const stop = host.model.subscribe((change) => writes.push(change));
    expect(await places()).toEqual([[TAB, "B10"]]);
    stop();
    expect(writes).toEqual([]);

    expect((await session.post([SALE])).ok).toBe(true);
    await session.statements.restore(id, PROFIT, async () => false);
    expect(await places()).toEqual([]);
  });

  test("calls a statement out of date only when the books give it other figures", async () => {
    const { host, session, id, found } = await withStatement();
    await session.sheetWatch.start(limit);
    await session.post([
      { do: "lock", through: "2026-01-31" },
      entry("2026-03-01", "6000", "1000", "800.00"),
    ]);
    expect((await found()).stale).toEqual([]);
    await session.post([SALE]);
    expect((await found()).stale).toEqual([id]);

    const kindAt = async (row) =>
      (await session.statements.traceAt({ sheetId: id, area: { row, column: 1 } })).kind;
    expect(await kindAt(9)).toBe("stale");
    host.user.type(TAB, "B10", "99999");
    expect(await kindAt(9)).toBe("edited");
    await session.statements.renderAgain(id);
    expect(await found()).toMatchObject({ changed: [], stale: [] });
  });

  test("fails a package once a posting changes its figures", async () => {
    const { tip, rows } = journalAfter(EXAMPLE);
    const model = await readXlsx(finish(makePackage(tip, rows, "2026-02-28")).workbook, "WB");
    const { host, session, found } = await open([], { model, askToRecordInPackage: async () => true });
    await session.sheetWatch.start(limit);
    expect((await found()).changed).toEqual([]);
    await session.post([SALE]);
    const isOutrun = async (tab) => (await found()).changed.find(({ name }) => name === tab).isOutrun;
    expect(await isOutrun("Balance sheet")).toBe(true);
    host.user.type("Balance sheet", "B10", "99999");
    expect([await isOutrun("Balance sheet"), await isOutrun("Profit and loss")]).toEqual([false, true]);
  });

  test("finds on opening an edit to a stale statement, and one whose stamp was spoilt", async () => {
    const { host, session } = await withStatement();
    await session.post([SALE]);
    await session.statements.render({ name: "balance-sheet", to: "2026-02-28" });
    host.user.type(TAB, "B10", "99999");
    host.user.clear("Balance sheet 2026-02-28", "A5:A6");

    const reopened = await open([], { model: host.model });
    await reopened.session.sheetWatch.start(limit);
    expect((await reopened.found()).changed).toMatchObject([
      { name: TAB, kind: "statement", problems: { 0: { cell: "B10" } } },
      { name: "Balance sheet 2026-02-28", kind: "statement" },
    ]);
  });
});

test("a new format is found unasked, and WB.VERIFY follows while figures still come", async () => {
  const { host, session, places } = await withStatement();
  registerFunctions(session);
  host.user.format(TAB, "B10", { numberFormat: '"45,210.33"' });
  await session.sheetWatch.start();
  const [verify, sales] = [
    host.functions.stream("VERIFY", []),
    host.functions.stream("ACTIVITY", [[[4000]], PROFIT.from, PROFIT.to, null]),
  ];
  onTestFinished(() => cancelAll(verify, sales));
  expect(await places()).toEqual([[TAB, "B10"]]);
  expect(await verify.next()).toEqual({ value: false });
  expect(await sales.next()).toEqual({ value: [[300.25]] });

  host.user.format(TAB, "B10", { numberFormat: "#,##0.00" });
  expect(await verify.next()).toEqual({ value: true });
});

test("formats are watched from when a read-only workbook can be edited", async () => {
  const { model } = (await withStatement()).host;
  const { host, session, places } = await open([], { model, conditions: { readOnly: true } });
  await session.sheetWatch.start();
  expect([await places(), host.stats.writes]).toEqual([[], 0]);

  host.conditions.readOnly = false;
  host.user.format(TAB, "B10", { numberFormat: '"9,999.00"' });
  await session.workbook.refreshModes();
  await expect.poll(places).toEqual([[TAB, "B10"]]);
  host.user.format(TAB, "B10", { numberFormat: "#,##0.00" });
  expect([await places(), host.stats.writes]).toEqual([[], 1]);
});

test("on large books, a disguise that Verify found stays listed until that sheet is rewritten", async () => {
  const { host, session, id, found } = await withStatement();
  await session.sheetWatch.start(AS_LARGE);
  host.user.hideColumn(TAB, 1);
  await session.sheetWatch.verdict();
  await session.statements.render({ name: "trial-balance" });
  expect((await found()).changed).toMatchObject([{ id }]);
  await session.statements.restore(id, PROFIT, async () => false);
  expect((await found()).changed).toEqual([]);
});

test("what Verify found on a sheet that is too long to check unasked stays listed until it is drawn again", async () => {
  const { host, session, id, found } = await withStatement();
  await session.sheetWatch.start({ ...AS_LARGE, sheetCells: 0 });
  host.user.type(TAB, "B10", "99999");
  expect(await found()).toMatchObject({ changed: [], skipped: expect.arrayContaining([id]) });
  await session.sheetWatch.verdict();
  host.user.type(TAB, "B10", "88888");
  expect((await found()).changed).toMatchObject([{ id }]);
  await session.statements.restore(id, PROFIT, async () => false);
  expect((await found()).changed).toEqual([]);
});

test("on large books, a package's long sheets are skipped, and not taken for missing", async () => {
  const { tip, rows } = journalAfter(EXAMPLE);
  const model = await readXlsx(finish(makePackage(tip, rows, "2026-02-28")).workbook, "WB");
  const { session, found } = await open([], { model });
  const ledger = model.sheet("General ledger");
  const { rows: down, columns: across } = ledger.usedArea();
  await session.sheetWatch.start({ ...AS_LARGE, sheetCells: down * across - 1 });
  expect(await found()).toMatchObject({ changed: [], skipped: expect.arrayContaining([ledger.id]) });
});

test.each([
  [
    "a note, once the stamp is gone,",
    (user) => ["D10", "A20"].forEach((cell) => user.type(TAB, cell, "Ask about this")),
  ],
  ["a chart", (user) => user.draw(TAB, "E2:H9", "chart")],
])("%s on a changed sheet is removed only when the user agrees", async (_what, add) => {
  const { host, session, id } = await withStatement();
  const sheet = host.model.sheet(TAB);
  add(host.user);
  host.user.type(TAB, "B10", "99999");
  expect(await session.statements.restore(id, PROFIT, async () => false)).toBe(false);
  expect(sheet.read("B10")).toEqual([[99999]]);
  expect(await session.statements.restore(id, PROFIT, async () => true)).toBe(true);
  expect([sheet.read("B10:D10"), sheet.drawings]).toEqual([[[300.25, "", ""]], []]);
});

test("a changed Accounts sheet is drawn again", async () => {
  const { host, session, found } = await open(EXAMPLE);
  await session.sheetWatch.start();
  host.user.editSilently("Accounts", "B6", "Slush fund");
  const [{ id, kind }] = (await found()).changed;
  expect(kind).toBe("accounts");
  await session.restoreAccounts(id);
  expect(await found()).toMatchObject({ depth: "file", changed: [] });
});

test("a statement's warning names the tabs as they are called, and a posting leaves the sheet alone", async () => {
  const { host, session } = await open(EXAMPLE);
  host.user.renameSheet("Books", "Ann's books");
  host.user.renameSheet("Journal", "All records");
  await session.statements.render(PROFIT);
  const before = host.model.sheet(TAB).read();
  expect(before[6][0].formula).toMatch(/'Ann''s books'!.*'All records'!/);
  await session.post([SALE]);
  expect(host.model.sheet(TAB).read()).toEqual(before);
  expect((await verdictOnWorkbook(session, [])).problems).toEqual([]);
});

test("the workbench's Save and Open keep every disguise", async () => {
  const { host } = await withStatement();
  for (const name of ["a hidden row", "a hidden column", "a flattened row", "a merge", "a picture"]) {
    DISGUISES[name](host.user);
  }
  DISGUISES["a conditional format"](host.user);
  const reopened = (await readXlsx(await writeXlsx(host.model, "WB"), "WB")).sheet(TAB);
  const b10 = { row: 9, column: 1, rows: 1, columns: 1 };
  expect(reopened).toMatchObject({
    hiddenRows: [9],
    hiddenColumns: [1],
    rowHeights: { 9: 1 },
    merges: [{ ...b10, column: 0, columns: 2 }],
    drawings: [{ kind: "picture", area: b10 }],
    conditionalFormats: [{ ref: "B10", rules: [{ formulae: ["TRUE"] }] }],
  });
});
