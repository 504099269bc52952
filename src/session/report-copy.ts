import { runReport } from "../reports/catalog";
import type { ReportRequest } from "../reports/report";
import { reportSheet } from "../sheets/report-sheet";
import type { Session } from "./session";

/** Opens a report as a new workbook of its own, for when this one is read-only. Rejects with Refused. */
export async function openReportAsWorkbook(session: Session, request: ReportRequest): Promise<void> {
  const { tip } = session.journal();
  const layout = reportSheet(runReport(tip.books, request), tip);
  const { writingWorkbook } = await import("../xlsx/write");
  await session.workbook.openCopy(await session.runWithProgress(writingWorkbook([layout])));
}
