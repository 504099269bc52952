import { describe, expect, test, vi } from "vitest";
import { WorkbookError } from "../../src/excel/workbook";
import { area, everyMoment, open } from "./helpers.js";

const JOURNAL = { rows: [["n"], [1], [2], [3]], columns: [{ width: 9 }], protect: true, filter: true };
const HASTY = { noticeMs: 100, timeoutMs: 100 };

test("a posting's read and two writes take five syncs", async () => {
  const { host, read, write } = await open({ data: JOURNAL });
  await read(3, 0, 2, 1);
  await write([[4], [5]], { row: 4, protect: true });
  await write([[5]], { column: 3, protect: true });
  await host.settle();
  expect(host.stats.syncs).toBe(5);
});

test("calls run in the order that they were made, even after a failure", async () => {
  const { host, read, write } = await open();
  host.faults.failSync();
  const results = await Promise.allSettled([write([[1]]), write([[2]]), read(0, 0), write([[3]])]);
  expect(results.map(({ status }) => status)).toEqual(["rejected", "fulfilled", "fulfilled", "fulfilled"]);
  expect(results[2].value).toEqual([[2]]);
});

test("rows land where they should on a filtered sheet, which keeps its filter buttons", async () => {
  const { host, write, sheet } = await open({ data: JOURNAL });
  host.user.filter("Data", 0, (value) => value === 3);
  await write([[10], [20], [30], [40]], { row: 1 });
  expect(sheet.read()).toEqual([["n"], [10], [20], [30], [40]]);
  expect(sheet.filter).toBeDefined();
});

test("a filter set between looking and writing is caught by reading back", async () => {
  const { host, write } = await open({ data: JOURNAL });
  host.faults.duringSync(() => host.coauthor.filter("Data", 0, (value) => value === 3), { skip: 1 });
  await expect(write([[10], [20], [30]], { row: 1 })).rejects.toThrow(
    "A2 on Data should hold 10, but Excel has 1",
  );
});

test("inserts rows and replaces a drop-down on a protected sheet", async () => {
  const { workbook, sheet } = await open({ data: JOURNAL });
  await workbook.insertRows(sheet.id, 2, 2);
  expect(sheet.read()).toEqual([["n"], [1], [""], [""], [2], [3]]);
  for (const rows of [3, 5]) {
    await workbook.setDropDown(sheet.id, {
      area: area(1, 1, 9),
      choices: { sheet: "Data", area: area(1, 0, rows) },
    });
  }
  expect(sheet.validations).toEqual([{ area: area(1, 1, 9), source: "='Data'!$A$2:$A$6", showAlert: false }]);
  expect(sheet.protection).toBeDefined();
});

describe("protection", () => {
  test("is added only when asked for, even with no cells, and keeps the user's own options", async () => {
    const { host, write, sheet } = await open();
    await write([[1]]);
    expect(sheet.protection).toBeUndefined();
    await write([], { protect: true });
    expect(sheet.protection.options.allowAutoFilter).toBe(true);
    host.user.unprotect("Data");
    host.user.protect("Data", { options: { allowSort: true } });
    await write([[2]], { protect: true });
    expect(sheet.protection.options).toEqual({ allowSort: true });
  });

  test("is back after a failure at any action", async () => {
    const { host, write, sheet } = await open({ data: JOURNAL });
    await write([[4]], { row: 4 });
    const moments = everyMoment(host);
    expect(moments.length).toBeGreaterThan(10);
    for (const moment of moments) {
      host.faults.failSync(moment);
      await expect(write([[4]], { row: 4 })).rejects.toBeInstanceOf(WorkbookError);
      expect(sheet.protection, JSON.stringify(moment)).toBeDefined();
    }
  });

  test.each([
    ["unprotect throws", (host) => host.faults.failUnprotect()],
    ["there is a password", (host) => (host.model.sheet("Data").protection.password = "secret")],
  ])("stays, with nothing written, when %s", async (_, arrange) => {
    const { host, write, sheet } = await open({ data: JOURNAL });
    arrange(host);
    await expect(write([[4]], { row: 4 })).rejects.toThrow("Review > Unprotect Sheet");
    expect(sheet.protection).toBeDefined();
    expect(sheet.read()).toEqual(JOURNAL.rows);
  });
});

describe("waiting", () => {
  test("a sync that hangs with the sheet open times out, isn't retried, and protection returns", async () => {
    const { host, write, read, sheet } = await open({ data: JOURNAL, timeouts: HASTY });
    await write([["dry run"]], { column: 5 });
    const hang = host.faults.hangSync({ skip: 1, afterActions: host.stats.actionsBySync[1] - 1 });
    const changes = [];
    host.model.subscribe(({ type }) => changes.push(type));
    await expect(write([[4]], { row: 4 })).rejects.toThrow("may or may not have been done");
    expect(changes).toEqual(["protection", "cells", "protection"]);
    expect(sheet.protection).toBeDefined();
    await expect(read(4, 0)).rejects.toThrow("still hasn't answered");
    hang.release();
    await host.settle();
    expect(await read(4, 0)).toEqual([[4]]);
  });

  test("editing a cell holds a write for longer than the timeout, and is reported", async () => {
    const { host, workbook, write, sheet } = await open({ timeouts: HASTY });
    const waits = [];
    workbook.onWaiting((isWaiting) => waits.push(isWaiting));
    const requests = vi.spyOn(host.external, "Execute");
    host.user.beginCellEdit();
    const writing = write([[1]]);
    await vi.waitUntil(() => requests.mock.calls.length > 3, { timeout: 20_000 });
    expect(waits).toEqual([true]);
    expect(sheet.read()).toEqual([]);
    host.user.endCellEdit();
    await writing;
    expect(waits.slice(0, 2)).toEqual([true, false]);
    expect(sheet.read()).toEqual([[1]]);
  });
});
