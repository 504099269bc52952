import type { Command } from "commander";
import { continueBeforeClose } from "../tasks/repair/continuation";
import { describeChange, describeRepair } from "../tasks/repair/describe";
import { planRepair } from "../tasks/repair/plan";
import { replacedSheet } from "../tasks/repair/replaced-sheet";
import { ownSheets } from "../sheets/own-sheets";
import { finish } from "../values/progress";
import { countOf } from "../values/text";
import { auditFile, clerkFor, loadBooks, readCells, requireVerified, writeBooks } from "./books-file";
import { checkOutput } from "./files";
import { leftBehind } from "./left-behind";
import { firstOf, print, tell } from "./terminal";

const MOST_CHANGES_SHOWN = 50;

interface RepairOptions {
  readonly from?: string[];
  readonly out?: string;
  readonly by?: string;
}

function repair(path: string, { from = [], out, by }: RepairOptions): void {
  if (out !== undefined) checkOutput(out, [path, ...from]);
  const { audit, cells, addIns } = auditFile(path);
  if (audit.status !== "damaged") {
    requireVerified(path, audit);
    return print(`The Journal in ${path} verifies, so there is nothing to repair.`);
  }
  const plan = finish(planRepair(cells, from.map(readCells), clerkFor(by)));
  const changes = plan.changes
    .map((each) => describeChange(each, plan.dateSystem))
    .map(({ place, change }) => `${place}: ${change}.`);
  print([...firstOf(changes, MOST_CHANGES_SHOWN, "row"), ...describeRepair(plan)]);
  if (out === undefined) return tell("Nothing was written. Add --out FILE.xlsx to write the repaired books.");
  const sheets = [...ownSheets(plan.tip, plan.rows, plan.drafts), replacedSheet(plan) ?? []].flat();
  writeBooks(out, plan.tip, sheets, plan.added, addIns);
  tell(leftBehind(path, cells.sheets));
}

function goBack(path: string, { reason, out, by }: { reason: string; out: string; by?: string }): void {
  checkOutput(out, [path]);
  const old = loadBooks(path);
  const { tip, rows, added, drafts, toRedo } = finish(
    continueBeforeClose(old.tip, old.rows, reason, clerkFor(by)),
  );
  writeBooks(out, tip, ownSheets(tip, rows, drafts), added, old.addIns);
  tell([
    `${countOf(drafts.length, "entry", "entries")} posted since the close went to Drafts.`,
    ...toRedo.map((sentence) => `To do again: ${sentence}`),
    ...old.leftBehind,
  ]);
}

export function registerRepair(program: Command): void {
  program
    .command("repair")
    .description("Restore a damaged Journal from its recovery copy, or from earlier copies of the file")
    .argument("<books>", "the damaged workbook (.xlsx)")
    .option("--from <files...>", "earlier copies of the workbook")
    .option("--out <file>", "where to write the repaired books; without it, the repair is only shown")
    .option("--by <name>", "who is repairing, for the Journal's By column")
    .action(repair);
  program
    .command("continue")
    .description("After a close made too early, go on in a new workbook from just before it")
    .argument("<books>", "the closed workbook (.xlsx)")
    .requiredOption("--reason <text>", "why, for the record")
    .requiredOption("--out <file>", "where to write the new workbook (.xlsx)")
    .option("--by <name>", "who is posting, for the Journal's By column")
    .action(goBack);
}
