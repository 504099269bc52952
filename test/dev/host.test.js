/* global Excel, Office, CustomFunctions */
import { describe, expect, test } from "vitest";
import { startExcel } from "../../dev/host/node.js";

const onSheet = (work, options = {}) =>
  Excel.run(options, async (context) => {
    const result = work(context.workbook.worksheets.getItem("Sheet1"), context);
    await context.sync();
    return result;
  });

const write = (address, values) => onSheet((sheet) => void (sheet.getRange(address).values = values));

describe("cells", () => {
  test.each([
    ["0010", 10],
    ["1e5", 100_000],
    ["TRUE", true],
    ["2026-01-05", 46_027],
    ["(1,200.50)", -1200.5],
    ["'0010", "0010"],
    ["''x", "'x"],
    ["-A1", { formula: "=-A1", value: 0 }],
    [1_234_567_890_123_456, 1_234_567_890_123_460],
  ])("%j is stored as %j", async (input, cell) => {
    const host = await startExcel();
    await write("A1", [[input]]);
    expect(host.model.sheet("Sheet1").read()).toEqual([[cell]]);
  });

  test("a write over filtered rows lands in the wrong ones", async () => {
    const host = await startExcel({ sheets: [{ name: "Sheet1", rows: [["n"], [1], [2], [3]] }] });
    host.user.filter("Sheet1", 0, (value) => value !== 1);
    await write("A2:A4", [[10], [20], [30]]);
    expect(host.model.sheet("Sheet1").read("A2:A4")).toEqual([[1], [10], [20]]);
  });

  test("requests and responses stop at 5 MB", async () => {
    const rows = Array.from({ length: 200 }, () => ["x".repeat(30_000)]);
    await startExcel({ sheets: [{ name: "Sheet1", rows }] });
    await expect(write("A1:A200", rows)).rejects.toMatchObject({ code: "RequestPayloadSizeLimitExceeded" });
    await expect(onSheet((sheet) => sheet.getRange("A1:A200").load("values"))).rejects.toMatchObject({
      code: "ResponsePayloadSizeLimitExceeded",
    });
  });
});

describe("strictness", () => {
  test("a call that isn't modelled, or is above ExcelApi 1.14, fails", async () => {
    const host = await startExcel();
    await expect(onSheet((sheet) => sheet.getRange("A1:B1").merge())).rejects.toThrow("Range.Merge");
    expect(host.stats.notModelled).toHaveLength(1);
    await expect(onSheet((sheet) => sheet.getRange("A1").getDependents())).rejects.toThrow("1.15");
  });

  test("a failed sync keeps its earlier actions", async () => {
    const host = await startExcel();
    const batch = onSheet((sheet) => {
      sheet.getRange("A1").values = [[1]];
      sheet.protection.protect();
      sheet.getRange("A2").values = [[2]];
    });
    await expect(batch).rejects.toMatchObject({ code: "AccessDenied" });
    expect(host.model.sheet("Sheet1").read()).toEqual([[1]]);
  });

  test("while a cell is being edited, a batch fails unless it asked to wait", async () => {
    const host = await startExcel();
    host.user.beginCellEdit();
    await expect(write("A1", [[1]])).rejects.toMatchObject({ code: "InvalidOperationInCellEditMode" });
    const waiting = onSheet((sheet) => void (sheet.getRange("A1").values = [[2]]), {
      delayForCellEdit: true,
    });
    await host.settle();
    expect(host.model.sheet("Sheet1").read()).toEqual([]);
    host.user.endCellEdit();
    await waiting;
    expect(host.model.sheet("Sheet1").read()).toEqual([[2]]);
  });
});

describe("the shell", () => {
  test("calls a custom function, and keeps the message of its error", async () => {
    const host = await startExcel();
    CustomFunctions.associate("HALF", (number) => {
      if (number === null)
        throw new CustomFunctions.Error(CustomFunctions.ErrorCode.notAvailable, "No number");
      return number / 2;
    });
    expect(await host.functions.call("HALF", [5])).toEqual({ value: 2.5 });
    expect(await host.functions.call("HALF", [null])).toEqual({ error: "#N/A", message: "No number" });
    expect(host.stats.syncs).toBe(0);
  });

  test("streams a custom function until it is cancelled", async () => {
    const host = await startExcel();
    let live;
    CustomFunctions.associate("TICK", (invocation) => {
      live = invocation;
      invocation.onCanceled = () => (live = undefined);
      invocation.setResult(1);
    });
    const stream = host.functions.stream("TICK", []);
    expect(await stream.next()).toEqual({ value: 1 });
    live.setResult(2);
    expect(await stream.next()).toEqual({ value: 2 });
    stream.cancel();
    await host.settle();
    expect(live).toBeUndefined();
  });

  test("presses a ribbon button", async () => {
    const host = await startExcel();
    Office.actions.associate("open", (event) => Office.addin.showAsTaskpane().then(() => event.completed()));
    await host.command("open");
    expect(host.isPaneVisible).toBe(true);
    await expect(host.command("missing")).rejects.toThrow("No ribbon action");
  });
});
