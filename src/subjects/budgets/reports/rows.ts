import type { Books } from "../../../books/books";
import { ancestorsOf, isDebitNormal, isTemporary, outline, type Account } from "../../../books/chart/model";
import { variance } from "../../../kernel/budgets";
import { accountRows } from "../../../reports/account-rows";
import type { ReportBuilder } from "../../../reports/builder";
import { amountOf, isAmount, type Amount, type Report, type ReportRow } from "../../../reports/report";
import { versionName, type ChosenBudget } from "../lookup";
import { longDay } from "../../../values/day";

/** Adds the balance sheet's accounts that have a budget, such as equipment to be bought, and those under them. */
export function otherBudgetedRows(
  report: ReportBuilder,
  books: Books,
  isBudgeted: (account: Account) => boolean,
  amountsOf: (account: Account) => readonly Amount[],
): void {
  if (!books.chart.some((account) => !isTemporary(account.type) && isBudgeted(account))) return;
  report.gap();
  report.heading("Changes in the balance sheet");
  const branches = outline(books.chart).filter(({ account }) => !isTemporary(account.type));
  accountRows(report, branches, (account) =>
    [account, ...ancestorsOf(books.chart, account)].some(isBudgeted) ? amountsOf(account) : [],
  );
}

/** Which version a report shows, and who recorded it. */
export function aboutVersion(chosen: ChosenBudget): string {
  const { at, by } = chosen.version.stamp;
  return `Budgeted amounts are from ${versionName(chosen)}, recorded on ${longDay(at.slice(0, 10))}${by && ` by ${by}`}.`;
}

/** Whether more of each row means less profit or cash. A total goes by the way that it enters net income. */
function costRows({ chart }: Books, rows: readonly ReportRow[], netIncome: number): Map<number, boolean> {
  const costs = new Map<number, boolean>();
  function mark(index: number, isCost: boolean): void {
    costs.set(index, isCost);
    const { add = [], subtract = [] } = rows[index]?.total ?? {};
    for (const part of add) mark(part, isCost);
    for (const part of subtract) mark(part, !isCost);
  }
  mark(netIncome, false);
  rows.forEach(({ account: code = "" }, index) => {
    const account = chart.get(code);
    if (account && !costs.has(index)) costs.set(index, isDebitNormal(account.type));
  });
  return costs;
}

/** A variance isn't added down its column, since an expense's is favourable the other way round. */
export function withVariances(books: Books, report: Report, netIncome: number): Report {
  const costs = costRows(books, report.rows, netIncome);
  const rows = report.rows.map((row, index): ReportRow => {
    if (!row.cells.some(isAmount)) return row;
    const isCost = costs.get(index) ?? false;
    const cells = row.cells.map((cell, column) => {
      const { total, isVariance } = report.columns[column] ?? {};
      if (!total || !isVariance) return cell;
      const [actual, budget] = [...total.add, ...(total.subtract ?? [])].map((at) => row.cells[at]);
      return { amount: variance(amountOf(actual), amountOf(budget), !isCost) };
    });
    return { ...row, cells, isCost };
  });
  return { ...report, rows };
}
