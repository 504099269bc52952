import type { Books } from "../books/books";
import { accountsOf, isTemporary, type AccountType, type Branch } from "../books/chart/model";
import { hasSections, SECTIONS_OF_TYPE, sectionOf, type Section } from "../books/chart/sections";
import { balanceOf, netDebitOf } from "../books/ledger/queries";
import { sum } from "../kernel/balance";
import { workingCapital } from "../kernel/sections";
import { longDay, type Day } from "../values/day";
import type { Money } from "../values/money";
import { accountFigures, accountRows, balanceCell, branchesOf, type AmountsOf } from "./account-rows";
import type { ReportBuilder } from "./builder";
import { noteFilteredApart } from "./checks";
import type { Amount, Trace } from "./report";
import { addSection, SECTION_TOTALS } from "./section-rows";
import { earningsCell, PRIOR_EARNINGS, unclosedDaysOn } from "./unclosed";

/** The columns of a balance sheet. */
export interface PositionColumns {
  /** The day that the accounts' figures are of. */
  readonly to: Day;
  /** Gives a row's amounts, from how to find one on a day. */
  readonly across: (on: (day: Day) => Amount) => Amount[];
  /** The label of this year's earnings, when that of `to` won't do for every column. */
  readonly earningsLabel?: string;
}

/** The rows that add up to each figure. */
export type PositionRows = Readonly<Record<string, readonly number[]>>;

function tracesOf(
  books: Books,
  { across }: PositionColumns,
  includes: (type: AccountType) => boolean,
): (Trace | undefined)[] {
  const accounts = accountsOf(books.chart).flatMap(({ code, type }) => (includes(type) ? [code] : []));
  const cells = across((to) => ({ amount: 0n, trace: { accounts, to, includesClosing: true } }));
  return [undefined, ...cells.map(({ trace }) => trace)];
}

function addUnclosed(
  report: ReportBuilder,
  books: Books,
  { to, across, earningsLabel }: PositionColumns,
): number[] {
  const { closed } = unclosedDaysOn(books, to);
  const ofDay =
    closed && closed < to && !books.filter
      ? `Net income (loss) since the close of ${longDay(closed)}`
      : "Net income (loss), fiscal year to date";
  const labels = { earlier: PRIOR_EARNINGS, latest: earningsLabel ?? ofDay };
  return (["earlier", "latest"] as const).flatMap((part) => {
    const amounts = across((day) => earningsCell(books, unclosedDaysOn(books, day)[part]));
    if (amounts.every(({ amount }) => amount === 0n)) return [];
    return [report.line([labels[part], ...amounts], { depth: 1, name: `unclosed.${part}` })];
  });
}

/** Capital comes first, and the distributions next to the earnings that they are paid from. */
function equityInOrder(books: Books): Branch[] {
  const order: readonly Section[] = ["capital", "retainedEarnings", "distributions"];
  const placeOf = ({ account }: Branch): number => order.indexOf(sectionOf(books.chart, account));
  return branchesOf(books, "equity").toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** The assets or the liabilities, without their total. In books without sections, all of them are current. */
function addSide(
  report: ReportBuilder,
  books: Books,
  type: "asset" | "liability",
  amountsOf: AmountsOf,
): PositionRows {
  const sections = SECTIONS_OF_TYPE[type];
  if (hasSections(books.chart)) {
    return Object.fromEntries(
      sections.map((section) => [SECTION_TOTALS[section], addSection(report, books, section, amountsOf)]),
    );
  }
  report.heading(type === "asset" ? "Assets" : "Liabilities");
  const rows = accountRows(report, branchesOf(books, type), amountsOf);
  return Object.fromEntries(
    sections.map((section, place) => [SECTION_TOTALS[section], place === 0 ? rows : []]),
  );
}

/** The body of any balance sheet, with the figures of its accounts. */
export function positionRows(report: ReportBuilder, books: Books, columns: PositionColumns): PositionRows {
  const { to, across } = columns;
  const amountsOf: AmountsOf = (account) => across((day) => balanceCell(books, account, { to: day }));
  const branches = (["asset", "liability", "equity"] as const).flatMap((type) => branchesOf(books, type));
  accountFigures(report, branches, (account) => balanceOf(books, account, { to }));

  const held = addSide(report, books, "asset", amountsOf);
  const assets = report.total("Total assets", Object.values(held).flat(), { name: "assets" });
  report.gap();
  const owed = addSide(report, books, "liability", amountsOf);
  const liabilities = report.subtotal("Total liabilities", Object.values(owed).flat(), {
    name: "liabilities",
  });
  report.gap();
  report.heading("Equity");
  const capital = [
    ...accountRows(report, equityInOrder(books), amountsOf),
    ...addUnclosed(report, books, columns),
  ];
  const equity = report.subtotal("Total equity", capital, {
    name: "equity",
    traces: tracesOf(books, columns, (type) => type === "equity" || isTemporary(type)),
  });
  report.gap();
  report.total("Total liabilities and equity", [liabilities, equity], {
    name: "liabilitiesAndEquity",
    traces: tracesOf(books, columns, (type) => type !== "asset"),
  });
  if (hasSections(books.chart)) {
    report.gap();
    report.subtotal("Working capital", held.currentAssets ?? [], {
      name: "workingCapital",
      subtract: owed.currentLiabilities,
    });
  }
  noteFilteredApart(
    report,
    books,
    sum([...books.chart.keys()].map((code) => netDebitOf(books, code, { to }))),
  );
  return { assets: [assets], liabilities: [liabilities], equity: [equity], ...held, ...owed };
}

/** Sets each total's figure from one column, as `<prefix>.currentAssets` and so on, or under its plain name. */
export function positionFigures(
  report: ReportBuilder,
  rows: PositionRows,
  column: number,
  prefix?: string,
): void {
  const amountOf = (key: string): Money => sum((rows[key] ?? []).map((row) => report.amountAt(row, column)));
  const figure = (key: string, amount: Money): void =>
    report.figure(prefix === undefined ? key : `${prefix}.${key}`, amount);
  for (const key of Object.keys(rows)) figure(key, amountOf(key));
  figure("workingCapital", workingCapital(amountOf("currentAssets"), amountOf("currentLiabilities")));
}
