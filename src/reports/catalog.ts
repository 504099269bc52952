import type { Books } from "../books/books";
import { Refused } from "../books/refusal";
import { SUBJECTS } from "../subjects/registry";
import { inOrder } from "../values/order";
import { shorten } from "../values/text";
import { balanceSheet, balanceSheetComparison } from "./balance-sheet";
import { balanceSheetByMonth } from "./balance-sheet-by-month";
import { buildReport } from "./build";
import { singleEntry } from "./entry";
import { generalJournal } from "./general-journal";
import { generalLedger } from "./general-ledger";
import { lines } from "./lines/lines";
import { lockHistory } from "./locks";
import { profitAndLoss } from "./profit-and-loss";
import { profitAndLossByMonth, trailingTwelveMonths } from "./profit-and-loss-by-month";
import { profitAndLossComparison, profitAndLossPriorYear } from "./profit-and-loss-comparison";
import type { DatedReport, ReportDefinition, ReportRequest } from "./report";
import { trialBalance } from "./trial-balance";

const CORE_REPORTS = [
  balanceSheet,
  balanceSheetComparison,
  balanceSheetByMonth,
  profitAndLoss,
  profitAndLossByMonth,
  trailingTwelveMonths,
  profitAndLossComparison,
  profitAndLossPriorYear,
  trialBalance,
  generalLedger,
  generalJournal,
  lines,
  singleEntry,
  lockHistory,
];

/** In the order that the pane lists them. */
export const REPORTS: readonly ReportDefinition[] = inOrder([
  ...CORE_REPORTS,
  ...SUBJECTS.flatMap(({ reports = [] }) => reports),
]);

/** "Trial Balance" finds trial-balance too. */
export function findReport(name: string): ReportDefinition | undefined {
  const wanted = name.trim().toLowerCase().replace(/\s+/g, "-");
  return REPORTS.find((report) => report.name === wanted);
}

export function unknownReport(name: string): string {
  const names = REPORTS.map((report) => report.name).join(", ");
  return `There is no report “${shorten(name, 40)}”. Choose one of: ${names}.`;
}

/** Builds the report that the request names. Throws Refused. */
export function runReport(books: Books, request: ReportRequest): DatedReport {
  const definition = findReport(request.name);
  if (!definition) throw new Refused("unknown-report", unknownReport(request.name));
  return buildReport(books, definition, request);
}
