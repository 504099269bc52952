import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { verdictOn } from "../../../src/tasks/audit/verdict";
import { finish } from "../../../src/values/progress";
import { readWorkbook } from "../../../src/xlsx/read";

test("the format-1 workbook verifies, its statements included", () => {
  const file = readFileSync(new URL("../../fixtures/format-1.xlsx", import.meta.url));
  const verdict = finish(verdictOn(readWorkbook(file), []));
  expect([verdict.status, verdict.problems]).toEqual(["verified", []]);
  expect(verdict.checked.length).toBeGreaterThan(10);
});
