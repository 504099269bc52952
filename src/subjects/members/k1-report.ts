import type { Books } from "../../books/books";
import type { Day } from "../../values/day";
import { moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { requireCashAccounts } from "../../reports/checks";
import { forPeriod } from "../../reports/periods";
import type { ReportDefinition } from "../../reports/report";
import { K1_FIGURES } from "./locked";
import type { Holder } from "./rules/model";
import { agreementOn } from "./queries";
import { percentsOf } from "./percent";
import { k1Worksheet, type Capital, type MemberFigures } from "./k1-figures";

const COLUMNS = [
  textColumn("Item"),
  textColumn("For the preparer"),
  moneyColumn("Book"),
  moneyColumn("Tax basis"),
];
const INDENTED = { depth: 1 };

function percentOn(books: Books, { capital }: Holder, day: Day): string {
  const members = agreementOn(books.members, day)?.members ?? [];
  return percentsOf(members)[members.findIndex((member) => capital.includes(member.capital))] ?? "0%";
}

function basisNote({ withoutBasis }: MemberFigures): string {
  const [first] = withoutBasis;
  if (first === undefined) return "";
  const more = withoutBasis.length > 1 ? ` and ${withoutBasis.length - 1} more` : "";
  return `Open: no tax basis for entry ${first}${more}`;
}

function addCapital(report: ReportBuilder, figures: MemberFigures): void {
  const { book, tax } = figures;
  const line = (label: string, part: keyof Capital, note = "", sign = 1n): number =>
    report.line([label, note, { amount: sign * book[part] }, { amount: sign * tax[part] }], INDENTED);
  const beginningNote = book.beginning === 0n ? "" : "Open: agree tax basis to last year's K-1";
  const distributionNote = book.distributions === 0n ? "" : "As declared; any property at book value";
  const rows = [
    line("Beginning capital", "beginning", beginningNote),
    line("Cash contributed", "contributedCash"),
    line("Property contributed", "contributedProperty", basisNote(figures)),
    line("Net income (loss)", "netIncome", "Open: adjust book income to tax"),
  ];
  if (book.transfers !== 0n) rows.push(line("Other increase (decrease)", "transfers", "Open: explain each"));
  rows.push(line("Withdrawals and distributions", "distributions", distributionNote, -1n));
  report.total("Ending capital (item L)", rows, INDENTED);
}

function addOtherItems(
  report: ReportBuilder,
  figures: MemberFigures,
  [first, last]: readonly string[],
): void {
  const { book, tax, guaranteed } = figures;
  const payments =
    guaranteed === undefined
      ? ["Open: no account is set under Members"]
      : [guaranteed === 0n ? "" : "Open: services (4a) or capital (4b)", { amount: guaranteed }];
  report.line(["Guaranteed payments (box 4c)", ...payments], INDENTED);
  const gain = book.contributedProperty - tax.contributedProperty;
  if (gain !== 0n) {
    report.line(
      ["Net built-in gain (loss) (item M)", "Open: list each property", { amount: gain }],
      INDENTED,
    );
  }
  report.line(["Share of profit and loss (item J)", `Beginning ${first}, ending ${last}`], INDENTED);
  report.line(["Share of capital (item J)", "Open: as the agreement gives it"], INDENTED);
  report.line(["Share of liabilities (item K1)", "Open: who bears each debt"], INDENTED);
}

function setFigures(report: ReportBuilder, { holder, book, tax, guaranteed }: MemberFigures): void {
  for (const [basis, capital] of Object.entries({ book, tax })) {
    for (const [part, amount] of Object.entries(capital))
      report.figure(`${holder.name}.${basis}.${part}`, amount);
  }
  report.figure(`${holder.name}.guaranteedPayments`, guaranteed ?? "open");
}

export const k1: ReportDefinition = {
  name: "k1",
  order: 210,
  title: "K-1 worksheet",
  summary: "Each member's book and tax-basis capital, for whoever prepares Schedule K-1 (Form 1065).",
  dates: "period",
  whyUnfiltered: "A K-1 gives a member's share of the whole partnership.",
  lockedFigures: K1_FIGURES,
  build(books, period) {
    requireCashAccounts(books);
    const { members, gaps } = k1Worksheet(books, period);
    const report = new ReportBuilder(COLUMNS);
    if (gaps.length > 0) {
      report.heading("This worksheet is incomplete");
      for (const gap of gaps) report.note(gap);
      report.gap();
    }
    for (const figures of members) {
      report.heading(figures.holder.name);
      addCapital(report, figures);
      const percents = [period.from, period.to].map((day) => percentOn(books, figures.holder, day));
      addOtherItems(report, figures, percents);
      setFigures(report, figures);
      report.gap();
    }
    report.note(
      "A worksheet for the preparer, and not a Schedule K-1. What is marked Open, the books can't know.",
    );
    report.note(
      "The tax basis is before those open items. Property with no tax basis under Fixed assets is at book value.",
    );
    report.figure("status", gaps.length > 0 ? "incomplete" : "complete");
    return report.finish(
      gaps.length > 0 ? "K-1 Worksheet (Incomplete)" : "K-1 Worksheet",
      forPeriod(period, books),
    );
  },
};
