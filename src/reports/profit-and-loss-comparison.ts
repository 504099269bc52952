import type { Books } from "../books/books";
import { activityCell } from "./account-rows";
import { moneyColumn, ReportBuilder, textColumn } from "./builder";
import { noteShortPrior } from "./checks";
import { columnFigures, incomeRows } from "./income-rows";
import { forPeriod, priorPeriod, shortPeriod, yearEarlier } from "./periods";
import type { ReportDefinition, ReportPeriod } from "./report";

const [CURRENT, PRIOR, CHANGE] = [1, 2, 3];
const TITLE = "Comparative Profit and Loss";

function compare(books: Books, period: ReportPeriod, prior: ReportPeriod): ReportBuilder {
  const report = new ReportBuilder([
    textColumn("Account"),
    moneyColumn(shortPeriod(period)),
    moneyColumn(shortPeriod(prior)),
    { ...moneyColumn("Change"), total: { add: [CURRENT], subtract: [PRIOR] } },
  ]);
  const rows = incomeRows(report, books, period, (account) => {
    const [now, before] = [activityCell(books, account, period), activityCell(books, account, prior)];
    return [now, before, { amount: now.amount - before.amount }];
  });
  columnFigures(report, rows, PRIOR, "prior");
  columnFigures(report, rows, CHANGE, "change");
  return report;
}

export const profitAndLossComparison: ReportDefinition = {
  name: "profit-and-loss-comparison",
  order: 50,
  title: "Profit and loss against the prior period",
  tab: "P&L vs prior",
  summary: "The period beside the like period before it, with the change.",
  dates: "period",
  takesFilter: true,
  statement: "income",
  isComparative: true,
  build: (books, period) =>
    compare(books, period, priorPeriod(period)).finish(TITLE, forPeriod(period, books)),
};

export const profitAndLossPriorYear: ReportDefinition = {
  name: "profit-and-loss-prior-year",
  order: 60,
  title: "Profit and loss against the prior year",
  tab: "P&L vs prior year",
  summary: "The period beside the same days a year before, with the change.",
  dates: "period",
  takesFilter: true,
  statement: "income",
  isComparative: true,
  build(books, period) {
    const prior = yearEarlier(period);
    const report = compare(books, period, prior);
    noteShortPrior(report, books, prior);
    return report.finish(TITLE, forPeriod(period, books));
  },
};
