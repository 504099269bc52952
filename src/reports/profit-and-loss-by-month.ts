import type { Books } from "../books/books";
import { requireHeldFrom } from "../books/rollover/cut-over";
import { addMonths, FIRST_DAY, laterOf, longDay, monthEnd, monthStart } from "../values/day";
import { monthOf } from "../values/month";
import { activityCell } from "./account-rows";
import { moneyColumn, ReportBuilder, textColumn } from "./builder";
import { requireFewMonths } from "./checks";
import { columnFigures, incomeRows } from "./income-rows";
import { forPeriod, monthsOf, shortPeriod } from "./periods";
import type { ReportDefinition, ReportPeriod } from "./report";

function byMonth(books: Books, period: ReportPeriod): ReportBuilder {
  const months = monthsOf(period);
  const report = new ReportBuilder([
    textColumn("Account"),
    ...months.map((month) => moneyColumn(shortPeriod(month))),
    { ...moneyColumn("Total"), total: { add: months.map((_, index) => index + 1) } },
  ]);
  const rows = incomeRows(report, books, period, (account) =>
    [...months, period].map((scope) => activityCell(books, account, scope)),
  );
  months.forEach(({ from }, index) => columnFigures(report, rows, index + 1, monthOf(from)));
  return report;
}

export const profitAndLossByMonth: ReportDefinition = {
  name: "profit-and-loss-by-month",
  order: 40,
  title: "Profit and loss by month",
  tab: "P&L by month",
  summary: "A column for each month of the period, and their total.",
  dates: "period",
  statement: "income",
  takesFilter: true,
  build(books, period) {
    requireFewMonths(period);
    return byMonth(books, period).finish("Profit and Loss by Month", forPeriod(period, books));
  },
};

export const trailingTwelveMonths: ReportDefinition = {
  name: "trailing-twelve-months",
  order: 45,
  title: "Trailing twelve months",
  tab: "Trailing 12 months",
  summary: "The profit and loss of each of the last twelve months, and their total.",
  dates: "asOf",
  statement: "income",
  takesFilter: true,
  build(books, { to }) {
    const period = { from: laterOf(addMonths(monthStart(to), -11), FIRST_DAY), to };
    // A total of fewer months would pass for a year's, and these books can't tell what the others held.
    requireHeldFrom(books, period.from, "For the months since, run “Profit and loss by month”.");
    const report = byMonth(books, period);
    if (books.span && !books.rollover.carried && books.span.first > monthEnd(period.from)) {
      report.gap();
      report.note(
        `The first entry is dated ${longDay(books.span.first)}, so the total is of fewer than twelve months.`,
      );
    }
    return report.finish("Profit and Loss, Trailing Twelve Months", forPeriod(period, books));
  },
};
