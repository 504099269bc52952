import type { ReportRequest, Session } from "../../src/api";
import { confirm } from "../kit/confirm";
import { go } from "../kit/navigation";

function mayRemoveAdditions(): Promise<boolean> {
  return confirm({
    title: "Remove what was added to this sheet?",
    body: "It has notes, shapes or charts besides the report, and running it again clears the whole sheet. To keep any of them, cancel and move them to a sheet of your own first.",
    yes: "Clear it and run",
  });
}

/** Draws the report over a changed sheet. Gives false if the user would rather keep what was added to it. */
export function restoreSheet(
  { statements }: Session,
  sheetId: string,
  request: ReportRequest,
): Promise<boolean> {
  return statements.restore(sheetId, request, mayRemoveAdditions);
}

/** Without its stamp, nothing says for certain what a sheet was, so the user is asked. */
async function askWhichReport({ workbook }: Session, sheetId: string): Promise<void> {
  await workbook.show(sheetId);
  go("reports", { action: sheetId });
}

async function askToRestoreAccounts(session: Session, sheetId: string): Promise<void> {
  const isAgreed = await confirm({
    title: "Run the Accounts sheet again?",
    body: "The whole sheet is cleared and drawn from the books. To change an account, use Accounts in the pane.",
    yes: "Clear it and run",
  });
  if (isAgreed) await session.restoreAccounts(sheetId);
}

/** Makes a sheet again, whether it is out of date or was changed. */
export async function renderSheetAgain(session: Session, sheetId: string): Promise<void> {
  const { statements, sheetWatch } = session;
  const changed = sheetWatch.findings.get().changed.find(({ id }) => id === sheetId);
  const request = statements.requestOf(sheetId);
  if (!changed) await statements.renderAgain(sheetId);
  else if (changed.kind === "accounts") await askToRestoreAccounts(session, sheetId);
  else if (request) await restoreSheet(session, sheetId, request);
  else await askWhichReport(session, sheetId);
}
