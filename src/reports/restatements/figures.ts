import type { Books } from "../../books/books";
import { hasSections } from "../../books/chart/sections";
import { Refused } from "../../books/refusal";
import type { RestatedFigure } from "../../books/trail/model";
import type { Money } from "../../values/money";
import { inOrder } from "../../values/order";
import { balanceSheet } from "../balance-sheet";
import { definitionFor } from "../layouts";
import { profitAndLoss } from "../profit-and-loss";
import {
  amountOf,
  type LockedFigures,
  type Report,
  type ReportDefinition,
  type ReportPeriod,
} from "../report";
import { INCOME_SECTION_TOTALS, POSITION_SECTION_TOTALS } from "./naming";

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
function built(books: Books, report: WatchedReport, period: ReportPeriod): Report | undefined {
  try {
    return definitionFor(books, report).build(books, period);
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

type Compared = Omit<Difference, "report">;

/** Both versions go by the later one's names, so a new name is no difference. */
function comparedFigures(
  was: Figures,
  now: Figures | undefined,
  watched: LockedFigures,
  later: Books,
): Compared[] {
  const [oldKeys, newKeys] = [keysOf(was, watched, later), keysOf(now ?? was, watched, later)];
  return [...new Map([...oldKeys, ...newKeys])].map(([label, key]) => ({
    label,
    before: amountUnder(was, oldKeys.get(label) ?? key),
    after: now && amountUnder(now, key),
    isTotal: Object.hasOwn(watched.totals ?? {}, key),
  }));
}

/** The amounts of the lines that have a name, by that name and their column. A line's own total is left out. */
function namedLines({ columns, rows }: Report): Map<string, { label: string; amount: Money }> {
  const money = [...columns.entries()].filter(([, { holds, total }]) => holds === "money" && !total);
  return new Map(
    rows.flatMap(({ role, name, cells }) => {
      const [words] = cells;
      if (role !== "line" || name === undefined || typeof words !== "string") return [];
      return money.map(([column, { header }]) => {
        const label = money.length > 1 ? `${words} (${header.toLowerCase()})` : words;
        return [`${name} ${header}`, { label, amount: amountOf(cells[column]) }] as const;
      });
    }),
  );
}

/** Lines can move against each other, or drop out in pairs, and leave every total as it was. */
function comparedLines(was: Report, now: Report | undefined): Compared[] {
  const [oldLines, newLines] = [namedLines(was), now && namedLines(now)];
  return [...new Map([...oldLines, ...(newLines ?? [])])].map(([key, { label }]) => ({
    label,
    before: oldLines.get(key)?.amount ?? 0n,
    after: newLines && (newLines.get(key)?.amount ?? 0n),
    isTotal: false,
  }));
}

const SECTION_TOTALS = { ...INCOME_SECTION_TOTALS, ...POSITION_SECTION_TOTALS };

function watchedIn({ lockedFigures }: WatchedReport, versions: readonly Books[]): LockedFigures {
  if (versions.some(({ chart }) => hasSections(chart))) return lockedFigures;
  const totals = Object.entries(lockedFigures.totals ?? {}).filter(([key]) => !(key in SECTION_TOTALS));
  return { ...lockedFigures, totals: Object.fromEntries(totals) };
}

/**
 * The report's figures that differ between two versions of the books. A report that couldn't be made before has
 * none, since nobody had its figures.
 */
export function differencesIn(
  report: WatchedReport,
  period: ReportPeriod,
  earlier: Books,
  later: Books,
): Difference[] {
  const was = built(earlier, report, period);
  if (!was) return [];
  const now = built(later, report, period);
  return [
    ...comparedFigures(was.figures, now?.figures, watchedIn(report, [earlier, later]), later),
    ...comparedLines(was, now),
  ]
    .filter(({ before, after }) => before !== (after ?? 0n))
    .map((difference) => ({ ...difference, report: report.title }));
}
