import { describe, expect, test, vi } from "vitest";
import { onRibbonAction, showPane } from "../../src/excel/ribbon";
import { isDarkTheme, onThemeChange } from "../../src/excel/theme";
import { area, open } from "./helpers.js";

async function watching(options) {
  const opened = await open(options);
  const changes = [];
  await opened.workbook.onChange((change) => changes.push(change));
  return { ...opened, changes };
}

describe("changes", () => {
  test.each([
    [(user) => user.type("Data", "AB3", "x"), { kind: "edited", area: area(2, 27) }],
    [(user) => user.clear("Data", "B2:C4"), { kind: "edited", area: area(1, 1, 3, 2) }],
    [(user) => user.clear("Data", "2:3"), { kind: "edited", area: area(1, 0, 2, 16_384) }],
    [(user) => user.clear("Data", "B:B"), { kind: "edited", area: area(0, 1, 1_048_576, 1) }],
    [(user) => user.deleteRows("Data", 1), { kind: "moved" }],
    [(user) => user.insertColumns("Data", 0), { kind: "moved" }],
    [(user) => user.sort("Data", 0), { kind: "sorted" }],
    [(user) => user.protect("Data"), { kind: "protection" }],
  ])("by the user are reported (%#)", async (act, expected) => {
    const { host, sheet, changes } = await watching({ data: { rows: [["n"], [2], [1]] } });
    act(host.user);
    await host.settle();
    expect(changes).toEqual([{ sheetId: sheet.id, isRemote: false, ...expected }]);
  });

  test("to sheets, and by a co-author, are reported", async () => {
    const { host, changes } = await watching();
    const copy = host.user.copySheet("Data");
    await host.settle();
    host.coauthor.type(copy.id, "A1", 5);
    host.user.deleteSheet(copy.id);
    await host.settle();
    expect(changes.map(({ kind, isRemote }) => [kind, isRemote])).toEqual([
      ["sheetAdded", false],
      ["edited", true],
      ["sheetDeleted", false],
    ]);
  });

  test("by the add-in are not, but the user's unprotecting straight afterwards is", async () => {
    const { host, workbook, write, changes } = await watching({ data: { protect: true } });
    await workbook.draw({ name: "New", columns: [], rows: [[1]], styles: [], protect: true });
    await write([[1]]);
    host.user.unprotect("Data");
    await host.settle();
    expect(changes.map(({ kind }) => kind)).toEqual(["protection"]);
  });
});

test("shows a sheet, even a hidden one, and follows the selection", async () => {
  const { host, workbook } = await open({ sheets: [{ name: "Data" }, { name: "Other", hidden: true }] });
  const other = host.model.sheet("Other");
  await workbook.show(other.id, area(4, 1, 2, 3));
  expect(await workbook.selection()).toEqual({ sheetId: other.id, area: area(4, 1, 2, 3) });
  const listener = vi.fn();
  await workbook.onSelection(listener);
  host.user.activate("Data");
  host.user.select("Data", "A1", "C3");
  await host.settle();
  expect(listener).toHaveBeenCalledTimes(2);
  expect(await workbook.selection()).toBeUndefined();
});

test("loads with the document, and opens a copy byte for byte", async () => {
  const { host, workbook } = await open();
  await workbook.loadWithDocument();
  expect(host.model.startupBehavior).toBe("load");
  const file = Uint8Array.from({ length: 1000 }, (_, index) => index % 256);
  await workbook.openCopy(file);
  expect(host.openedWorkbooks).toEqual([file]);
});

test("a late call of a closed add-in never reaches the Excel that started after it", async () => {
  const closed = await open({ timeouts: { noticeMs: 10, timeoutMs: 10 } });
  const { host, sheet } = await open({ model: closed.host.model });
  await expect(closed.write([["late"]])).rejects.toThrow("Excel hasn't answered");
  expect(sheet.read()).toEqual([]);
  expect(host.stats.syncs).toBe(0);
});

test("a ribbon action shows the pane and completes", async () => {
  const { host } = await open();
  onRibbonAction("showHome", showPane);
  await host.command("showHome");
  expect(host.isPaneVisible).toBe(true);
});

test("follows the theme", async () => {
  const { host } = await open({ theme: "dark" });
  expect(isDarkTheme()).toBe(true);
  const listener = vi.fn();
  const stop = onThemeChange(listener);
  host.theme = "light";
  await vi.waitUntil(() => listener.mock.lastCall, { timeout: 30_000 });
  stop();
  expect(listener.mock.calls).toEqual([[false]]);
});
