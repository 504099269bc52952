// All that the release tests use of main.
import { readFileSync } from "node:fs";
import { NODE_ZIP } from "../../src/cli/node-zip";
import { nodeSha256 } from "../../src/cli/books-file";
import { auditWorkbook } from "../../src/journal/audit";
import { checkpointText } from "../../src/journal/checkpoint";
import { ownSheets } from "../../src/sheets/own-sheets";
import { openDelivery } from "../../src/tasks/audit/delivery";
import { verdictOn } from "../../src/tasks/audit/verdict";
import { finish } from "../../src/values/progress";
import { writeWorkbook } from "../../src/xlsx/write";
import { steadyClerk } from "../support/books";

export { fiscalYearEnd } from "../../src/books/company/model";
export { Refused } from "../../src/books/refusal";
export { reportJson } from "../../src/cli/report-formats";
export { evaluate } from "../../src/formulas/evaluate";
export { entriesToExport, exportText } from "../../src/interchange/export/export";
export { append } from "../../src/journal/append";
export { runReport } from "../../src/reports/catalog";
export { checkLink, follows } from "../../src/tasks/rollover/chain";
export { retired, rollForward } from "../../src/tasks/rollover/roll-forward";
export { addDays } from "../../src/values/day";
export { Dice } from "../books/random/dice";
export { SUBJECTS } from "../books/random/run";
export { journalAfter, STARTED } from "../support/books";
export { openSession } from "../support/session";
export { finish };

export const newClerk = () => ({ ...steadyClerk(), sha256: nodeSha256 });
export const fileOf = ({ tip, rows }) => writeWorkbook(ownSheets(tip, rows));
export const cellsOf = (bytes) => openDelivery(bytes, NODE_ZIP);
export const readCells = (path) => cellsOf(readFileSync(path));

export function verdictOf(cells) {
  const { tip, ...verdict } = finish(verdictOn(cells, [], nodeSha256));
  return { ...verdict, checkpoint: tip && checkpointText(tip.checkpoint) };
}

export function journalOf(cells) {
  const { status, problems, tip, rows } = finish(auditWorkbook(cells, nodeSha256));
  if (status !== "verified") throw new Error(`Main calls the Journal ${status}: ${JSON.stringify(problems)}`);
  return { tip, rows: rows.map(({ row }) => row) };
}
