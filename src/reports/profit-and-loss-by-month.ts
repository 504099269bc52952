import { Refused } from "../books/refusal";
import { countOf } from "../values/text";
import { activityCell } from "./account-rows";
import { moneyColumn, ReportBuilder, textColumn } from "./builder";
import { columnFigures, incomeRows } from "./income-rows";
import { forPeriod, monthCount, monthsOf, shortPeriod } from "./periods";
import type { ReportDefinition } from "./report";

const MOST_MONTHS = 120;

export const profitAndLossByMonth: ReportDefinition = {
  name: "profit-and-loss-by-month",
  order: 40,
  title: "Profit and loss by month",
  tab: "P&L by month",
  summary: "A column for each month of the period, and their total.",
  dates: "period",
  build(books, period) {
    if (monthCount(period) > MOST_MONTHS) {
      const message = `That period has ${countOf(monthCount(period), "month")}, and this report shows up to ${MOST_MONTHS}. Choose a shorter period.`;
      throw new Refused("period-too-long", message);
    }
    const months = monthsOf(period);
    const report = new ReportBuilder([
      textColumn("Account"),
      ...months.map((month) => moneyColumn(shortPeriod(month))),
      { ...moneyColumn("Total"), total: { add: months.map((_, index) => index + 1) } },
    ]);
    const rows = incomeRows(report, books, period, (account) =>
      [...months, period].map((scope) => activityCell(books, account, scope)),
    );
    months.forEach(({ from }, index) => columnFigures(report, rows, index + 1, from.slice(0, 7)));
    return report.finish("Profit and Loss by Month", forPeriod(period));
  },
};
