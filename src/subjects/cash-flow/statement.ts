import type { Books } from "../../books/books";
import { flatten, isTemporary, outline, type Account } from "../../books/chart/model";
import { sectionOf } from "../../books/chart/sections";
import { unfiltered } from "../../books/dimensions/filter";
import { netDebitOf, turnoverOf } from "../../books/ledger/queries";
import { magnitude } from "../../kernel/amounts";
import { sum } from "../../kernel/balance";
import { addDays } from "../../values/day";
import type { Money } from "../../values/money";
import { moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { requireCashAccounts, requireFooting } from "../../reports/checks";
import { predates } from "../../reports/layouts";
import { forPeriod } from "../../reports/periods";
import type { Amount, LayoutChange, Report, ReportDefinition, ReportPeriod } from "../../reports/report";
import { investingAccounts } from "../assets/queries";
import { unclassifiedAccounts } from "../sections/unclassified";
import { gather, type Gathered } from "./gather";
import { CASH_FLOW_FIGURES } from "./locked";
import { Sections } from "./movements";
import { accountNames, changeLabel, disclosureLabel, grossLabel, unclassifiedWarning } from "./wording";

const AMOUNT = 1;

const UNCLASSIFIED_NAMED: LayoutChange = {
  reason:
    "Earlier versions didn't warn of accounts that count as operating only because they have no section.",
};

type Line = readonly [name: string, label: string, amount: Money];

/** The indirect method (ASC 230-10-45-28), with investing and financing gross (ASC 230-10-45-7). */
class Statement {
  private readonly report = new ReportBuilder([textColumn("Cash flows"), moneyColumn("Amount")]);
  private readonly accounts: readonly Account[];
  private readonly sections: Sections;
  private readonly gathered: Gathered;
  private readonly nameOf: (code: string) => string;

  constructor(
    private readonly books: Books,
    private readonly period: ReportPeriod,
  ) {
    this.accounts = flatten(outline(books.chart));
    this.sections = new Sections(unfiltered(books));
    this.gathered = gather(books, this.sections, period);
    this.nameOf = accountNames(books);
  }

  build(): Report {
    const sections = [
      this.section("operating", () => this.operatingRows()),
      this.section("investing", () => this.grossRows("investing")),
      this.section("financing", () => this.grossRows("debt", "equity")),
    ];
    this.cashRows(sections);
    this.disclosureRows();
    this.warnOfUnclassified();
    return this.report.finish("Statement of Cash Flows", forPeriod(this.period, this.books));
  }

  private section(name: string, addRows: () => number[]): number {
    this.report.heading(`Cash flows from ${name} activities`);
    const total = this.report.subtotal(`Net cash provided by (used in) ${name} activities`, addRows());
    this.report.figure(name, this.report.amountAt(total, AMOUNT));
    this.report.gap();
    return total;
  }

  /** Leaves out the lines that are zero, and the heading when they all are. */
  private lines(lines: readonly Line[], heading?: string): number[] {
    const shown = lines.filter(([, , amount]) => amount !== 0n);
    if (heading && shown.length > 0) this.report.heading(heading, 1);
    return shown.map(([name, label, amount]) =>
      this.report.line([label, { amount }], { depth: heading ? 2 : 1, name }),
    );
  }

  /** Credits less debits in the period, without closing entries. */
  private movement({ code }: Account): Money {
    const { debits, credits } = turnoverOf(this.books, code, this.period);
    return credits - debits;
  }

  private broughtForward(accounts: readonly Account[]): Money {
    return sum(accounts.map(({ code }) => this.gathered.broughtForward.get(code) ?? 0n));
  }

  private notOperating({ code }: Account): Money {
    return this.gathered.notOperating.get(code) ?? 0n;
  }

  private operatingChange(account: Account): Money {
    return this.movement(account) - this.broughtForward([account]) - this.notOperating(account);
  }

  private operatingRows(): number[] {
    const { from, to } = this.period;
    const earnings = this.accounts.filter(({ type }) => isTemporary(type));
    const netIncome = sum(earnings.map((account) => this.movement(account)));
    const trace = { accounts: earnings.map(({ code }) => code), from, to, includesClosing: false };
    this.report.figure("netIncome", netIncome);

    const adjustments = earnings
      .toSorted((a, b) => Number(b.type === "expense") - Number(a.type === "expense"))
      .map((account): Line => [
        `adjustment.${account.code}`,
        this.nameOf(account.code),
        -this.notOperating(account),
      ]);
    const changes = this.accounts
      .filter(({ code }) => this.sections.kinds.get(code) === "working")
      .map((account): Line => [
        `change.${account.code}`,
        changeLabel(account, this.nameOf(account.code)),
        this.operatingChange(account),
      ]);
    return [
      this.report.line(["Net income (loss)", { amount: netIncome, trace }], { depth: 1 }),
      ...this.lines([
        ["earlierIncome", "Less income from before these books began", -this.broughtForward(earnings)],
      ]),
      ...this.lines(adjustments, "Adjustments to reconcile net income to operating cash"),
      ...this.lines(changes, "Changes in operating assets and liabilities"),
    ];
  }

  private grossRows(...kinds: string[]): number[] {
    const { chart } = this.books;
    const fixed = this.accounts.filter((account) => sectionOf(chart, account) === "fixedAsset");
    const fixedAssets = new Set([...investingAccounts(this.books), ...fixed.map(({ code }) => code)]);
    const places = new Map(this.accounts.map(({ code }, place) => [code, place]));
    const placeOf = (code: string): number => places.get(code) ?? 0;
    const flows = [...this.gathered.gross.values()]
      .filter(({ kind }) => kinds.includes(kind))
      .sort((a, b) => placeOf(a.account) - placeOf(b.account) || Number(b.isInflow) - Number(a.isInflow));
    return this.lines(
      flows.map((flow) => [
        [flow.kind, flow.isInflow, flow.isConstructive, flow.account].join("."),
        grossLabel(
          flow,
          this.nameOf(flow.account),
          flow.kind === "investing" && fixedAssets.has(flow.account),
        ),
        flow.amount,
      ]),
    );
  }

  /** The flows follow the tags of what the cash was for, and the bank's own line may have others or none. */
  private outsideFilter(sections: readonly number[], change: Money): number[] {
    if (!this.books.filter) return [];
    const amount = change - sum(sections.map((row) => this.report.amountAt(row, AMOUNT)));
    this.report.figure("outsideFilter", amount);
    if (amount === 0n) return [];
    const label = amount < 0n ? "Received outside the filter" : "Paid from outside the filter";
    return [this.report.line([label, { amount }], { name: "outsideFilter" })];
  }

  /** An opening balance is never a flow, so inside the period it adds to the cash that the period began with. */
  private cashRows(sections: readonly number[]): void {
    const { books, report, period } = this;
    const cash = this.accounts.filter(({ flow }) => flow === "cash");
    const cashOn = (to: string): Amount => ({
      amount: sum(cash.map(({ code }) => netDebitOf(books, code, { to }))),
      trace: { accounts: cash.map(({ code }) => code), to, includesClosing: true },
    });
    const [before, after] = [cashOn(addDays(period.from, -1)), cashOn(period.to)];
    const opening = -this.broughtForward(cash);

    const outside = this.outsideFilter(sections, after.amount - before.amount - opening);
    const change = report.subtotal("Net increase (decrease) in cash", [...sections, ...outside]);
    const rows = [change, report.line(["Cash at the beginning of the period", before])];
    if (opening !== 0n)
      rows.push(
        report.line(["Cash brought forward in opening balances", { amount: opening }], {
          name: "openingCash",
        }),
      );
    const ending = report.total("Cash at the end of the period", rows, { trace: after.trace });
    requireFooting(books, "The ending cash", report.amountAt(ending, AMOUNT), after.amount);

    report.figure("netChange", report.amountAt(change, AMOUNT));
    report.figure("cashBeginning", before.amount + opening);
    report.figure("cashEnding", after.amount);
  }

  /** ASC 230-10-50-3. */
  private disclosureRows(): void {
    const { report } = this;
    const { disclosures } = this.gathered;
    report.figure("noncash", sum(disclosures.map(({ amount }) => amount)));
    if (disclosures.length === 0) return;
    report.gap();
    report.heading("Noncash investing and financing activities");
    const rows = disclosures.map((disclosure) => {
      const cells = [disclosureLabel(disclosure, this.nameOf), { amount: disclosure.amount }];
      const { number } = disclosure.entry;
      const accounts = disclosure.parts.map(({ account }) => account).sort();
      return report.line(cells, {
        depth: 1,
        entry: number,
        name: ["noncash", number, ...accounts].join("."),
      });
    });
    report.subtotal("Total noncash activities", rows);
  }

  /** Of those whose change is among the operating flows, the largest first. */
  private warnOfUnclassified(): void {
    if (predates(this.books, UNCLASSIFIED_NAMED)) return;
    const moved = unclassifiedAccounts(this.books)
      .map((account) => ({ account, size: magnitude(this.operatingChange(account)) }))
      .filter(({ size }) => size > 0n)
      .sort((a, b) => Number(b.size - a.size));
    if (moved.length === 0) return;
    this.report.gap();
    this.report.advice(unclassifiedWarning(moved.map(({ account }) => this.nameOf(account.code))));
  }
}

export const cashFlowStatement: ReportDefinition = {
  name: "cash-flow",
  order: 80,
  title: "Cash flow",
  summary: "Where cash came from and went: operating, investing and financing, by the indirect method.",
  dates: "period",
  statement: "changes",
  takesFilter: true,
  lockedFigures: CASH_FLOW_FIGURES,
  earlierLayouts: [{ before: UNCLASSIFIED_NAMED }],
  build(books, period) {
    requireCashAccounts(books);
    return new Statement(books, period).build();
  },
};
