import { activityCell } from "./account-rows";
import { moneyColumn, ReportBuilder, textColumn } from "./builder";
import { incomeRows } from "./income-rows";
import { forPeriod, shortPeriod } from "./periods";
import type { ReportDefinition } from "./report";
import { accountParts, INCOME_SECTION_TOTALS } from "./restatements/naming";

export const INCOME_TOTALS = {
  netIncome: "Net income",
  revenue: "Total revenue",
  expenses: "Total expenses",
  ...INCOME_SECTION_TOTALS,
};

export const profitAndLoss: ReportDefinition = {
  name: "profit-and-loss",
  order: 30,
  title: "Profit and loss",
  summary: "Revenue, expenses and net income for a period.",
  dates: "period",
  statement: "income",
  takesFilter: true,
  lockedFigures: { isStatement: true, totals: INCOME_TOTALS, parts: accountParts },
  build(books, period) {
    const report = new ReportBuilder([textColumn("Account"), moneyColumn(shortPeriod(period))]);
    incomeRows(report, books, period, (account) => [activityCell(books, account, period)]);
    return report.finish("Profit and Loss", forPeriod(period, books));
  },
};
