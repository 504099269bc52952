import type { Workbook } from "../excel/workbook";
import type { Clerk } from "../journal/append";
import { planRepair, type RepairPlan } from "../tasks/repair/plan";
import { replacedSheet } from "../tasks/repair/replaced-sheet";
import type { WorkbookCells } from "../values/cell";
import { finishInSlices, type OnProgress } from "../values/progress";
import { readOwnSheets } from "./own-sheets";
import type { JournalSheets } from "./journal/journal-sheets";

/** What a repair of the open workbook would do. It writes nothing. */
export async function previewRepair(
  workbook: Workbook,
  earlier: readonly WorkbookCells[],
  clerk: Clerk,
  onProgress: OnProgress,
): Promise<RepairPlan> {
  return finishInSlices(planRepair(await readOwnSheets(workbook, onProgress), earlier, clerk), onProgress);
}

export function carryOutRepair(sheets: JournalSheets, plan: RepairPlan): Promise<void> {
  return sheets.writeRepair(plan, replacedSheet(plan));
}
