import { sum } from "../kernel/balance";
import type { Money } from "../values/money";
import { percentOf } from "./quotient";
import {
  amountOf,
  isAmount,
  type Amount,
  type ChartBand,
  type Report,
  type ReportChart,
  type ReportCell,
  type ReportColumn,
  type ReportRow,
  type Total,
  type Trace,
} from "./report";

export const textColumn = (header: string): ReportColumn => ({ header, holds: "text" });
export const moneyColumn = (header: string): ReportColumn => ({ header, holds: "money" });
export const dateColumn = (header: string): ReportColumn => ({ header, holds: "date" });
export const countColumn = (header: string): ReportColumn => ({ header, holds: "count" });
export const quotientColumn = (header: string): ReportColumn => ({ header, holds: "quotient" });

/** One column as a percent of another, by index. The builder fills it in, so give "" for it or leave it off. */
export function percentColumn(header: string, of: number, over: number): ReportColumn {
  return { ...quotientColumn(header), percent: { of, over } };
}

/** For a Debit or Credit column, where the unused side stays empty. */
export function unlessZero(amount: Money, trace?: Trace): ReportCell {
  return amount === 0n ? "" : { amount, trace };
}

type LineOptions = Partial<Pick<ReportRow, "depth" | "entry" | "name" | "account">>;

interface TotalOptions {
  readonly name?: string;
  readonly account?: string;
  readonly depth?: number;
  readonly subtract?: readonly number[];
  /** Needed only when the rows' own traces differ in more than their accounts. */
  readonly trace?: Trace;
  /** The same, by index, when the columns are of different dates. */
  readonly traces?: readonly (Trace | undefined)[];
  /** What the columns that aren't added up show, by index. */
  readonly beside?: Readonly<Record<number, ReportCell>>;
}

/** The trace of a sum, when its parts are different accounts' postings of one scope. */
function jointTrace(parts: readonly Amount[]): Trace | undefined {
  const first = parts[0]?.trace;
  if (!first) return undefined;
  const isAlike = ({ trace }: Amount): boolean =>
    trace !== undefined &&
    trace.from === first.from &&
    trace.to === first.to &&
    trace.project === first.project &&
    trace.filter === first.filter &&
    trace.includesClosing === first.includesClosing;
  if (!parts.every(isAlike)) return undefined;
  return { ...first, accounts: [...new Set(parts.flatMap(({ trace }) => trace?.accounts ?? []))] };
}

/**
 * Writes a report from top to bottom. Adding a row gives its index, and totals are worked out from the
 * rows that they name, so a report always foots and its sheet's formulas agree with its figures.
 */
export class ReportBuilder {
  private readonly rows: ReportRow[] = [];
  private readonly figures = new Map<string, Money | number | string>();

  private readonly bands: ChartBand[] = [];

  constructor(private readonly columns: readonly ReportColumn[]) {}

  heading(label: string, depth = 0, account?: string): void {
    this.add({ role: "heading", depth, cells: [label], account });
  }

  /** Names the columns of a table that starts part of the way down. */
  columnHeadings(labels: readonly string[]): void {
    this.add({ role: "heading", depth: 0, cells: labels });
  }

  /** Cells left off the end are empty. */
  line(cells: readonly ReportCell[], { depth = 0, entry, name, account }: LineOptions = {}): number {
    return this.add({ role: "line", depth, cells, entry, name, account });
  }

  /** Ruled above. */
  subtotal(label: string, rows: readonly number[], options: TotalOptions = {}): number {
    return this.addTotal("subtotal", label, rows, options);
  }

  /** Ruled above, and twice below. */
  total(label: string, rows: readonly number[], options: TotalOptions = {}): number {
    return this.addTotal("total", label, rows, options);
  }

  note(text: string, name?: string): void {
    this.add({ role: "note", depth: 0, cells: [text], name });
  }

  /** Prose of any length, which a sheet wraps to its width. */
  paragraph(text: string): void {
    this.add({ role: "paragraph", depth: 0, cells: [text] });
  }

  advice(text: string): void {
    this.add({ role: "paragraph", depth: 0, cells: [text], isAdvice: true });
  }

  gap(): void {
    this.add({ role: "gap", depth: 0, cells: [] });
  }

  /** Leaves so many empty rows, and has the charts drawn side by side over them. */
  charts(charts: readonly ReportChart[], rows: number): void {
    this.bands.push({ row: this.rows.length, rows, charts });
    for (let row = 0; row < rows; row++) this.gap();
  }

  amountAt(row: number, column: number): Money {
    return amountOf(this.rows[row]?.cells[column]);
  }

  figure(key: string, value: Money | number | string): void {
    this.figures.set(key, value);
  }

  finish(title: string, subtitle: string): Report {
    const { columns, rows, figures, bands } = this;
    return { title, subtitle, columns, rows, figures, ...(bands.length > 0 && { charts: bands }) };
  }

  private add(row: ReportRow): number {
    const cells = this.columns.map(({ percent }, column): ReportCell => {
      const [part, whole] = percent ? [row.cells[percent.of], row.cells[percent.over]] : [];
      return isAmount(part) && isAmount(whole)
        ? percentOf(part.amount, whole.amount)
        : (row.cells[column] ?? "");
    });
    return this.rows.push({ ...row, cells }) - 1;
  }

  private addTotal(
    role: ReportRow["role"],
    label: string,
    add: readonly number[],
    options: TotalOptions,
  ): number {
    const { name, account, depth = 0, subtract = [], trace, traces, beside } = options;
    const total = { add, subtract };
    const cells = this.columns.map(({ holds, skipsTotals }, column): ReportCell => {
      if (column === 0) return label;
      return holds === "money" && !skipsTotals
        ? this.sumDown(total, column, traces?.[column] ?? trace)
        : (beside?.[column] ?? "");
    });
    return this.add({ role, depth, cells, total, name, account });
  }

  private sumDown({ add, subtract }: Required<Total>, column: number, trace?: Trace): Amount {
    const amountsIn = (rows: readonly number[]): Amount[] =>
      rows.map((row) => this.rows[row]?.cells[column]).filter(isAmount);
    const [added, subtracted] = [amountsIn(add), amountsIn(subtract)];
    return {
      amount: sum(added.map(amountOf)) - sum(subtracted.map(amountOf)),
      trace: trace ?? jointTrace([...added, ...subtracted]),
    };
  }
}
