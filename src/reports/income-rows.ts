import type { Books } from "../books/books";
import type { Account } from "../books/chart/model";
import { activityOf, type Scope } from "../books/ledger/queries";
import { accountFigures, accountRows, branchesOf } from "./account-rows";
import type { ReportBuilder } from "./builder";
import type { Amount } from "./report";

export interface IncomeRows {
  readonly revenue: number;
  readonly expenses: number;
  readonly netIncome: number;
}

/**
 * The body of any profit and loss. The columns are whatever `amountsOf` gives, and the figures are of `scope`.
 * `addOtherRows` ends a section with lines that are no account's.
 */
export function incomeRows(
  report: ReportBuilder,
  books: Books,
  scope: Scope,
  amountsOf: (account: Account) => readonly Amount[],
  addOtherRows: (type: "revenue" | "expense") => number[] = () => [],
): IncomeRows {
  const section = (heading: string, type: "revenue" | "expense"): { row: number; figure: bigint } => {
    const branches = branchesOf(books, type);
    report.heading(heading);
    const rows = [...accountRows(report, branches, amountsOf), ...addOtherRows(type)];
    const row = report.subtotal(`Total ${heading.toLowerCase()}`, rows, { name: type });
    report.gap();
    return { row, figure: accountFigures(report, branches, (account) => activityOf(books, account, scope)) };
  };
  const revenue = section("Revenue", "revenue");
  const expenses = section("Expenses", "expense");
  const netIncome = report.total("Net income (loss)", [revenue.row], {
    name: "netIncome",
    subtract: [expenses.row],
  });

  report.figure("revenue", revenue.figure);
  report.figure("expenses", expenses.figure);
  report.figure("netIncome", revenue.figure - expenses.figure);
  return { revenue: revenue.row, expenses: expenses.row, netIncome };
}

/** Sets `<prefix>.revenue`, `<prefix>.expenses` and `<prefix>.netIncome` from one column. */
export function columnFigures(report: ReportBuilder, rows: IncomeRows, column: number, prefix: string): void {
  for (const key of ["revenue", "expenses", "netIncome"] as const) {
    report.figure(`${prefix}.${key}`, report.amountAt(rows[key], column));
  }
}
