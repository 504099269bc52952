import type { OnProgress } from "../../values/progress";
import type { Call, Calls } from "../calls";
import { toWorkbookError } from "../errors";
import { openStructure, withStructureOpen } from "../protection";
import { sheetOf } from "../ranges";
import { deleteSheet, onNewSheet } from "../sheets";
import type { CheckResult } from "../workbook";
import { CELL_CHECKS } from "./cell-checks";
import type { Check, Scratch } from "./check";
import { EVENT_CHECKS } from "./event-checks";
import { LOOK_CHECKS } from "./look-checks";
import { PROTECTION_CHECKS } from "./protection-checks";

const CHECKS = [...CELL_CHECKS, ...EVENT_CHECKS, ...LOOK_CHECKS, ...PROTECTION_CHECKS];

const BY_HAND: readonly (readonly [assumption: string, how: string])[] = [
  [
    "Excel reports an edit made by hand, as not the add-in's own.",
    "In a copy of the workbook, unprotect the Journal and change a posted amount. It should be put back.",
  ],
  [
    "Excel marks a co-author's edit as somebody else's.",
    "This needs a second person in the workbook at the same time.",
  ],
  [
    "The add-in waits while a cell is being edited.",
    "Start typing in a cell, then post from the pane. The posting should finish when you leave the cell.",
  ],
  [
    "Running a report again takes away whatever hides or covers a figure.",
    "In a copy of the workbook, hide a statement's column B, merge two of its cells and lay a shape over a figure. Choose Verify, then Run again. It should verify.",
  ],
  [
    "Undo can't take back a posting, because protecting a sheet clears the undo list.",
    "In a copy of the workbook, post an entry, click a cell and press Ctrl+Z. The entry should stay.",
  ],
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

export async function checkExcel(calls: Calls, onProgress?: OnProgress): Promise<CheckResult[]> {
  const results = await calls.run((call) =>
    withStructureOpen(call, () =>
      onNewSheet(call, "Witness Books check", (sheetId) => runChecks(calls, call, sheetId, onProgress)),
    ),
  );
  return [
    ...results,
    ...BY_HAND.map(([assumption, seen]): CheckResult => ({ assumption, outcome: "notTestable", seen })),
  ];
}
