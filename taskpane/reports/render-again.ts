import type { Additions, ReportRequest, Session } from "../../src/api";
import { confirm } from "../kit/confirm";
import { go } from "../kit/navigation";
import { renderReport } from "../kit/render-button";
import { runListener } from "../kit/run-listener";

function mayRemove({ hasCells }: Additions): Promise<boolean> {
  return confirm({
    title: "Remove what was added to this sheet?",
    body: hasCells
      ? "It has cells besides the report that can't be kept, because the report was moved about or they would pass for part of it. Running it again clears the whole sheet. To keep any of them, cancel and move them to a sheet of your own first."
      : "It has shapes or charts, which running it again removes. Notes in its cells are kept. To keep a shape or a chart, cancel and move it to a sheet of your own first.",
    yes: "Clear it and run",
  });
}

/** Draws the report over a changed sheet. Gives false if the user would rather keep what was added to it. */
export async function restoreSheet(
  session: Session,
  sheetId: string,
  request: ReportRequest,
): Promise<boolean> {
  if (session.modes.get().isReadOnly) {
    await renderReport(session, request);
    return true;
  }
  const listener = runListener();
  const isRestored = await session.statements.restore(sheetId, request, mayRemove, listener);
  listener.finish();
  return isRestored;
}

/** Runs statements that nobody has changed. A read-only workbook can't take them, so each opens in a new one. */
export async function renderAllAgain(
  session: Session,
  sheetIds: readonly string[],
  outcome?: string,
): Promise<void> {
  const { statements, modes } = session;
  if (modes.get().isReadOnly) {
    for (const request of sheetIds.flatMap((id) => statements.requestOf(id) ?? []))
      await renderReport(session, request);
    return;
  }
  const listener = runListener();
  for (const id of sheetIds) await statements.renderAgain(id, listener);
  listener.finish(outcome);
}

/** Without its stamp, nothing says for certain what a sheet was, so the user is asked. */
async function askWhichReport({ statements }: Session, sheetId: string): Promise<void> {
  await statements.show(sheetId);
  go("reports", { action: sheetId });
}

async function askToRestoreAccounts(session: Session, sheetId: string): Promise<void> {
  await session.workbook.requireWritable();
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
  if (!changed) await renderAllAgain(session, [sheetId]);
  else if (changed.kind === "accounts") await askToRestoreAccounts(session, sheetId);
  else if (changed.kind === "lines") go("lines");
  else if (request) await restoreSheet(session, sheetId, request);
  else await askWhichReport(session, sheetId);
}
