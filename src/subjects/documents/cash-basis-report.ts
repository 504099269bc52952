import { moneyOf, type Books } from "../../books/books";
import { isDebitNormal, type Account } from "../../books/chart/model";
import { roleAccount } from "../../books/chart/roles";
import { unappliedOn } from "./rules/aging";
import { cashBasisChanges } from "./cash-basis";
import { companionLabel, COMPANIONS } from "./rules/control";
import { CONTROL_ROLES } from "./rules/model";
import { activityOf } from "../../books/ledger/queries";
import { normalBalance } from "../../kernel/balance";
import { addDays } from "../../values/day";
import type { Money } from "../../values/money";
import { accountFigures, activityCell, branchesOf } from "../../reports/account-rows";
import { moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { columnFigures, incomeRows } from "../../reports/income-rows";
import { forPeriod } from "../../reports/periods";
import type { ReportDefinition, ReportPeriod } from "../../reports/report";

const [CASH, ACCRUAL] = [1, 2];
const COLUMNS = [
  textColumn("Account"),
  moneyColumn("Cash basis"),
  moneyColumn("Accrual basis"),
  { ...moneyColumn("Difference"), total: { add: [CASH], subtract: [ACCRUAL] } },
];

/** Only documents say when they were paid, so the reader is told what else may be unpaid. */
function addNotes(report: ReportBuilder, books: Books, period: ReportPeriod): void {
  report.gap();
  report.note("On the cash basis, invoices and bills count as they are paid, and write-offs are left out.");
  report.note("Every other entry counts as posted, including accruals, prepaid expenses and depreciation.");
  for (const role of CONTROL_ROLES) {
    const ends = [addDays(period.from, -1), period.to].map((day) => unappliedOn(books, role, day));
    if (ends.some((amount) => amount !== 0n)) {
      const [start, end] = ends.map((amount) => moneyOf(books, amount));
      report.note(`Not converted: ${role} with no document, ${start} at the start and ${end} at the end.`);
    }
    const companion = books.chart.get(roleAccount(books, COMPANIONS[role]));
    const adjusted = companion ? activityOf(books, companion, period) : 0n;
    if (adjusted !== 0n) {
      report.note(`Not converted: ${moneyOf(books, adjusted)} posted to ${companionLabel(books, role)}.`);
    }
  }
}

export const profitAndLossCash: ReportDefinition = {
  name: "profit-and-loss-cash",
  order: 70,
  title: "Profit and loss, cash basis",
  tab: "Cash-basis P&L",
  summary: "Invoices and bills counted as they are paid, beside the accrual figures.",
  dates: "period",
  build(books, period) {
    const changes = cashBasisChanges(books, period);
    const changeOf = ({ code, type }: Account): Money =>
      normalBalance(changes.get(code) ?? 0n, isDebitNormal(type));
    const cashOf = (account: Account): Money => activityOf(books, account, period) + changeOf(account);
    const report = new ReportBuilder(COLUMNS);
    const rows = incomeRows(report, books, period, (account) => [
      { amount: cashOf(account) },
      activityCell(books, account, period),
      { amount: changeOf(account) },
    ]);
    addNotes(report, books, period);

    // The plain names are the cash basis, in place of the accrual figures that incomeRows gave them.
    accountFigures(report, [...branchesOf(books, "revenue"), ...branchesOf(books, "expense")], cashOf);
    for (const [name, row] of Object.entries(rows)) report.figure(name, report.amountAt(row, CASH));
    columnFigures(report, rows, ACCRUAL, "accrual");
    return report.finish("Profit and Loss, Cash and Accrual Basis", forPeriod(period));
  },
};
