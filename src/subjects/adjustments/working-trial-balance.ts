import type { Books } from "../../books/books";
import { flatten, isTemporary, outline, type Account } from "../../books/chart/model";
import { hasSections, sectionOf, SECTIONS_OF_TYPE, type Section } from "../../books/chart/sections";
import { fiscalYearStart } from "../../books/company/model";
import type { Entry } from "../../books/entries/model";
import { netActivityOf, netDebitOf } from "../../books/ledger/queries";
import { isBeforeCutOver } from "../../books/rollover/model";
import { taxLineHolder } from "../tax-lines/mapping";
import { sum } from "../../kernel/balance";
import { totalCredits, totalDebits } from "../../kernel/entry";
import { addDays } from "../../values/day";
import type { Money } from "../../values/money";
import { countOf } from "../../values/text";
import { countColumn, moneyColumn, ReportBuilder, textColumn, unlessZero } from "../../reports/builder";
import { noteFilteredApart, requireFooting } from "../../reports/checks";
import { predates } from "../../reports/layouts";
import { forPeriod } from "../../reports/periods";
import type { ReportDefinition, ReportPeriod } from "../../reports/report";
import { totalLabel } from "../../reports/section-rows";
import { adjustmentName, ADJUSTMENTS_NUMBERED, adjustmentsIn, numberAdjustments } from "./adjustments";

const MOST_LISTED = 4;
const [PRIOR, UNADJUSTED, DEBIT, CREDIT, ADJUSTED] = [3, 4, 6, 7, 8];
const COLUMNS = [
  textColumn("Account"),
  textColumn("Name"),
  textColumn("Tax line"),
  moneyColumn("Prior year"),
  moneyColumn("Unadjusted"),
  countColumn("Entries"),
  moneyColumn("Adjustments Dr"),
  moneyColumn("Adjustments Cr"),
  { ...moneyColumn("Adjusted"), total: { add: [UNADJUSTED, DEBIT], subtract: [CREDIT] } },
];

/** Debits less credits at the period's end, as if no close had been made in it. */
function beforeClosing(books: Books, { code, type }: Account, { from, to }: ReportPeriod): Money {
  const opening = isTemporary(type) ? 0n : netDebitOf(books, code, { to: addDays(from, -1) });
  return opening + netActivityOf(books, code, { from, to });
}

/** The period's adjustments, and how to refer to some of them. */
interface Adjustments {
  readonly all: readonly Entry[];
  readonly namesOf: (entries: readonly Entry[]) => string[];
}

function adjustmentsOf(books: Books, period: ReportPeriod): Adjustments {
  const all = adjustmentsIn(books, period);
  if (predates(books, ADJUSTMENTS_NUMBERED))
    return { all, namesOf: (entries) => entries.map(({ number }) => `#${number}`) };
  const numbers = numberAdjustments(books, period);
  const namesOf = (entries: readonly Entry[]): string[] =>
    entries
      .map(({ number }) => numbers.get(number) ?? 0)
      .sort((a, b) => a - b)
      .map(adjustmentName);
  return { all, namesOf };
}

function addAccount(
  report: ReportBuilder,
  account: Account,
  taxLine: string,
  [prior, adjusted]: readonly [Money, Money],
  adjustments: Adjustments,
): number[] {
  const { code, name } = account;
  const entries = adjustments.all.filter(({ lines }) => lines.some((line) => line.account === code));
  const lines = entries.flatMap((entry) => entry.lines.filter((line) => line.account === code));
  const [debit, credit] = [totalDebits(lines), totalCredits(lines)];
  const unadjusted = adjusted - debit + credit;
  for (const [column, amount] of Object.entries({
    unadjusted,
    adjustments: debit - credit,
    adjusted,
  })) {
    report.figure(`${column}.${code}`, amount);
  }
  if (prior === 0n && adjusted === 0n && entries.length === 0) return [];
  const numbers =
    entries.length > MOST_LISTED
      ? countOf(entries.length, "entry", "entries")
      : adjustments.namesOf(entries).join(", ");
  const adjusting = [numbers, unlessZero(debit), unlessZero(credit)];
  return [
    report.line(
      [code, name, taxLine, { amount: prior }, { amount: unadjusted }, ...adjusting, { amount: adjusted }],
      { account: code },
    ),
  ];
}

/** Earnings from before each column's period that no close has moved to equity. */
function addUnclosed(
  report: ReportBuilder,
  books: Books,
  earnings: readonly Account[],
  periods: readonly ReportPeriod[],
): number[] {
  const [prior = 0n, amount = 0n] = periods.map(({ from }) =>
    sum(earnings.map(({ code }) => netDebitOf(books, code, { to: addDays(from, -1) }))),
  );
  if (prior === 0n && amount === 0n) return [];
  return [
    report.line([
      "",
      "Earlier earnings, not yet closed",
      "",
      { amount: prior },
      { amount },
      "",
      "",
      "",
      { amount },
    ]),
  ];
}

/** In the order of the statements. Equity is one group between them, which takes the earlier earnings too. */
const NET_ASSETS: readonly Section[] = [...SECTIONS_OF_TYPE.asset, ...SECTIONS_OF_TYPE.liability];
const INCOME: readonly Section[] = [
  "sales",
  "costOfSales",
  "operatingExpense",
  "otherIncome",
  "otherExpense",
  "incomeTax",
];

export const workingTrialBalance: ReportDefinition = {
  name: "working-trial-balance",
  order: 110,
  title: "Working trial balance",
  tab: "Working TB",
  summary: "Prior-year, unadjusted and adjusted balances, with the adjusting entries between them.",
  dates: "period",
  takesFilter: true,
  earlierLayouts: [{ before: ADJUSTMENTS_NUMBERED }],
  build(books, period) {
    const report = new ReportBuilder(COLUMNS);
    const priorEnd = addDays(fiscalYearStart(books.company, period.from), -1);
    const priorYear = { from: fiscalYearStart(books.company, priorEnd), to: priorEnd };
    const isPriorElsewhere = isBeforeCutOver(books.rollover, priorEnd);
    const adjustments = adjustmentsOf(books, period);
    const rowsOf = (accounts: readonly Account[]): number[] =>
      accounts.flatMap((account) => {
        const balances = [
          isPriorElsewhere
            ? netDebitOf(books, account.code, { to: priorEnd })
            : beforeClosing(books, account, priorYear),
          beforeClosing(books, account, period),
        ] as const;
        // A formula can't show the note that says that a balance brought forward is after its close.
        if (!isPriorElsewhere) report.figure(`prior.${account.code}`, balances[0]);
        const taxLine = taxLineHolder(books.chart, account)?.taxLine ?? "";
        return addAccount(report, account, taxLine, balances, adjustments);
      });

    const accounts = flatten(outline(books.chart));
    const earnings = accounts.filter(({ type }) => isTemporary(type));
    const isClassified = hasSections(books.chart);
    const subtotalled = (label: string, rows: number[]): number[] => {
      if (!isClassified || rows.length === 0) return rows;
      const subtotal = report.subtotal(label, rows);
      report.gap();
      return [subtotal];
    };
    const sectionRows = (section: Section): number[] =>
      subtotalled(
        totalLabel(section),
        rowsOf(accounts.filter((account) => sectionOf(books.chart, account) === section)),
      );

    const netAssets = NET_ASSETS.flatMap(sectionRows);
    const capital = rowsOf(accounts.filter(({ type }) => type === "equity"));
    const unclosed = addUnclosed(report, books, earnings, [
      isPriorElsewhere ? { ...period, from: addDays(priorEnd, 1) } : priorYear,
      period,
    ]);
    const equity = subtotalled("Total equity", [...capital, ...unclosed]);
    const income = INCOME.flatMap(sectionRows);
    const total = report.total("Total", [...netAssets, ...equity, ...income]);
    report.gap();
    const loss = report.subtotal("Net (income) loss", income);
    report.gap();
    report.note(
      "Debits are positive and credits in parentheses. Each column is before its period's closing entry.",
    );
    if (isPriorElsewhere) {
      report.note(
        "Only the prior year is after its close. Its revenue and expenses are in the earlier workbook.",
      );
    }

    if (books.filter) noteFilteredApart(report, books, report.amountAt(total, ADJUSTED));
    for (const column of books.filter ? [] : [PRIOR, UNADJUSTED, ADJUSTED]) {
      requireFooting(books, `The total of “${COLUMNS[column]?.header}”`, report.amountAt(total, column), 0n);
    }
    report.figure("adjustmentDebits", report.amountAt(total, DEBIT));
    report.figure("adjustmentCredits", report.amountAt(total, CREDIT));
    report.figure("unadjustedNetIncome", -report.amountAt(loss, UNADJUSTED));
    report.figure("netIncome", -report.amountAt(loss, ADJUSTED));
    return report.finish("Working Trial Balance", forPeriod(period, books));
  },
};
