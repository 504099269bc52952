import type { Books } from "../../books/books";
import { isTemporary, type Account } from "../../books/chart/model";
import { netActivityOf, netDebitOf } from "../../books/ledger/queries";
import { sum } from "../../kernel/balance";
import { moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { requireFooting } from "../../reports/checks";
import { predates } from "../../reports/layouts";
import { forPeriod } from "../../reports/periods";
import type { Amount, LockedFigures, Report, ReportDefinition, ReportPeriod } from "../../reports/report";
import { EQUITY_STATEMENT } from "../../reports/shared-changes";
import { addDays, longDay, type Day } from "../../values/day";
import { groupsOf } from "../../values/lists";
import type { Money } from "../../values/money";
import {
  componentOf,
  COMPONENTS,
  equityAccounts,
  equityChangesIn,
  type ChangeKind,
  type EquityChange,
} from "./changes";

const [CAPITAL, RETAINED, TOTAL] = [1, 2, 3];
const COLUMNS = [
  textColumn("Equity"),
  moneyColumn("Capital"),
  moneyColumn("Retained earnings"),
  { ...moneyColumn("Total"), total: { add: [CAPITAL, RETAINED] } },
];

const NOT_SHAREHOLDERS = /\b(owner|proprietor|partner|member)/i;

/** Only the names of its equity accounts tell a proprietor's or a partnership's books from a corporation's. */
export function hasShareholders({ chart }: Books): boolean {
  return !chart.some(({ type, name }) => type === "equity" && NOT_SHAREHOLDERS.test(name));
}

/** A row's three amounts, which are what the accounts were credited. */
function cellsOf(books: Books, credits: readonly Pick<EquityChange, "account" | "amount">[]): Amount[] {
  const parts = COMPONENTS.map((component) =>
    sum(
      credits.filter(({ account }) => componentOf(books, account) === component).map(({ amount }) => amount),
    ),
  );
  return [...parts, sum(parts)].map((amount) => ({ amount }));
}

function balancesOn(books: Books, to: Day): Amount[] {
  const accounts = equityAccounts(books);
  const [capital = [], retained = []] = COMPONENTS.map((component) =>
    accounts.filter((account) => componentOf(books, account) === component),
  );
  return [capital, retained, accounts].map((own) => ({
    amount: -sum(own.map(({ code }) => netDebitOf(books, code, { to }))),
    trace: { accounts: own.map(({ code }) => code), to, includesClosing: true },
  }));
}

function netIncomeOver(books: Books, { from, to }: ReportPeriod): Amount[] {
  const isEarnings = ({ type }: Account): boolean => isTemporary(type);
  const accounts = equityAccounts(books)
    .filter(isEarnings)
    .map(({ code }) => code);
  const earned = {
    amount: -sum(accounts.map((code) => netActivityOf(books, code, { from, to }))),
    trace: { accounts, from, to, includesClosing: false },
  };
  return [{ amount: 0n }, earned, earned];
}

/** ASC 505-10-50-2. Closing the year changes none of its figures. */
function statementOf(books: Books, period: ReportPeriod): Report {
  const report = new ReportBuilder(COLUMNS);
  const changes = equityChangesIn(books, period);
  const ofKind = (kind: ChangeKind): EquityChange[] => changes.filter((change) => change.kind === kind);
  const addChanges = (label: string, own: readonly EquityChange[]): number[] => {
    const cells = cellsOf(books, own);
    return cells.some(({ amount }) => amount !== 0n) ? [report.line([label, ...cells], { depth: 1 })] : [];
  };

  const dayBefore = addDays(period.from, -1);
  const beginning = [
    report.line([`Balance at ${longDay(dayBefore)}`, ...balancesOn(books, dayBefore)]),
    ...addChanges("Brought forward in opening balances", ofKind("broughtForward")),
  ];
  const contributions = addChanges("Contributions", ofKind("contributions"));
  const netIncome = [report.line(["Net income (loss)", ...netIncomeOver(books, period)], { depth: 1 })];
  const distributions = addChanges("Distributions", ofKind("distributions"));
  const other = [
    ...groupsOf(ofKind("other"), ({ account }) => account.code).flatMap((own) =>
      addChanges(`Other changes in ${own[0].account.name}`, own),
    ),
    ...addChanges("Transfers within equity", ofKind("transfers")),
  ];
  const inLedger = balancesOn(books, period.to);
  const ending = report.total(
    `Balance at ${longDay(period.to)}`,
    [...beginning, ...contributions, ...netIncome, ...distributions, ...other],
    { traces: [undefined, ...inLedger.map(({ trace }) => trace)] },
  );
  inLedger.forEach(({ amount }, index) =>
    requireFooting(books, "The ending equity", report.amountAt(ending, index + 1), amount),
  );

  const totalOf = (rows: readonly number[]): Money => sum(rows.map((row) => report.amountAt(row, TOTAL)));
  report.figure("beginning", totalOf(beginning));
  report.figure("contributions", totalOf(contributions));
  report.figure("netIncome", totalOf(netIncome));
  report.figure("distributions", -totalOf(distributions));
  report.figure("other", totalOf(other));
  report.figure("ending", totalOf([ending]));
  const title = hasShareholders(books)
    ? "Statement of Shareholders' Equity"
    : "Statement of Changes in Equity";
  return report.finish(title, forPeriod(period, books));
}

/** The balance sheet and the profit and loss vouch for the other figures. */
const WATCHED = new Map([
  ["contributions", "Contributions"],
  ["distributions", "Distributions"],
  ["other", "Other changes in equity"],
]);

const LOCKED_FIGURES: LockedFigures = {
  isStatement: true,
  parts: (books, key) => (predates(books, EQUITY_STATEMENT) ? undefined : WATCHED.get(key)),
};

export const shareholdersEquity: ReportDefinition = {
  name: "shareholders-equity",
  order: 85,
  title: "Shareholders' equity",
  tab: "Equity",
  summary: "Capital and retained earnings, from the beginning of the period to its end.",
  dates: "period",
  statement: "changes",
  takesFilter: true,
  lockedFigures: LOCKED_FIGURES,
  build: statementOf,
};
