import { expect, test } from "vitest";
import { startExcel } from "../../dev/host/node.js";
import { connectWorkbook } from "../../src/excel/connect";
import { MOST_BYTES_ON_THE_WEB } from "../../src/excel/outside";

test("the web opens a workbook up to the limit, and a larger one is refused without asking Excel", async () => {
  const host = await startExcel({ conditions: { web: true } });
  const workbook = await connectWorkbook();
  await expect(workbook.openCopy(new Uint8Array(MOST_BYTES_ON_THE_WEB + 1))).rejects.toThrow("too large");
  expect(host.stats.syncs).toBe(0);
  await workbook.openCopy(new Uint8Array(MOST_BYTES_ON_THE_WEB));
  expect(host.openedWorkbooks.map(({ length }) => length)).toEqual([MOST_BYTES_ON_THE_WEB]);
});

test("elsewhere Excel is asked, and its refusal is put in the same words", async () => {
  await startExcel();
  const [workbook, file] = [await connectWorkbook(), new Uint8Array(3_800_000)];
  expect(workbook.canOpenCopy(file)).toBe(true);
  await expect(workbook.openCopy(file)).rejects.toThrow("too large");
});
