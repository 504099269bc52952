import type { ReactElement, ReactNode } from "react";
import { openReportAsWorkbook, type ReportRequest, type Session } from "../../src/api";
import { ActionButton } from "./action";
import { announce } from "./messages";
import { runListener } from "./run-listener";
import { useSession } from "./session";

/** Draws a report of src/reports/catalog.ts on a sheet, and brings that to the front. */
export async function renderReport(session: Session, request: ReportRequest): Promise<void> {
  const { statements, modes } = session;
  if (modes.get().isReadOnly) {
    await openReportAsWorkbook(session, request);
    return announce("This workbook is read-only, so Excel was asked to open the report in a new one.");
  }
  const listener = runListener();
  const sheetId = await statements.render(request, listener);
  const sheet = statements.sheets.get().find(({ id }) => id === sheetId);
  listener.finish(sheet ? `The report is on the sheet “${sheet.name}”.` : "The report is on a sheet.");
}

interface RenderButtonProps {
  readonly request: ReportRequest;
  readonly appearance?: "primary";
  readonly size?: "small";
  readonly children: ReactNode;
}

export function RenderButton({ request, ...button }: RenderButtonProps): ReactElement {
  const session = useSession();
  return <ActionButton {...button} action={() => renderReport(session, request)} />;
}
