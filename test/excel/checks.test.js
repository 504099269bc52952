import { expect, test, vi } from "vitest";
import { connectWorkbook } from "../../src/excel/connect";
import { open } from "./helpers.js";

const checkExcel = async (onProgress) => (await connectWorkbook()).check(onProgress);

const withOutcome = (results, outcome) => results.filter((result) => result.outcome === outcome);

test.each([1900, 1904])("the stand-in passes every check in the %i date system", async (dateSystem) => {
  const { host } = await open({ dateSystem, data: { rows: [["mine"]] } });
  const before = host.model.contents();
  const onProgress = vi.fn();
  const results = await checkExcel(onProgress);
  expect(withOutcome(results, "failed")).toEqual([]);
  expect(withOutcome(results, "passed")).toHaveLength(31);
  expect(withOutcome(results, "notTestable")).toHaveLength(12);
  expect(onProgress).toHaveBeenLastCalledWith({ label: "Checking this Excel", done: 31, total: 31 });
  expect(host.model.contents()).toEqual(before);
  expect(host.model.protection).toBeUndefined();
});

test("a read-only workbook on a Mac is described, and skips what needs a scratch sheet", async () => {
  await open({ conditions: { readOnly: true, manualCalculation: true, mac: true } });
  const results = await checkExcel();
  const noted = Object.fromEntries(
    withOutcome(results, "noted").map(({ assumption, seen }) => [assumption, seen]),
  );
  expect(noted).toMatchObject({
    "Platform and versions": expect.stringMatching(/on Mac.*ExcelApi 1\.14, SharedRuntime 1\.1,/),
    "Read-only mode": expect.stringMatching(/is read-only.*Excel refused/),
    "Calculation mode": expect.stringContaining("manual"),
    Downloads: expect.stringContaining("may be lost"),
    Timers: expect.stringContaining("A timer took"),
    "Starting with the document": expect.stringContaining("isn't set to start"),
  });
  expect([withOutcome(results, "failed"), withOutcome(results, "skipped").length]).toEqual([[], 31]);
});

test("on the web, the limit on a new workbook is noted", async () => {
  await open({ conditions: { readOnly: true, web: true } });
  const { seen } = (await checkExcel()).find(({ assumption }) => assumption === "Size of a new workbook");
  expect(seen).toContain("up to 3.7 MB");
});

test("an Excel that keeps the apostrophe fails the check on text, and is told what was seen", async () => {
  const { host } = await open();
  host.model.subscribe(({ type, sheetId }) => {
    const sheet = host.model.find(sheetId ?? "");
    if (type === "cells" && sheet.cellAt(3, 0) === "0010") sheet.cells[3][0] = "'0010";
  });
  const [first] = withOutcome(await checkExcel(), "failed");
  expect(first.assumption).toContain("apostrophe");
  expect(first.seen).toContain(`should hold the text "0010", but Excel has the text "'0010"`);
});

test("an Excel that gives no file, or the one last saved, fails only the checks that need it", async () => {
  const { host, workbook } = await open();
  host.faults.giveFile(await workbook.file());
  expect(withOutcome(await checkExcel(), "failed")).toMatchObject([
    { seen: expect.stringContaining("false") },
    { seen: expect.stringContaining("Excel gave []") },
  ]);
  host.faults.refuseFile();
  expect(withOutcome(await checkExcel(), "failed")).toMatchObject([
    { seen: expect.stringContaining("no copy") },
    { seen: expect.stringContaining("no copy") },
  ]);
});

test("the add-in still hears of edits afterwards, and a protected workbook is protected again", async () => {
  const { host, workbook, sheet } = await open();
  const changes = [];
  await workbook.onChange((change) => changes.push(change));
  host.user.protectWorkbook();
  expect(withOutcome(await checkExcel(), "failed")).toEqual([]);
  host.user.type("Data", "A1", 1);
  await host.settle();
  expect(changes.filter(({ sheetId }) => sheetId === sheet.id)).toMatchObject([{ kind: "edited" }]);
  expect(host.model.protection).toBeDefined();
});

test("the scratch sheets are removed when a sync fails", async () => {
  const { host } = await open();
  await checkExcel();
  const { syncs } = host.stats;
  const early = [0, 1, 2, 3, 4, 5];
  const late = Array.from({ length: 12 }, (_, index) => syncs - 1 - index);
  const moments = [...early, ...late].flatMap((skip) =>
    [0, Infinity].map((afterActions) => ({ skip, afterActions })),
  );
  for (const { skip, afterActions } of moments) {
    const fault = host.faults.failSync({ skip, afterActions });
    await checkExcel().catch(() => undefined);
    // A sync that Excel is meant to refuse never reaches its end.
    if (afterActions === 0) expect(fault.fired).toBe(true);
    expect(
      host.model.sheets.map(({ name }) => name),
      `sync ${skip}`,
    ).toEqual(["Data"]);
    expect(host.model.protection, `sync ${skip}`).toBeUndefined();
  }
});
