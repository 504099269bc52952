import { expect, test, vi } from "vitest";
import { WorkbookError } from "../../src/excel/workbook";
import { readWorkbook } from "../../src/xlsx/read";
import { open } from "./helpers.js";

test("the file has what was typed a moment ago, and its copy is closed each time", async () => {
  const { host, workbook } = await open();
  for (const amount of [1, 2, 3]) {
    host.user.type("Data", "B2", amount);
    expect(readWorkbook(await workbook.file()).sheets[0].rows[1][1]).toBe(amount);
    await host.settle();
    expect(host.files.openCount).toBe(0);
  }
});

test("a file of several slices comes whole, with progress", async () => {
  const { host, workbook } = await open();
  const bytes = Uint8Array.from({ length: 2 * 1_048_576 + 5 }, (_, index) => index % 251);
  host.faults.giveFile(bytes);
  const onProgress = vi.fn();
  expect(Buffer.compare(await workbook.file(onProgress), bytes)).toBe(0);
  expect(onProgress).toHaveBeenLastCalledWith(expect.objectContaining({ done: 3, total: 3 }));
});

test.each(["refuseFile", "failSlices"])("%s is an error that leaves nothing open", async (fault) => {
  const { host, workbook } = await open();
  host.faults[fault]();
  await expect(workbook.file()).rejects.toThrow(/Excel gave no copy of the workbook/);
  await host.settle();
  expect(host.files.openCount).toBe(0);
});

test("a file that never comes holds up no other call, times out, and is closed if it comes late", async () => {
  const { host, workbook, write } = await open({ timeouts: { noticeMs: 100, timeoutMs: 100 } });
  const release = host.faults.hangFile();
  const outcome = workbook.file().catch((error) => error);
  await write([[5]]);
  expect(await outcome).toBeInstanceOf(WorkbookError);
  await expect.poll(() => host.files.openCount).toBe(1);
  release();
  await expect.poll(() => host.files.openCount).toBe(0);
});
