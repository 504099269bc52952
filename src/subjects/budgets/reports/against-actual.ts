import type { Books } from "../../../books/books";
import { fiscalYearStart } from "../../../books/company/model";
import { matchesFilter } from "../../../books/dimensions/filter";
import { available } from "../../../kernel/budgets";
import { activityCell } from "../../../reports/account-rows";
import type { Account } from "../../../books/chart/model";
import { moneyColumn, percentColumn, ReportBuilder, textColumn } from "../../../reports/builder";
import { incomeRows } from "../../../reports/income-rows";
import { forPeriod, monthCount, shortPeriod } from "../../../reports/periods";
import {
  amountOf,
  type Amount,
  type Report,
  type ReportColumn,
  type ReportDefinition,
  type ReportPeriod,
  type ReportRow,
} from "../../../reports/report";
import { earlierOf, laterOf, monthEnd, monthStart } from "../../../values/day";
import { monthInWords, monthOf } from "../../../values/month";
import { budgetOf, commitmentsOn } from "../amounts";
import { budgetCovering, covers, findBudget, monthsBudgeted, type ChosenBudget } from "../lookup";
import { currentCells } from "../rules/model";
import { comparisonFigures, prefixed } from "./figures";
import { aboutVersion, otherBudgetedRows, withVariances } from "./rows";

/** Actual, budget, variance and percent. */
const COLUMNS_EACH = 4;
/** For a cell that is worked out from the others of its row. */
const WORKED_OUT: Amount = { amount: 0n };

/** The period and the year to date. When those are the same, its last month stands beside it. */
function periodsShown(asked: ReportPeriod, toDate: ReportPeriod): ReportPeriod[] {
  if (asked.from !== toDate.from) return [asked, toDate];
  return monthCount(asked) === 1 ? [asked] : [{ from: monthStart(asked.to), to: asked.to }, asked];
}

function periodColumns(period: ReportPeriod, index: number): ReportColumn[] {
  const actual = 1 + index * COLUMNS_EACH;
  const total = { add: [actual], subtract: [actual + 1] };
  return [
    moneyColumn(`Actual, ${shortPeriod(period)}`),
    moneyColumn(`Budget, ${shortPeriod({ from: monthStart(period.from), to: monthEnd(period.to) })}`),
    { ...moneyColumn("Variance"), total, skipsTotals: true, isVariance: true },
    percentColumn("% of budget", actual, actual + 1),
  ];
}

/** What is available is of the period asked for, whose columns start at `actual`. */
function commitmentColumns(asked: ReportPeriod, actual: number, committed: number): ReportColumn[] {
  const total = { add: [actual + 1], subtract: [actual, committed] };
  return [moneyColumn("Committed"), { ...moneyColumn(`Available, ${shortPeriod(asked)}`), total }];
}

/** Revenue and profit have nothing to spend. */
function committingCostsOnly(report: Report, committed: number): Report {
  const isShown = ({ isCost, total, cells }: ReportRow): boolean =>
    isCost === true || (!total && amountOf(cells[committed]) !== 0n);
  const rows = report.rows.map((row) =>
    isShown(row) ? row : { ...row, cells: row.cells.map((cell, at) => (at < committed ? cell : "")) },
  );
  return { ...report, rows };
}

/** Whatever could make a reader misjudge the variances. `shown` runs from the earliest day of any column. */
function cautionsOn(
  books: Books,
  { budget, version }: ChosenBudget,
  asked: ReportPeriod,
  shown: ReportPeriod,
): string[] {
  if (!covers(version, asked)) {
    const other = budgetCovering(books, asked);
    const advice = other && other !== budget ? ` The budget ${other.name} has.` : "";
    return [`This budget has no amounts for the period.${advice}`];
  }
  if (!currentCells(books, version).some((cell) => matchesFilter(books.filter, cell))) {
    return ["This budget has no amounts that pass the filter."];
  }
  const cautions: string[] = [];
  const [first = ""] = monthsBudgeted(version);
  if (monthOf(laterOf(shown.from, books.span?.first ?? shown.to)) < first) {
    cautions.push(`The budget starts in ${monthInWords(first)}, so the actuals of earlier months have none.`);
  }
  if (asked.from !== monthStart(asked.from) || asked.to !== monthEnd(asked.to)) {
    cautions.push("The actuals cover part of a month, and are set against that month's whole budget.");
  }
  return cautions;
}

export const budgetVsActual: ReportDefinition = {
  name: "budget-vs-actual",
  order: 62,
  title: "Budget against actual",
  tab: "Budget vs actual",
  summary: "Actuals, the budget and the variance, for the period and for the fiscal year to date.",
  dates: "period",
  of: { label: "Budget", isRequired: false },
  statement: "income",
  takesFilter: true,
  build(books, { from, to, of }) {
    const chosen = findBudget(books, of);
    const [asked, toDate] = [
      { from, to },
      { from: fiscalYearStart(books.company, to), to },
    ];
    const periods = periodsShown(asked, toDate);
    const committedOf = commitmentsOn(books, to);
    const planned = (account: Account, period: ReportPeriod) =>
      budgetOf(books, chosen.version, account, period);
    const isBudgeted = (account: Account): boolean => periods.some((each) => planned(account, each) !== 0n);
    const hasCommitments = books.chart.some(
      (account) => committedOf(account) !== 0n && (account.type === "expense" || isBudgeted(account)),
    );

    const committed = 1 + periods.length * COLUMNS_EACH;
    const report = new ReportBuilder([
      textColumn("Account"),
      ...periods.flatMap(periodColumns),
      ...(hasCommitments
        ? commitmentColumns(asked, 1 + periods.indexOf(asked) * COLUMNS_EACH, committed)
        : []),
    ]);
    function amountsOf(account: Account): Amount[] {
      const compared = periods.flatMap((period) => [
        activityCell(books, account, period),
        { amount: planned(account, period) },
        WORKED_OUT,
        WORKED_OUT,
      ]);
      if (!hasCommitments) return compared;
      const [actual, held] = [activityCell(books, account, asked).amount, committedOf(account)];
      return [...compared, { amount: held }, { amount: available(planned(account, asked), actual, held) }];
    }
    const { netIncome } = incomeRows(report, books, asked, amountsOf);
    otherBudgetedRows(report, books, isBudgeted, amountsOf);
    report.gap();
    report.note(`${aboutVersion(chosen)} A variance above zero is favourable.`);
    const shown = { from: earlierOf(from, toDate.from), to };
    for (const caution of cautionsOn(books, chosen, asked, shown)) report.note(caution);

    const figures = new Map([
      ...comparisonFigures(books, chosen.version, asked),
      ...prefixed("ytd", comparisonFigures(books, chosen.version, toDate)),
    ]);
    const built = report.finish(`Budget Against Actual: ${chosen.budget.name}`, forPeriod(asked, books));
    return { ...committingCostsOnly(withVariances(books, built, netIncome), committed), figures };
  },
};
