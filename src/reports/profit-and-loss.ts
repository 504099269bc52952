import { activityCell } from "./account-rows";
import { moneyColumn, ReportBuilder, textColumn } from "./builder";
import { incomeRows } from "./income-rows";
import { forPeriod, shortPeriod } from "./periods";
import type { ReportDefinition } from "./report";

export const profitAndLoss: ReportDefinition = {
  name: "profit-and-loss",
  order: 30,
  title: "Profit and loss",
  summary: "Revenue, expenses and net income for a period.",
  dates: "period",
  build(books, period) {
    const report = new ReportBuilder([textColumn("Account"), moneyColumn(shortPeriod(period))]);
    incomeRows(report, books, period, (account) => [activityCell(books, account, period)]);
    return report.finish("Profit and Loss", forPeriod(period));
  },
};
