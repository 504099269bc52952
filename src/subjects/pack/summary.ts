import type { Books } from "../../books/books";
import { hasSections, type Section } from "../../books/chart/sections";
import { midYearStart } from "../../books/periods/opening";
import { normalBalance, sum } from "../../kernel/balance";
import { workingCapital } from "../../kernel/sections";
import { moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { forPeriod, monthsOf, shortPeriod } from "../../reports/periods";
import { percentOf } from "../../reports/quotient";
import type { Amount, ReportCell, ReportChart, ReportDefinition, ReportPeriod } from "../../reports/report";
import { addDays, longDay, shortDay, type Day } from "../../values/day";
import type { Money } from "../../values/money";
import { budgetOf } from "../budgets/amounts";
import { budgetCovering, covers, findBudget, type ChosenBudget } from "../budgets/lookup";
import { headlinesOf, type Headline, type Headlines } from "./headlines";
import { heldSpan } from "./spans";
import {
  accountsIn,
  accountsOfType,
  activityTotal,
  balanceTotal,
  cashAccounts,
  earningsTotal,
  equityTotal,
  netCash,
} from "./totals";

const CHART_ROWS = 10;

/** What the page is made from. */
interface Page {
  readonly report: ReportBuilder;
  readonly books: Books;
  readonly headlines: Headlines;
  readonly budget?: ChosenBudget;
}

function actual({ books }: Page, { accounts, isCost }: Headline, period: ReportPeriod): Amount {
  return (isCost ? activityTotal : earningsTotal)(books, accounts, period);
}

/** One cell when the page has a budget, which is empty for months that the budget leaves out. */
function budgeted(
  { books, budget }: Page,
  { accounts, isCost }: Headline,
  period: ReportPeriod,
): ReportCell[] {
  if (!budget) return [];
  if (!covers(budget.version, period)) return [""];
  const amounts = accounts.map((account) =>
    normalBalance(budgetOf(books, budget.version, account, period), isCost || account.type === "revenue"),
  );
  return [{ amount: sum(amounts) }];
}

/** A share of sales that are less than nothing would have the wrong sign. */
function shareOfSales(page: Page, headline: Headline, period: ReportPeriod): ReportCell {
  const sales = actual(page, page.headlines.sales, period).amount;
  return sales > 0n ? percentOf(actual(page, headline, period).amount, sales) : "";
}

function addResults(page: Page, month: ReportPeriod, year: ReportPeriod): void {
  const { report } = page;
  const rows: number[] = [];
  const { all } = page.headlines;
  for (const [index, headline] of all.entries()) {
    report.figure(headline.key, actual(page, headline, month).amount);
    report.figure(`ytd.${headline.key}`, actual(page, headline, year).amount);
    if (headline.isIdle) continue;
    const cells = [month, year].flatMap((period) => [
      actual(page, headline, period),
      shareOfSales(page, headline, period),
      ...budgeted(page, headline, period),
    ]);
    const { key: name, label, closes } = headline;
    const [first = 0, second = 0] = rows.slice(-2);
    const [add, subtract] = all[index - 1]?.isCost ? [[first], [second]] : [[first, second], []];
    const beside = ["", ...cells];
    rows.push(
      closes
        ? report[closes](label, add, { name, subtract, beside })
        : report.line([label, ...cells], { name }),
    );
  }
}

function workingCapitalOn(books: Books, day: Day): Amount {
  const current = (section: Section): Money => balanceTotal(books, accountsIn(books, section), day).amount;
  return { amount: workingCapital(current("currentAsset"), current("currentLiability")) };
}

/** At the month's end and, where the books reach it, at the end of the month before. */
function addPosition({ report, books }: Page, { from, to }: ReportPeriod): void {
  const before = addDays(from, -1);
  const hasBefore = before === books.rollover.carried?.through || (books.span?.first ?? from) < from;
  const days = hasBefore ? [to, before] : [to];
  const add = (key: string, label: string, on: (day: Day) => Amount): void => {
    report.line([label, ...days.map(on)], { name: key });
    report.figure(key, on(to).amount);
  };
  report.columnHeadings(["Position", ...days.map(shortDay)]);
  if (cashAccounts(books).length > 0) add("cash", "Cash", (day) => netCash(books, day));
  if (hasSections(books.chart))
    add("workingCapital", "Working capital", (day) => workingCapitalOn(books, day));
  add("liabilities", "Total liabilities", (day) =>
    balanceTotal(books, accountsOfType(books, "liability"), day),
  );
  add("equity", "Equity", (day) => equityTotal(books, day));
}

/** The table by month, and the charts of it. */
function addTrend(page: Page, period: ReportPeriod): void {
  const { report, books, budget } = page;
  const { sales, margin, netIncome } = page.headlines;
  const hasCash = cashAccounts(books).length > 0;
  const marginName = margin === netIncome ? "Net margin" : "Gross margin";
  const headers = [
    "By month",
    sales.label,
    marginName,
    ...(budget ? [`${sales.label} budget`] : []),
    "Net income",
    ...(budget ? ["Income budget"] : []),
    ...(hasCash ? ["Cash"] : []),
  ];
  report.columnHeadings(headers);
  const rows = monthsOf(period).map((month) =>
    report.line([
      shortPeriod(month),
      actual(page, sales, month),
      shareOfSales(page, margin, month),
      ...budgeted(page, sales, month),
      actual(page, netIncome, month),
      ...budgeted(page, netIncome, month),
      ...(hasCash ? [netCash(books, month.to)] : []),
    ]),
  );

  const series = (header: string, shape: "bars" | "line", name = header): ReportChart["series"][number] => ({
    name,
    column: headers.indexOf(header),
    shape,
  });
  const chart = (title: string, ...own: ReportChart["series"]): ReportChart => ({ title, rows, series: own });
  report.gap();
  report.charts(
    [chart(`${sales.label} and margin by month`, series(sales.label, "bars"), series(marginName, "line"))],
    CHART_ROWS,
  );
  const others = [
    ...(hasCash ? [chart("Cash at month end", series("Cash", "bars"))] : []),
    ...(budget
      ? [
          chart(
            "Net income against budget",
            series("Net income", "bars", "Actual"),
            series("Income budget", "bars", "Budget"),
          ),
        ]
      : []),
  ];
  if (others.length > 0) report.charts(others, CHART_ROWS);
}

function budgetFor(books: Books, name: string | undefined, year: ReportPeriod): ChosenBudget | undefined {
  const wanted = name ?? budgetCovering(books, year)?.name;
  const chosen = wanted === undefined ? undefined : findBudget(books, wanted);
  return chosen && covers(chosen.version, year) ? chosen : undefined;
}

export const summary: ReportDefinition = {
  name: "summary",
  order: 65,
  title: "Summary of the month",
  tab: "Summary",
  summary: "One page of headline figures for the month and the year to date, with charts.",
  dates: "asOf",
  statement: "changes",
  takesFilter: true,
  of: { label: "Budget", isRequired: false },
  build(books, { to, of }) {
    const month = heldSpan(books, "month", to);
    const year = heldSpan(books, "year", to);
    const trailing = heldSpan(books, "twelveMonths", to);
    // Each row of the table is a whole month, but for the last.
    const trend = { from: monthsOf(trailing).slice(-12)[0]?.from ?? month.from, to };
    const budget = budgetFor(books, of, year);
    const headlines = headlinesOf(books, trend);
    const share = `% of ${headlines.sales.label.toLowerCase()}`;
    const columns = [shortPeriod(month), "Year to date"].flatMap((period) => [
      moneyColumn(period),
      // The tables further down have amounts in this column.
      { ...moneyColumn(share), skipsTotals: true },
      ...(budget ? [moneyColumn("Budget")] : []),
    ]);
    const report = new ReportBuilder([textColumn("Results"), ...columns]);
    const page = { report, books, headlines, budget };
    addResults(page, month, year);
    report.gap();
    addPosition(page, month);
    report.gap();
    addTrend(page, trend);
    if (budget) report.note(`The budget is ${budget.budget.name}, version ${budget.version.number}.`);
    const tookOver = midYearStart(books);
    if (tookOver && trend.from <= tookOver && tookOver <= to)
      report.note(`The month of ${longDay(tookOver)} includes the balances brought in on that day.`);
    return report.finish("Summary", forPeriod(month, books));
  },
};
