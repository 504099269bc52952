import { longDay, monthEnd, shortMonth, type Day } from "../values/day";
import { monthOf } from "../values/month";
import { moneyColumn, ReportBuilder, textColumn } from "./builder";
import { requireFewMonths } from "./checks";
import { asOf, monthsOf, shortPeriod } from "./periods";
import { positionFigures, positionRows } from "./position-rows";
import type { ReportDefinition } from "./report";

const headerOf = (day: Day): string =>
  day === monthEnd(day) ? shortMonth(day) : shortPeriod({ from: day, to: day });

export const balanceSheetByMonth: ReportDefinition = {
  name: "balance-sheet-by-month",
  order: 25,
  title: "Balance sheet by month",
  tab: "BS by month",
  summary: "The balance sheet at the end of each month of the period.",
  dates: "period",
  takesFilter: true,
  statement: "position",
  build(books, period) {
    requireFewMonths(period);
    const ends = monthsOf(period).map(({ to }) => to);
    const report = new ReportBuilder([
      textColumn("Account"),
      ...ends.map((day) => moneyColumn(headerOf(day))),
    ]);
    const rows = positionRows(report, books, {
      to: period.to,
      across: (on) => ends.map((day) => on(day)),
      earningsLabel: "Net income (loss) of the year, not yet closed",
    });
    positionFigures(report, rows, ends.length);
    ends.forEach((day, index) => positionFigures(report, rows, index + 1, monthOf(day)));
    const [first = period.to] = ends;
    const subtitle =
      first === period.to
        ? asOf(first)
        : `As of each month end from ${longDay(first)} through ${longDay(period.to)}`;
    return report.finish("Balance Sheet by Month", subtitle);
  },
};
