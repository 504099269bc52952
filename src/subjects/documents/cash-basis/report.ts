import { moneyOf, type Books } from "../../../books/books";
import { isDebitNormal, type Account } from "../../../books/chart/model";
import { roleAccount } from "../../../books/chart/roles";
import { CASH_BASIS_FIGURES } from "../locked";
import { unappliedOn } from "../rules/unapplied";
import { PREPAYMENTS, type Changes } from "./accrued";
import { cashBasisChanges } from "./changes";
import { depositAccountsUsed } from "./deposits";
import { changesWithCreditsAsPayments, CREDITS_AND_PREPAYMENTS } from "./layout-1";
import { companionLabel, COMPANIONS } from "../rules/control";
import { CONTROL_ROLES } from "../rules/model";
import { activityOf } from "../../../books/ledger/queries";
import { normalBalance } from "../../../kernel/balance";
import { addDays } from "../../../values/day";
import type { Money } from "../../../values/money";
import { accountFigures, activityCell, branchesOf } from "../../../reports/account-rows";
import { moneyColumn, ReportBuilder, textColumn } from "../../../reports/builder";
import { accountLabel } from "../../../reports/entry-text";
import { columnFigures, incomeRows } from "../../../reports/income-rows";
import { forPeriod } from "../../../reports/periods";
import type { Amount, Report, ReportDefinition, ReportPeriod } from "../../../reports/report";

const TITLE = "Profit and Loss, Cash and Accrual Basis";
const PREPAYMENT_LABELS = { revenue: "Received ahead of invoices", expense: "Paid ahead of bills" };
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

function addPrepaymentNotes(
  report: ReportBuilder,
  books: Books,
  period: ReportPeriod,
  changes: Changes,
): void {
  if (CONTROL_ROLES.some((role) => changes.get(PREPAYMENTS[role]))) {
    report.note(
      "A prepayment counts when the money moves, and goes to its accounts on the day that it is applied.",
    );
  }
  if (changes.get(PREPAYMENTS.payables)) {
    report.note(`“${PREPAYMENT_LABELS.expense}” includes any deposit on an asset, which is no expense.`);
  }
  for (const code of depositAccountsUsed(books, period)) {
    report.note(
      `Not converted: deposits in ${accountLabel(books, code)} count when used, not when the money moved.`,
    );
  }
}

function cashBasisStatement(books: Books, period: ReportPeriod, changes: Changes): ReportBuilder {
  const changeOf = ({ code, type }: Account): Money =>
    normalBalance(changes.get(code) ?? 0n, isDebitNormal(type));
  const cashOf = (account: Account): Money => activityOf(books, account, period) + changeOf(account);
  const prepaid = {
    revenue: -(changes.get(PREPAYMENTS.receivables) ?? 0n),
    expense: changes.get(PREPAYMENTS.payables) ?? 0n,
  };
  const report = new ReportBuilder(COLUMNS);
  const amountsOf = (account: Account): Amount[] => [
    { amount: cashOf(account) },
    activityCell(books, account, period),
    { amount: changeOf(account) },
  ];
  const rows = incomeRows(report, books, period, amountsOf, (type) => {
    const amount = prepaid[type];
    const cells = [PREPAYMENT_LABELS[type], { amount }, { amount: 0n }, { amount }];
    return amount === 0n ? [] : [report.line(cells, { depth: 1 })];
  });
  addNotes(report, books, period);

  // The plain names are the cash basis, in place of the accrual figures that incomeRows gave them.
  accountFigures(report, [...branchesOf(books, "revenue"), ...branchesOf(books, "expense")], cashOf);
  columnFigures(report, rows, CASH);
  report.figure("prepayments.revenue", prepaid.revenue);
  report.figure("prepayments.expenses", prepaid.expense);
  columnFigures(report, rows, ACCRUAL, "accrual");
  return report;
}

function buildLayout1(books: Books, period: ReportPeriod): Report {
  return cashBasisStatement(books, period, changesWithCreditsAsPayments(books, period)).finish(
    TITLE,
    forPeriod(period, books),
  );
}

export const profitAndLossCash: ReportDefinition = {
  name: "profit-and-loss-cash",
  order: 70,
  title: "Profit and loss, cash basis",
  tab: "Cash-basis P&L",
  summary: "Invoices and bills counted as they are paid, beside the accrual figures.",
  dates: "period",
  takesFilter: true,
  statement: "income",
  lockedFigures: CASH_BASIS_FIGURES,
  earlierLayouts: [{ before: CREDITS_AND_PREPAYMENTS, was: () => ({ build: buildLayout1 }) }],
  build(books, period) {
    const changes = cashBasisChanges(books, period);
    const report = cashBasisStatement(books, period, changes);
    addPrepaymentNotes(report, books, period, changes);
    return report.finish(TITLE, forPeriod(period, books));
  },
};
