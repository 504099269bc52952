import type { Workbook } from "../excel/workbook";
import type { Clerk } from "../journal/append";
import { planRepair, type RepairPlan } from "../tasks/repair/plan";
import { replacedSheet } from "../tasks/repair/replaced-sheet";
import type { WorkbookCells } from "../values/cell";
import { finishInSlices, type OnProgress } from "../values/progress";
import { readOwnSheets } from "./own-sheets";
import { restoreSheets } from "./journal/restore-sheets";

/** What a repair of the open workbook would do. It writes nothing. */
export async function previewRepair(
  workbook: Workbook,
  earlier: readonly WorkbookCells[],
  clerk: Clerk,
  onProgress: OnProgress,
): Promise<RepairPlan> {
  return finishInSlices(planRepair(await readOwnSheets(workbook, onProgress), earlier, clerk), onProgress);
}

/** What is replaced is put on its own sheet first, so that an interruption loses nothing. */
export async function carryOutRepair(
  workbook: Workbook,
  plan: RepairPlan,
  onProgress: OnProgress,
): Promise<void> {
  const replaced = replacedSheet(plan);
  if (replaced) await workbook.draw(replaced, undefined, onProgress);
  // The plan has already told the user all that restoring would.
  await restoreSheets(workbook, plan, {
    onProgress,
    onNotice: () => undefined,
    onEntriesForDrafts: () => undefined,
  });
}
