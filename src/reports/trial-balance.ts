import type { Books } from "../books/books";
import { flatten, isTemporary, outline, type Account } from "../books/chart/model";
import { fiscalYearStart } from "../books/company/model";
import { netDebitOf } from "../books/ledger/queries";
import { columns, sum } from "../kernel/balance";
import { totalCredits, totalDebits } from "../kernel/entry";
import type { Day } from "../values/day";
import { accountFigures } from "./account-rows";
import { moneyColumn, ReportBuilder, textColumn, unlessZero } from "./builder";
import { noteFilteredApart } from "./checks";
import { asOf } from "./periods";
import type { Amount, ReportCell, ReportDefinition } from "./report";
import { PRIOR_EARNINGS_APART } from "./shared-changes";
import { earningsCell, PRIOR_EARNINGS, priorEarningsIn, unclosedDaysOn } from "./unclosed";

const COLUMNS = [textColumn("Account"), textColumn("Name"), moneyColumn("Debit"), moneyColumn("Credit")];

/** From debits less credits. */
function sidesOf({ amount, trace }: Amount): ReportCell[] {
  const { debit, credit } = columns("", amount);
  return [unlessZero(debit, trace), unlessZero(credit, trace)];
}

function addAccount(report: ReportBuilder, books: Books, account: Account, to: Day): number[] {
  const { code, name } = account;
  const from = priorEarningsIn(books, account, to) === 0n ? undefined : fiscalYearStart(books.company, to);
  const trace = { accounts: [code], from, to, includesClosing: true };
  const amount = netDebitOf(books, code, trace);
  return amount === 0n ? [] : [report.line([code, name, ...sidesOf({ amount, trace })], { account: code })];
}

function addPriorEarnings(
  report: ReportBuilder,
  books: Books,
  accounts: readonly Account[],
  to: Day,
): number[] {
  const amount = sum(accounts.map((account) => priorEarningsIn(books, account, to)));
  report.figure("priorEarnings", amount);
  if (amount === 0n) return [];
  const { trace } = earningsCell(books, unclosedDaysOn(books, to).earlier);
  return [report.line(["", PRIOR_EARNINGS, ...sidesOf({ amount, trace })], { name: "unclosed.earlier" })];
}

export const trialBalance: ReportDefinition = {
  name: "trial-balance",
  order: 100,
  title: "Trial balance",
  summary: "Each account's balance, in the debit or the credit column.",
  dates: "asOf",
  takesFilter: true,
  earlierLayouts: [{ before: PRIOR_EARNINGS_APART }],
  build(books, { to }) {
    const report = new ReportBuilder(COLUMNS);
    const chart = outline(books.chart);
    const accounts = flatten(chart);
    const [position, earnings] = [
      accounts.filter(({ type }) => !isTemporary(type)),
      accounts.filter(({ type }) => isTemporary(type)),
    ];
    report.total("Total", [
      ...position.flatMap((account) => addAccount(report, books, account, to)),
      ...addPriorEarnings(report, books, earnings, to),
      ...earnings.flatMap((account) => addAccount(report, books, account, to)),
    ]);

    // The figures are of the accounts' whole balances, with what earlier years left in them.
    const difference = accountFigures(report, chart, ({ code }) => netDebitOf(books, code, { to }));
    const balances = accounts.map(({ code }) => columns(code, netDebitOf(books, code, { to })));
    report.figure("debits", totalDebits(balances));
    report.figure("credits", totalCredits(balances));
    noteFilteredApart(report, books, difference);
    return report.finish("Trial Balance", asOf(to));
  },
};
