import type { Books } from "../books/books";
import { flatten, isDebitNormal, labelOf, outline, type Account } from "../books/chart/model";
import { labelOfSelection, selectAccounts } from "./select-accounts";
import type { PostedLine } from "../books/ledger/ledger";
import { postingsOf } from "../books/ledger/queries";
import { normalBalance } from "../kernel/balance";
import { addDays } from "../values/day";
import { balanceCell } from "./account-rows";
import { countColumn, dateColumn, moneyColumn, ReportBuilder, textColumn, unlessZero } from "./builder";
import { accountLabel, joinDetails, lineDetails } from "./entry-text";
import { forPeriod } from "./periods";
import type { ReportDefinition, ReportPeriod, Trace } from "./report";

const COLUMNS = [
  dateColumn("Date"),
  countColumn("Entry"),
  textColumn("Ref"),
  textColumn("Memo"),
  textColumn("Other account"),
  moneyColumn("Debit"),
  moneyColumn("Credit"),
  { ...moneyColumn("Balance"), skipsTotals: true },
];
const [DEBIT, CREDIT, BALANCE] = [5, 6, 7];

export const LEDGER_SIDES = { debit: DEBIT, credit: CREDIT };

/** The account on the other side of the entry, when there is only one. */
function otherAccount(books: Books, { entry, line }: PostedLine): string {
  const isOpposite = ({ debit }: PostedLine["line"]): boolean => debit > 0n !== line.debit > 0n;
  const code = entry.lines.find(isOpposite)?.account ?? "";
  const isSplit = entry.lines.some((other) => isOpposite(other) && other.account !== code);
  return isSplit ? "Split" : accountLabel(books, code);
}

function traceOf(accounts: readonly Account[], { from, to }: ReportPeriod): Trace {
  return { accounts: accounts.map(({ code }) => code), from, to, includesClosing: true };
}

/** Gives the row of the account's totals, unless it has neither a balance nor a posting. */
function addAccount(
  report: ReportBuilder,
  books: Books,
  account: Account,
  period: ReportPeriod,
  postings: readonly PostedLine[],
): number[] {
  const opening = balanceCell(books, account, { to: addDays(period.from, -1) });
  if (postings.length === 0 && opening.amount === 0n) return [];
  report.heading(labelOf(account));
  report.line([{ day: period.from }, "", "", "Opening balance", "", "", "", opening]);
  let balance = opening.amount;
  const lines = postings.map((posting) => {
    const { entry, line } = posting;
    balance += normalBalance(line.debit - line.credit, isDebitNormal(account.type));
    const cells = [
      { day: entry.date },
      entry.number,
      entry.ref ?? "",
      joinDetails([entry.memo, ...lineDetails(line)]),
      otherAccount(books, posting),
      unlessZero(line.debit),
      unlessZero(line.credit),
      { amount: balance },
    ];
    return report.line(cells, { entry: entry.number });
  });
  const subtotal = report.subtotal(`Total ${labelOf(account)}`, lines, {
    trace: traceOf([account], period),
    beside: { [BALANCE]: balanceCell(books, account, { to: period.to }) },
  });
  report.gap();
  return [subtotal];
}

export const generalLedger: ReportDefinition = {
  name: "general-ledger",
  order: 120,
  title: "General ledger",
  summary: "Each account's opening balance, postings and running balance.",
  dates: "period",
  of: { label: "Accounts", isRequired: false },
  build(books, period) {
    const report = new ReportBuilder(COLUMNS);
    const accounts = period.of ? selectAccounts(books.chart, period.of) : flatten(outline(books.chart));
    const entries = new Set<number>();
    const subtotals = accounts.flatMap((account) => {
      const postings = postingsOf(books, [account.code], period);
      for (const { entry } of postings) entries.add(entry.number);
      return addAccount(report, books, account, period, postings);
    });
    const total = report.total("Total", subtotals, { trace: traceOf(accounts, period) });

    report.figure("entries", entries.size);
    report.figure("debits", report.amountAt(total, DEBIT));
    report.figure("credits", report.amountAt(total, CREDIT));
    const selection = period.of ? `: ${labelOfSelection(books.chart, period.of)}` : "";
    return report.finish(`General Ledger${selection}`, forPeriod(period));
  },
};
