import { Refused } from "../books/refusal";
import type { Tip } from "../journal/tip";
import { findReport, runReport } from "../reports/catalog";
import { atLayout, inFrame, LATEST_FRAME } from "../reports/layouts";
import type { ReportRequest } from "../reports/report";
import { statementOf, type Statement } from "../sheets/report-sheet";

export type Made = Statement;

/** In today's layout and frame, unless given others. Undefined when the books give no such report. */
export function remake(
  { request, layout, frame = LATEST_FRAME }: { request: ReportRequest; layout?: number; frame?: number },
  at: Tip,
): Made | undefined {
  const earlier = findReport(request.name)?.earlierLayouts ?? [];
  const books = inFrame(layout === undefined ? at.books : atLayout(at.books, earlier, layout), frame);
  try {
    return statementOf(runReport(books, request), { ...at, books });
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}
