import { describe, expect, test } from "vitest";
import { systemShownBy } from "../../src/excel/shown-dates";
import { open } from "./helpers.js";

// Serial 46,027 is January 5, 2026 from 1900, and January 6, 2030 from 1904.
test.each([
  ["2026-01-05", 1900],
  ["1/6/2030", 1904],
  ["05.01.26", 1900],
  ["6-Jan-30", 1904],
  ["2569-01-05", undefined],
  ["########", undefined],
])("46,027 shown as %s counts from %s", (text, system) => {
  expect(systemShownBy(46_027, text)).toBe(system);
});

test("a day that looks like the other system's year tells nothing", () => {
  // 46,052 is January 30, 2026 from 1900.
  expect(systemShownBy(46_052, "1/30/26")).toBeUndefined();
});

test("without a year, the day of the month tells, unless the month could pass for it", () => {
  // 46,054 is February 1, 2026 from 1900, and February 2, 2030 from 1904.
  expect(["5-Jan", "1/6"].map((text) => systemShownBy(46_027, text, "day"))).toEqual([1900, 1904]);
  expect(systemShownBy(46_054, "2/1", "day")).toBeUndefined();
});

describe.each([1900, 1904])("a survey finds that dates count from %i", (dateSystem) => {
  const found = async (workbook) => (await workbook.survey()).dateSystem;

  test("from a date on a sheet, or else from the file, with no write", async () => {
    const { host, workbook } = await open({ dateSystem, conditions: { readOnly: true } });
    expect(await found(workbook)).toBe(dateSystem);

    host.faults.refuseFile();
    host.user.type("Data", "C40", "2026-01-05");
    host.model.dateSystem = dateSystem === 1900 ? 1904 : 1900;
    expect(await found(workbook)).toBe(host.model.dateSystem);
    host.model.dateSystem = dateSystem;
    expect(await found(workbook)).toBe(dateSystem);

    host.user.format("Data", "C40", { numberFormat: '"2026 or 2030"' });
    host.user.addSheet("Other");
    host.user.deleteSheet("Data");
    expect(await workbook.survey()).toMatchObject({ dateSystem, isDateSystemAssumed: true });
    expect(host.stats.writes).toBe(0);
  });

  test("by asking, where there is neither, and never from an earlier answer", async () => {
    const { host, workbook } = await open({ dateSystem });
    host.faults.refuseFile();
    host.user.type("Data", "A1", "2026-01-05");
    host.user.format("Data", "A1", { numberFormat: dateSystem === 1900 ? '"2030"' : '"2022"' });
    expect(await found(workbook)).toBe(dateSystem);
    host.model.dateSystem = dateSystem === 1900 ? 1904 : 1900;
    expect(await found(workbook)).toBe(host.model.dateSystem);
  });
});

test("no date is written in another system than the survey found", async () => {
  const { host, workbook, sheet, write } = await open();
  await workbook.survey();
  host.model.dateSystem = 1904;
  await expect(write([[{ day: "1904-01-02" }]])).rejects.toThrow("1904 date system");
  expect(sheet.read()).toEqual([]);
  await workbook.survey();
  await write([[{ day: "1904-01-02" }]]);
  expect(sheet.read()).toEqual([[1]]);
});
