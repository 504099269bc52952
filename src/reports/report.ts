import type { Books } from "../books/books";
import type { Format } from "../books/formats";
import type { Scope } from "../books/ledger/queries";
import type { Day } from "../values/day";
import type { Money } from "../values/money";
import type { Ordered } from "../values/order";
import type { Offering, ReportOption } from "./presentation/options";
import type { Quotient } from "./quotient";

/** What a caller asks for. */
export interface ReportRequest {
  readonly name: string;
  /** How to show it, such as in whole dollars. */
  readonly show?: readonly ReportOption[];
  readonly from?: Day;
  readonly to?: Day;
  /** What the report is of, such as an entry or some accounts. */
  readonly of?: string;
  /** A filter, such as "Location=North". */
  readonly where?: string;
}

/** The request with its defaults filled in. `from` is never after `to`. */
export interface ReportPeriod {
  readonly from: Day;
  readonly to: Day;
  readonly of?: string;
}

/** The postings that add up to a figure, for showing the lines behind it. */
export interface Trace extends Scope {
  readonly accounts: readonly string[];
  readonly includesClosing: boolean;
}

export interface Amount {
  readonly amount: Money;
  /** What it was before it was rounded to be shown. */
  readonly exact?: Money;
  readonly trace?: Trace;
}

/** Text, a count, a date, money, or a percent or ratio. Empty is "". */
export type ReportCell = string | number | { readonly day: Day } | Amount | Quotient;

export function isQuotient(cell: ReportCell | undefined): cell is Quotient {
  return typeof cell === "object" && "denominator" in cell;
}

export function isAmount(cell: ReportCell | undefined): cell is Amount {
  return typeof cell === "object" && "amount" in cell;
}

/** Zero for a cell that holds no money. */
export function amountOf(cell: ReportCell | undefined): Money {
  return isAmount(cell) ? cell.amount : 0n;
}

export interface ReportColumn {
  readonly header: string;
  readonly holds: "text" | "count" | "date" | "money" | "quotient";
  /** The builder fills it in on every row that has amounts, totals too, as one column over another, by index. */
  readonly percent?: { readonly of: number; readonly over: number };
  /** On a sheet, each amount in this column is a formula over these other columns of its row, by index. */
  readonly total?: Total;
  /** A running balance, a rate or the like, which makes no sense added up. Totals pass over it. */
  readonly skipsTotals?: boolean;
  /** Favourable is positive, so its `total` runs the other way on a row that `isCost`. */
  readonly isVariance?: boolean;
}

export const holdsFigures = ({ holds }: ReportColumn): boolean => holds === "money" || holds === "quotient";

export interface Total {
  readonly add: readonly number[];
  readonly subtract?: readonly number[];
}

export interface ReportRow {
  readonly role: "heading" | "line" | "subtotal" | "total" | "note" | "paragraph" | "gap";
  /** How far its label, which is its first cell, is indented. */
  readonly depth: number;
  /** One for each column. */
  readonly cells: readonly ReportCell[];
  /** On a sheet, each amount in this row is a formula over these other rows, by index. */
  readonly total?: Total;
  /** What other code finds it by, since its label may be reworded. A lock vouches for the amounts of each line that has one. */
  readonly name?: string;
  /** The entry that the row shows. */
  readonly entry?: number;
  /** The code of the account that the row shows, be it as a line, or as the heading or total of its subaccounts. */
  readonly account?: string;
  /** More of it means less profit. Only a report with a variance says so. */
  readonly isCost?: boolean;
  /** It is for a reader, and so is left out of a spill, CSV and JSON, whose rows formulas and programs rely on. */
  readonly isAdvice?: boolean;
}

/** The other columns that make up a row's amount in this one. */
export function totalAcross(column: ReportColumn | undefined, row: ReportRow | undefined): Total | undefined {
  const total = column?.total;
  return total && column.isVariance && row?.isCost
    ? { add: total.subtract ?? [], subtract: total.add }
    : total;
}

/** Whether its label may run on over the empty cells beside it, and so needs no room in its own column. */
export function labelRunsOn({ role, cells }: ReportRow): boolean {
  return role !== "line" && cells[1] === "";
}

/** A native chart of a table in the report. The labels of the rows run along its axis. */
export interface ReportChart {
  readonly title: string;
  /** By index. They follow one another. */
  readonly rows: readonly number[];
  /** A column of percents gets an axis of its own. */
  readonly series: readonly {
    readonly name: string;
    readonly column: number;
    readonly shape: "bars" | "line";
  }[];
}

/** Charts that stand side by side, over empty rows of the report. Only a sheet shows them. */
export interface ChartBand {
  readonly row: number;
  readonly rows: number;
  readonly charts: readonly ReportChart[];
}

/** One value that renders to a sheet, a spill, CSV, JSON or the terminal. */
export interface Report {
  readonly title: string;
  /** Such as "As of December 31, 2026". */
  readonly subtitle: string;
  readonly columns: readonly ReportColumn[];
  readonly rows: readonly ReportRow[];
  /** Money, or counts and words as they are. */
  readonly figures: ReadonlyMap<string, Money | number | string>;
  /** Its amounts are rounded to whole dollars or the like, and show no cents. */
  readonly isWhole?: boolean;
  /** They name rows and columns by index, so a report that has any keeps all of its own. */
  readonly charts?: readonly ChartBand[];
}

export interface DatedReport extends Report {
  /** The dates that it takes, as they were settled. On the same books, this request gives the same report. */
  readonly request: ReportRequest;
}

export interface ReportDefinition extends Ordered, Offering {
  readonly name: string;
  /** For the pane's list. */
  readonly title: string;
  /** For the sheet's tab, when the title is too long to leave room for a date. */
  readonly tab?: string;
  readonly summary: string;
  /** Whether it is as of one day, covers a period, or takes no dates. */
  readonly dates: "asOf" | "period" | "none";
  /** What `of` means to it, when it takes one. */
  readonly of?: { readonly label: string; readonly isRequired: boolean };
  /** It gives a true answer for books that are narrowed to a filter. Any other report refuses one. */
  readonly takesFilter?: boolean;
  /** For a report to which a filter means nothing: why, as a sentence. */
  readonly whyUnfiltered?: string;
  /** It needs only balances and open items, which rolled-forward books have for the year end itself. */
  readonly answersForYearEnd?: boolean;
  /** What else to do about days that an earlier workbook holds, as a sentence. */
  readonly beforeCutOver?: string;
  /** For a report that states something of its own, which a later command could change for days gone by. */
  readonly lockedFigures?: LockedFigures;
  /** Throws Refused when it can't give a true answer. */
  readonly build: (books: Books, period: ReportPeriod) => Report;
  /** Add one whenever the same request of the same books would give other cells. Its layout follows the last. */
  readonly earlierLayouts?: readonly EarlierLayout[];
}

/** The amounts among a report's figures that a lock vouches for, with the names that a change is disclosed under. */
export interface LockedFigures {
  /** By key, the most telling first. */
  readonly totals?: Readonly<Record<string, string>>;
  /** The name of a figure that each account, party or the like has. No two may share one. */
  readonly parts?: (books: Books, key: string) => string | undefined;
  /** It is one of the financial statements, and not a schedule that supports them. */
  readonly isStatement?: boolean;
  readonly byCalendarYear?: boolean;
}

/** Something that made the same request of the same books give other cells. Several sheets may share one. */
export interface LayoutChange {
  /** What was different before it, in whole sentences. A verdict gives it as the reason for a corrected figure. */
  readonly reason: string;
  /**
   * For a change that mends figures: the last format that a version with the wrong figures could write. Every cell
   * that it changes is reported, words too, so keep a rewording out of it.
   */
  readonly correctsFormat?: Format;
}

/** A sheet as it was before one change. A sheet lists these oldest first, and the first is its layout 1. */
export interface EarlierLayout {
  readonly before: LayoutChange;
  /** What the report's definition had then, given what it became. Code further down asks `predates` instead. */
  readonly was?: (later: ReportDefinition) => Partial<ReportDefinition>;
}
