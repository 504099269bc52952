import type { Books } from "../books/books";
import { flatten, isDebitNormal, isTemporary, labelOf, outline, type Account } from "../books/chart/model";
import { fiscalYearStart } from "../books/company/model";
import type { Entry } from "../books/entries/model";
import { labelOfSelection, selectAccounts } from "./select-accounts";
import type { PostedLine } from "../books/ledger/ledger";
import { postingsOf } from "../books/ledger/queries";
import { normalBalance, sum } from "../kernel/balance";
import { addDays, type Day } from "../values/day";
import type { Money } from "../values/money";
import { balanceCell } from "./account-rows";
import { countColumn, dateColumn, moneyColumn, ReportBuilder, textColumn, unlessZero } from "./builder";
import { accountLabel, joinDetails, lineDetails } from "./entry-text";
import { apartAfter, carriesIn, comesBefore } from "./ledger-carries";
import { forPeriod } from "./periods";
import type { Amount, ReportDefinition, ReportPeriod, Trace } from "./report";
import { PRIOR_EARNINGS_APART } from "./shared-changes";
import { PRIOR_EARNINGS, priorEarningsAsDayBegins } from "./unclosed";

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

function addBalance(report: ReportBuilder, day: Day, memo: string, balance: Amount): void {
  report.line([{ day }, "", "", memo, "", "", "", balance]);
}

function addPosting(report: ReportBuilder, books: Books, posting: PostedLine, balance: Money): number {
  const { entry, line } = posting;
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
}

/** Its balance through `to`, or only that of the day's fiscal year when earlier years' part stands apart. */
function balanceBeside(books: Books, account: Account, apart: Money, day: Day, to: Day): Amount {
  if (apart === 0n) return balanceCell(books, account, { to });
  const from = fiscalYearStart(books.company, day);
  return from > to ? { amount: 0n } : balanceCell(books, account, { from, to });
}

/** Gives the row of the account's totals, unless it has neither a balance nor a posting. */
function addAccount(
  report: ReportBuilder,
  books: Books,
  account: Account,
  period: ReportPeriod,
  postings: readonly PostedLine[],
): number[] {
  const { from, to } = period;
  const onNormalSide = (netDebit: Money): Money => normalBalance(netDebit, isDebitNormal(account.type));
  let apart = priorEarningsAsDayBegins(books, account, from);
  const opening = balanceBeside(books, account, apart, from, addDays(from, -1));
  const carries = isTemporary(account.type) ? carriesIn(books, period) : [];
  if (postings.length === 0 && opening.amount === 0n) return [];

  let balance = opening.amount;
  const addCarriesBefore = (entry?: Entry): void => {
    for (let [carry] = carries; carry && (!entry || comesBefore(carry, entry)); [carry] = carries) {
      carries.shift();
      const moved = apartAfter(books, account, carry) - apart;
      if (moved === 0n) continue;
      apart += moved;
      balance -= onNormalSide(moved);
      const memo = carry.isClose
        ? "With prior years' earnings, to be closed"
        : "Carried to prior years' earnings";
      addBalance(report, carry.day, memo, { amount: balance });
    }
  };

  report.heading(labelOf(account));
  addBalance(report, from, "Opening balance", opening);
  const lines = postings.map((posting) => {
    addCarriesBefore(posting.entry);
    balance += onNormalSide(posting.line.debit - posting.line.credit);
    return addPosting(report, books, posting, balance);
  });
  addCarriesBefore();
  const subtotal = report.subtotal(`Total ${labelOf(account)}`, lines, {
    trace: traceOf([account], period),
    beside: { [BALANCE]: balanceBeside(books, account, apart, to, to) },
  });
  report.gap();
  return [subtotal];
}

/** What earlier years left in the accounts, on the credit side as in equity. No entry posts to it. */
function addPriorEarnings(
  report: ReportBuilder,
  books: Books,
  accounts: readonly Account[],
  period: ReportPeriod,
): void {
  const totalOf = (apartIn: (account: Account) => Money): Money => -sum(accounts.map(apartIn));
  const opening = totalOf((account) => priorEarningsAsDayBegins(books, account, period.from));
  const steps = carriesIn(books, period)
    .map((carry) => ({ ...carry, amount: totalOf((account) => apartAfter(books, account, carry)) }))
    .filter(({ amount }, index, all) => amount !== (all[index - 1]?.amount ?? opening));
  if (opening === 0n && steps.length === 0) return;
  report.heading(period.of ? `${PRIOR_EARNINGS}, in these accounts` : PRIOR_EARNINGS);
  addBalance(report, period.from, "Opening balance", { amount: opening });
  for (const { day, isClose, amount } of steps) {
    addBalance(report, day, isClose ? "Closed with this year's" : "With the year just ended", { amount });
  }
  report.gap();
}

export const generalLedger: ReportDefinition = {
  name: "general-ledger",
  order: 120,
  title: "General ledger",
  summary: "Each account's opening balance, postings and running balance.",
  dates: "period",
  of: { label: "Accounts", isRequired: false },
  takesFilter: true,
  earlierLayouts: [{ before: PRIOR_EARNINGS_APART }],
  build(books, period) {
    const report = new ReportBuilder(COLUMNS);
    const accounts = period.of ? selectAccounts(books.chart, period.of) : flatten(outline(books.chart));
    const entries = new Set<number>();
    const firstOfEarnings = accounts.find(({ type }) => isTemporary(type));
    const subtotals = accounts.flatMap((account) => {
      if (account === firstOfEarnings) addPriorEarnings(report, books, accounts, period);
      const postings = postingsOf(books, [account.code], period);
      for (const { entry } of postings) entries.add(entry.number);
      return addAccount(report, books, account, period, postings);
    });
    const total = report.total("Total", subtotals, { trace: traceOf(accounts, period) });

    report.figure("entries", entries.size);
    report.figure("debits", report.amountAt(total, DEBIT));
    report.figure("credits", report.amountAt(total, CREDIT));
    const selection = period.of ? `: ${labelOfSelection(books.chart, period.of)}` : "";
    return report.finish(`General Ledger${selection}`, forPeriod(period, books));
  },
};
