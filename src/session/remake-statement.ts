import { Refused } from "../books/refusal";
import type { Tip } from "../journal/tip";
import { findReport, runReport } from "../reports/catalog";
import { atLayout } from "../reports/layouts";
import type { DatedReport, ReportRequest } from "../reports/report";
import type { SheetLayout } from "../sheets/layout";
import { reportSheet } from "../sheets/report-sheet";

/** A report, and the sheet that shows it. */
export interface Made {
  readonly report: DatedReport;
  readonly layout: SheetLayout;
}

/** In today's layout, unless given another. Undefined when the books give no such report. */
export function remake(
  { request, layout }: { request: ReportRequest; layout?: number },
  at: Tip,
): Made | undefined {
  const earlier = findReport(request.name)?.earlierLayouts ?? [];
  const tip = layout === undefined ? at : { ...at, books: atLayout(at.books, earlier, layout) };
  try {
    const report = runReport(tip.books, request);
    return { report, layout: reportSheet(report, tip) };
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}
