import type { Books } from "../../books/books";
import { Refused } from "../../books/refusal";
import type { RestatedFigure } from "../../books/trail/model";
import type { Money } from "../../values/money";
import { inOrder } from "../../values/order";
import { balanceSheet } from "../balance-sheet";
import { definitionFor } from "../layouts";
import { profitAndLoss } from "../profit-and-loss";
import type { LockedFigures, Report, ReportDefinition, ReportPeriod } from "../report";

export type WatchedReport = ReportDefinition & { readonly lockedFigures: LockedFigures };

type Figures = Report["figures"];

/** The reports whose figures a lock vouches for, the most telling first. The others only rearrange theirs. */
export function watchedReports({ subjects }: Books): WatchedReport[] {
  const ofSubjects = inOrder(subjects.flatMap(({ reports = [] }) => reports));
  return [profitAndLoss, balanceSheet, ...ofSubjects].filter(
    (report): report is WatchedReport => report.lockedFigures !== undefined,
  );
}

export function statementsOf(books: Books): WatchedReport[] {
  return watchedReports(books).filter(({ lockedFigures }) => lockedFigures.isStatement);
}

/** Undefined when the books give no such report. */
function figuresOf(books: Books, report: WatchedReport, period: ReportPeriod): Figures | undefined {
  try {
    return definitionFor(books, report).build(books, period).figures;
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}

/** The keys by their labels, the totals first. */
function keysOf(figures: Figures, { totals = {}, parts }: LockedFigures, naming: Books): Map<string, string> {
  const ofParts = [...figures.keys()].flatMap((key) => {
    const label = parts?.(naming, key);
    return label === undefined ? [] : [[label, key] as const];
  });
  return new Map([...Object.entries(totals).map(([key, label]) => [label, key] as const), ...ofParts]);
}

/** An account that has no subaccounts has no `total`, but its own figure is one. */
function amountUnder(figures: Figures, key: string): Money {
  const value = figures.get(key) ?? figures.get(key.replace(/^total\./, "account."));
  return typeof value === "bigint" ? value : 0n;
}

export interface Difference extends RestatedFigure {
  readonly isTotal: boolean;
}

/**
 * The report's figures that differ between two versions of the books. Both go by the later one's names, so a new
 * name is no difference. Neither is a report that couldn't be made before, since nobody had its figures.
 */
export function differencesIn(
  report: WatchedReport,
  period: ReportPeriod,
  earlier: Books,
  later: Books,
): Difference[] {
  const was = figuresOf(earlier, report, period);
  if (!was) return [];
  const now = figuresOf(later, report, period);
  const { title, lockedFigures } = report;
  const [oldKeys, newKeys] = [keysOf(was, lockedFigures, later), keysOf(now ?? was, lockedFigures, later)];
  return [...new Map([...oldKeys, ...newKeys])].flatMap(([label, key]) => {
    const before = amountUnder(was, oldKeys.get(label) ?? key);
    const after = now && amountUnder(now, key);
    if (before === (after ?? 0n)) return [];
    return { report: title, label, before, after, isTotal: Object.hasOwn(lockedFigures.totals ?? {}, key) };
  });
}
