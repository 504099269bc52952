import type { Account } from "../../../books/chart/model";
import { Refused } from "../../../books/refusal";
import { moneyColumn, ReportBuilder, textColumn } from "../../../reports/builder";
import { incomeRows } from "../../../reports/income-rows";
import { forPeriod, monthCount, monthsOf, shortPeriod } from "../../../reports/periods";
import type { Amount, ReportDefinition, ReportPeriod } from "../../../reports/report";
import { monthEnd, monthStart } from "../../../values/day";
import { monthOf } from "../../../values/month";
import { countOf } from "../../../values/text";
import { budgetOf } from "../amounts";
import { findBudget } from "../lookup";
import { allFigures, incomeFigures, prefixed } from "./figures";
import { aboutVersion, otherBudgetedRows } from "./rows";

const MOST_MONTHS = 120;

export const budgetByMonth: ReportDefinition = {
  name: "budget",
  order: 64,
  title: "Budget by month",
  summary: "A budget's amounts, with a column for each month of the period.",
  dates: "period",
  of: { label: "Budget", isRequired: false },
  statement: "income",
  takesFilter: true,
  build(books, { from, to, of }) {
    const chosen = findBudget(books, of);
    const period = { from: monthStart(from), to: monthEnd(to) };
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
    const plannedIn = (scope: ReportPeriod) => (account: Account) =>
      budgetOf(books, chosen.version, account, scope);
    const amountsOf = (account: Account): Amount[] =>
      [...months, period].map((scope) => ({ amount: plannedIn(scope)(account) }));
    const isBudgeted = (account: Account): boolean => amountsOf(account).some(({ amount }) => amount !== 0n);
    incomeRows(report, books, { from, to }, amountsOf);
    otherBudgetedRows(report, books, isBudgeted, amountsOf);
    report.gap();
    report.note(aboutVersion(chosen));

    const figures = new Map([
      ...prefixed("budget", allFigures(books, { from, to }, plannedIn(period))),
      ...monthsOf({ from, to }).flatMap((month) =>
        prefixed(monthOf(month.from), incomeFigures(books, month, plannedIn(month))),
      ),
    ]);
    return { ...report.finish(`Budget: ${chosen.budget.name}`, forPeriod(period, books)), figures };
  },
};
