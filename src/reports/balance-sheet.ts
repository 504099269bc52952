import type { Books } from "../books/books";
import { accountsOf, isTemporary, type AccountType } from "../books/chart/model";
import { fiscalYearStart } from "../books/company/model";
import { balanceOf, netDebitOf } from "../books/ledger/queries";
import { sum } from "../kernel/balance";
import { addDays, longDay, type Day } from "../values/day";
import { accountFigures, accountRows, balanceCell, branchesOf } from "./account-rows";
import { moneyColumn, ReportBuilder, textColumn } from "./builder";
import { noteShortPrior } from "./checks";
import { asOf, shortPeriod } from "./periods";
import type { Amount, ReportDefinition, Trace } from "./report";
import { accountParts } from "./restatements/naming";

const [BALANCE, PRIOR] = [1, 2];

function traceOf(books: Books, includes: (type: AccountType) => boolean, to: Day): Trace {
  const accounts = accountsOf(books.chart).filter(({ type }) => includes(type));
  return { accounts: accounts.map(({ code }) => code), to, includesClosing: true };
}

function earnings(books: Books, from: Day | undefined, to: Day): Amount {
  const trace = { ...traceOf(books, isTemporary, to), from };
  return { amount: -sum(trace.accounts.map((code) => netDebitOf(books, code, trace))), trace };
}

function lastCloseBy(books: Books, day: Day): Day | undefined {
  const closes = books.periods.history.filter(({ action }) => action === "close");
  return closes.findLast(({ through }) => through !== undefined && through <= day)?.through;
}

interface Unclosed {
  readonly earlier: Amount;
  readonly latest: Amount;
  /** The day of a close during this fiscal year, which has swept earlier years with it. */
  readonly closed?: Day;
}

/** What a close would move into equity. */
function unclosedEarnings(books: Books, to: Day): Unclosed {
  const yearStart = fiscalYearStart(books.company, to);
  const closed = lastCloseBy(books, to);
  const nothing = { amount: 0n };
  if (closed === to) return { earlier: nothing, latest: nothing, closed };
  const since = closed && addDays(closed, 1);
  if (closed && closed >= yearStart) return { earlier: nothing, latest: earnings(books, since, to), closed };
  return { earlier: earnings(books, since, addDays(yearStart, -1)), latest: earnings(books, yearStart, to) };
}

/** Gives a row's amounts, from how to find one on a day. */
type Across = (on: (day: Day) => Amount) => Amount[];

function addUnclosed(report: ReportBuilder, books: Books, to: Day, across: Across): number[] {
  const { closed } = unclosedEarnings(books, to);
  const labels = {
    earlier: "Prior years' earnings, not yet closed",
    latest:
      closed && closed < to
        ? `Net income (loss) since the close of ${longDay(closed)}`
        : "Net income (loss), fiscal year to date",
  };
  return (["earlier", "latest"] as const).flatMap((part) => {
    const amounts = across((day) => unclosedEarnings(books, day)[part]);
    if (amounts.every(({ amount }) => amount === 0n)) return [];
    return [report.line([labels[part], ...amounts], { depth: 1, name: `unclosed.${part}` })];
  });
}

/** The body of any balance sheet, with the figures of `to`. Gives the rows of its three totals. */
function addPosition(report: ReportBuilder, books: Books, to: Day, across: Across): Record<string, number> {
  const section = (heading: string, type: AccountType): number[] => {
    const branches = branchesOf(books, type);
    report.heading(heading);
    accountFigures(report, branches, (account) => balanceOf(books, account, { to }));
    return accountRows(report, branches, (account) =>
      across((day) => balanceCell(books, account, { to: day })),
    );
  };
  const tracesOf = (includes: (type: AccountType) => boolean): (Trace | undefined)[] => [
    undefined,
    ...across((day) => ({ amount: 0n, trace: traceOf(books, includes, day) })).map(({ trace }) => trace),
  ];

  const assets = report.total("Total assets", section("Assets", "asset"), { name: "assets" });
  report.gap();
  const liabilities = report.subtotal("Total liabilities", section("Liabilities", "liability"), {
    name: "liabilities",
  });
  report.gap();
  const capital = [...section("Equity", "equity"), ...addUnclosed(report, books, to, across)];
  const equity = report.subtotal("Total equity", capital, {
    name: "equity",
    traces: tracesOf((type) => type === "equity" || isTemporary(type)),
  });
  report.gap();
  report.total("Total liabilities and equity", [liabilities, equity], {
    name: "liabilitiesAndEquity",
    traces: tracesOf((type) => type !== "asset"),
  });

  const totals = { assets, liabilities, equity };
  for (const [key, row] of Object.entries(totals)) report.figure(key, report.amountAt(row, BALANCE));
  return totals;
}

export const balanceSheet: ReportDefinition = {
  name: "balance-sheet",
  order: 10,
  title: "Balance sheet",
  summary: "Assets, liabilities and equity, with the earnings that aren't closed yet.",
  dates: "asOf",
  lockedFigures: {
    isStatement: true,
    totals: { assets: "Total assets", liabilities: "Total liabilities", equity: "Total equity" },
    parts: accountParts,
  },
  build(books, { to }) {
    const report = new ReportBuilder([textColumn("Account"), moneyColumn("Balance")]);
    addPosition(report, books, to, (on) => [on(to)]);
    return report.finish("Balance Sheet", asOf(to));
  },
};

export const balanceSheetComparison: ReportDefinition = {
  name: "balance-sheet-comparison",
  order: 20,
  title: "Balance sheet against the prior year's end",
  tab: "BS vs prior",
  summary: "The balance sheet beside that of the last fiscal year's end, with the change.",
  dates: "asOf",
  build(books, { to }) {
    const prior = addDays(fiscalYearStart(books.company, to), -1);
    const report = new ReportBuilder([
      textColumn("Account"),
      ...[to, prior].map((day) => moneyColumn(shortPeriod({ from: day, to: day }))),
      { ...moneyColumn("Change"), total: { add: [BALANCE], subtract: [PRIOR] } },
    ]);
    const totals = addPosition(report, books, to, (on) => {
      const [now, before] = [on(to), on(prior)];
      return [now, before, { amount: now.amount - before.amount }];
    });
    for (const [key, row] of Object.entries(totals))
      report.figure(`prior.${key}`, report.amountAt(row, PRIOR));
    noteShortPrior(report, books, { from: prior, to: prior });
    return report.finish("Comparative Balance Sheet", asOf(to));
  },
};
