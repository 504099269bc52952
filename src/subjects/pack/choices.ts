import type { Books } from "../../books/books";
import { balanceSheet, balanceSheetComparison } from "../../reports/balance-sheet";
import { balanceSheetByMonth } from "../../reports/balance-sheet-by-month";
import { profitAndLoss } from "../../reports/profit-and-loss";
import { profitAndLossByMonth, trailingTwelveMonths } from "../../reports/profit-and-loss-by-month";
import { profitAndLossComparison, profitAndLossPriorYear } from "../../reports/profit-and-loss-comparison";
import type { ReportDefinition } from "../../reports/report";
import { trialBalance } from "../../reports/trial-balance";

const CORE_STATEMENTS = [
  balanceSheet,
  balanceSheetComparison,
  balanceSheetByMonth,
  profitAndLoss,
  profitAndLossByMonth,
  profitAndLossComparison,
  profitAndLossPriorYear,
  trailingTwelveMonths,
  trialBalance,
];

/** The reports that a pack may hold, with their tabs. A pack goes to outsiders, so none lists entries or pay. */
const TABS: ReadonlyMap<string, string> = new Map([
  ["summary", "Summary"],
  ["commentary", "Commentary"],
  ["ratios", "Ratios"],
  ["profit-and-loss", "P&L"],
  ["profit-and-loss-comparison", "P&L"],
  ["profit-and-loss-prior-year", "P&L"],
  ["profit-and-loss-by-month", "P&L by month"],
  ["trailing-twelve-months", "Trailing 12 months"],
  ["profit-and-loss-by", "P&L by"],
  ["profit-and-loss-cash", "Cash basis"],
  ["budget-vs-actual", "Budget"],
  ["balance-sheet", "Balance sheet"],
  ["balance-sheet-comparison", "Balance sheet"],
  ["balance-sheet-by-month", "BS by month"],
  ["cash-flow", "Cash flows"],
  ["members-equity", "Equity"],
  ["shareholders-equity", "Equity"],
  ["ar-aging", "Receivables"],
  ["ap-aging", "Payables"],
  ["projects", "Projects"],
  ["asset-roll-forward", "Fixed assets"],
  ["trial-balance", "Trial balance"],
]);

export interface Choice {
  readonly definition: ReportDefinition;
  readonly tab: string;
}

export function packChoices({ subjects }: Books): Choice[] {
  const all = [...CORE_STATEMENTS, ...subjects.flatMap(({ reports = [] }) => reports)];
  return [...TABS].flatMap(([name, tab]) => {
    const definition = all.find((report) => report.name === name);
    return definition ? [{ definition, tab }] : [];
  });
}

export function packChoice(books: Books, report: string): Choice | undefined {
  return packChoices(books).find(({ definition }) => definition.name === report);
}
