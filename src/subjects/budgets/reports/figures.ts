import type { Books } from "../../../books/books";
import { accountsOf, familyOf, isDebitNormal, type Account } from "../../../books/chart/model";
import { activityOf } from "../../../books/ledger/queries";
import { sum } from "../../../kernel/balance";
import { available, variance } from "../../../kernel/budgets";
import { moneyColumn, ReportBuilder, textColumn } from "../../../reports/builder";
import { incomeFiguresIn, incomeRows } from "../../../reports/income-rows";
import type { ReportPeriod } from "../../../reports/report";
import type { Money } from "../../../values/money";
import { budgetOf, commitmentsOn } from "../amounts";
import type { BudgetVersion } from "../rules/model";

type Figure = readonly [key: string, amount: Money];
type AmountOf = (account: Account) => Money;

const COSTS = new Set(["expenses", "costOfSales", "operatingExpenses", "otherExpenses", "incomeTax"]);

/** The totals of a profit and loss in which each account has that amount. */
export function incomeFigures(books: Books, period: ReportPeriod, amountOf: AmountOf): Map<string, Money> {
  const report = new ReportBuilder([textColumn(""), moneyColumn("")]);
  const rows = incomeRows(report, books, period, (account) => [{ amount: amountOf(account) }]);
  return new Map(Object.entries(incomeFiguresIn(report, rows, 1)));
}

/** By code, each account with those under it, as the functions total it. */
function familyFigures({ chart }: Books, amountOf: AmountOf): Map<string, Money> {
  const own = chart.map(amountOf);
  const totalOf = (account: Account): Money =>
    sum(familyOf(chart, account).map(({ code }) => own.get(code, 0n)));
  return new Map(accountsOf(chart).map((account) => [account.code, totalOf(account)]));
}

/** A code such as "expenses" is the account's, and not the total's of that name. Only `netIncome` is reserved. */
export function allFigures(books: Books, period: ReportPeriod, amountOf: AmountOf): Map<string, Money> {
  const totals = incomeFigures(books, period, amountOf);
  const figures = new Map([...totals, ...familyFigures(books, amountOf)]);
  return figures.set("netIncome", totals.get("netIncome") ?? 0n);
}

function isIncome({ chart }: Books, key: string): boolean {
  const account = key === "netIncome" ? undefined : chart.get(key);
  return account ? !isDebitNormal(account.type) : !COSTS.has(key);
}

export function comparisonFigures(books: Books, version: BudgetVersion, period: ReportPeriod): Figure[] {
  const actuals = allFigures(books, period, (account) => activityOf(books, account, period));
  const budgets = allFigures(books, period, (account) => budgetOf(books, version, account, period));
  const commitments = familyFigures(books, commitmentsOn(books, period.to));
  return [...actuals].flatMap(([key, actual]): Figure[] => {
    const [budget, held] = [budgets.get(key) ?? 0n, commitments.get(key)];
    const compared: Figure[] = [
      [`actual.${key}`, actual],
      [`budget.${key}`, budget],
      [`variance.${key}`, variance(actual, budget, isIncome(books, key))],
    ];
    if (held === undefined) return compared;
    return [...compared, [`committed.${key}`, held], [`available.${key}`, available(budget, actual, held)]];
  });
}

export function prefixed(prefix: string, figures: Iterable<Figure>): Figure[] {
  return [...figures].map(([key, amount]) => [`${prefix}.${key}`, amount]);
}
