/* global Excel, Office, CustomFunctions */
import { expect, onTestFinished, test } from "vitest";
import { startExcel } from "../../dev/host/node.js";

const run = (work) =>
  Excel.run(async (context) => {
    work(context.workbook);
    await context.sync();
  });

const firstCell = (workbook) => workbook.worksheets.getItem("Sheet1").getRange("A1");
const ignore = async () => undefined;

test.each([
  ["reading cells", 0, true, (workbook) => firstCell(workbook).load("values")],
  ["selecting a cell", 0, true, (workbook) => firstCell(workbook).select()],
  ["writing a cell", 1, false, (workbook) => (firstCell(workbook).values = [[1]])],
  ["asking for a date", 1, false, (workbook) => workbook.functions.date(2000, 1, 1).load("value")],
  ["listening for edits", 0, false, (workbook) => workbook.worksheets.onChanged.add(ignore)],
  ["listening for formats", 1, false, (workbook) => workbook.worksheets.onFormatChanged.add(ignore)],
])("%s is %i writes, and keeping the undo list is %s", async (_, writes, canUndo, work) => {
  const host = await startExcel();
  host.user.type("Sheet1", "B2", "mine");
  await run(work);
  expect([host.stats.writes, host.user.canUndo]).toEqual([writes, canUndo]);
});

test("a read-only workbook refuses what is flagged as a write, and answers the rest", async () => {
  const host = await startExcel({ conditions: { readOnly: true } });
  const refused = { code: "AccessDenied" };
  await expect(run((workbook) => (firstCell(workbook).values = [[1]]))).rejects.toMatchObject(refused);
  await expect(run((workbook) => workbook.functions.date(2000, 1, 1))).rejects.toMatchObject(refused);
  await expect(Office.addin.setStartupBehavior("Load")).rejects.toMatchObject(refused);
  await run((workbook) => firstCell(workbook).load("values"));
  await Office.addin.showAsTaskpane();
  expect([host.model.sheet("Sheet1").read(), host.model.startupBehavior]).toEqual([[], "none"]);
  expect([Office.context.document.mode, host.isPaneVisible]).toEqual(["readOnly", true]);
});

test("under manual calculation a streaming function gives one value", async () => {
  const host = await startExcel({ conditions: { manualCalculation: true } });
  let send;
  CustomFunctions.associate("COUNT", (invocation) => (send = invocation.setResult)(1));
  const [count, sent] = [host.functions.stream("COUNT", []), () => host.functions.call("COUNT", [])];
  await count.next();
  send(2);
  CustomFunctions.associate("COUNT", () => 0);
  await sent();
  host.conditions.manualCalculation = false;
  send(3);
  await count.next();
  expect(count.results).toEqual([{ value: 1 }, { value: 3 }]);
});

test("timers are held back while the pane is closed", async () => {
  const host = await startExcel({ conditions: { throttledTimers: true } });
  onTestFinished(() => host.close());
  const order = [];
  const closed = new Promise((resume) => setTimeout(() => resume(order.push("closed"))));
  host.isPaneVisible = true;
  setTimeout(() => order.push("open"), 5);
  await closed;
  expect([order, host.stats.lateTimers]).toEqual([["open", "closed"], 1]);
});

test("timers are no longer held back once the host is closed, even by a spy's copy of setTimeout", async () => {
  const host = await startExcel({ conditions: { throttledTimers: true } });
  const kept = setTimeout;
  host.close();
  await new Promise((resume) => kept(resume));
  expect(host.stats.lateTimers).toBe(0);
});

test("a Mac says that it is one", async () => {
  await startExcel({ conditions: { mac: true } });
  expect([Office.context.platform, Office.context.diagnostics.platform]).toEqual(["Mac", "Mac"]);
  expect(Office.context.requirements.isSetSupported("ExcelApi", "1.14")).toBe(true);
});
