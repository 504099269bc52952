import type { OnProgress } from "../../values/progress";
import type { Call, Calls } from "../calls";
import { toWorkbookError } from "../errors";
import { openStructure, withStructureOpen } from "../protection";
import { sheetOf } from "../ranges";
import { deleteSheet, onNewSheet } from "../sheets";
import type { CheckResult } from "../workbook";
import { BY_HAND } from "./by-hand";
import { CELL_CHECKS } from "./cell-checks";
import { CHART_CHECKS } from "./chart-checks";
import type { Check, Scratch } from "./check";
import { EVENT_CHECKS } from "./event-checks";
import { LOOK_CHECKS } from "./look-checks";
import { PROTECTION_CHECKS } from "./protection-checks";
import { SURROUNDINGS } from "./surroundings";
import { TABLE_CHECKS } from "./table-checks";

const CHECKS = [
  ...CELL_CHECKS,
  ...EVENT_CHECKS,
  ...LOOK_CHECKS,
  ...CHART_CHECKS,
  ...TABLE_CHECKS,
  ...PROTECTION_CHECKS,
];

async function reset({ call, sheet }: Scratch): Promise<void> {
  const protection = sheet.protection.load("protected");
  const filter = sheet.autoFilter.load("enabled");
  await call.sync();
  if (protection.protected) protection.unprotect();
  if (filter.enabled) filter.remove();
  sheet.getRange().clear("All");
  await call.sync();
}

async function runCheck(scratch: Scratch, { assumption, run }: Check): Promise<CheckResult> {
  // A sheet that can't be reset says that Excel has stopped working, so that error ends the whole run.
  await reset(scratch);
  try {
    const { holds, seen } = await run(scratch);
    return { assumption, outcome: holds ? "passed" : "failed", seen };
  } catch (error) {
    return { assumption, outcome: "failed", seen: toWorkbookError(error).message };
  }
}

async function runChecks(
  calls: Calls,
  call: Call,
  sheetId: string,
  onProgress?: OnProgress,
): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  try {
    for (const check of CHECKS) {
      results.push(await runCheck({ calls, call, sheetId, sheet: sheetOf(call, sheetId) }, check));
      onProgress?.({ label: "Checking this Excel", done: results.length, total: CHECKS.length });
    }
  } finally {
    // A check that failed may have left the workbook protected, and the scratch sheet with it.
    await openStructure(call);
  }
  await deleteSheet(call, sheetId);
  return results;
}

async function noteSurroundings(calls: Calls, call: Call): Promise<CheckResult[]> {
  // It brings the modes up to date.
  await call.sync();
  const results: CheckResult[] = [];
  for (const { subject: assumption, find } of SURROUNDINGS) {
    try {
      results.push({ assumption, outcome: "noted", seen: await find(calls, call) });
    } catch (error) {
      results.push({ assumption, outcome: "failed", seen: toWorkbookError(error).message });
    }
  }
  return results;
}

async function tryOnScratchSheet(calls: Calls, onProgress?: OnProgress): Promise<CheckResult[]> {
  if (calls.modes.isReadOnly) {
    const seen = "It needs a scratch sheet, which a read-only workbook can't take.";
    return CHECKS.map(({ assumption }) => ({ assumption, outcome: "skipped", seen }));
  }
  return calls.run((call) =>
    withStructureOpen(call, () =>
      onNewSheet(call, "Witness Books check", (sheetId) => runChecks(calls, call, sheetId, onProgress)),
    ),
  );
}

export async function checkExcel(calls: Calls, onProgress?: OnProgress): Promise<CheckResult[]> {
  return [
    ...(await calls.run((call) => noteSurroundings(calls, call))),
    ...(await tryOnScratchSheet(calls, onProgress)),
    ...BY_HAND.map(([assumption, seen]): CheckResult => ({ assumption, outcome: "notTestable", seen })),
  ];
}
