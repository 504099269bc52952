import type { Books } from "../books/books";
import { turnoverOf } from "../books/ledger/queries";
import { carriedPartOf } from "../books/rollover/cut-over";
import { yearEarlier } from "../reports/periods";
import type { ReportPeriod, ReportRequest } from "../reports/report";
import type { Day } from "../values/day";
import type { Ordered } from "../values/order";

/** In the cover's order. */
export const COVER_HEADINGS = [
  "Statements",
  "Trial balance and ledger",
  "Support for the balances",
  "For the tax return",
  "Controls",
] as const;

/** A report that the package should hold. */
export interface Section {
  /** Its sheet's name. It holds no text of the user's, since formulas name it. */
  readonly tab: string;
  readonly request: ReportRequest;
  /** What the cover says of it, when the report's own summary won't do. */
  readonly about?: string;
  /** Why there can be no such sheet, when that is known without asking for the report. */
  readonly lack?: string;
}

/** What a subject puts under one of the cover's headings. Its order is its place there. */
export interface SectionProvider extends Ordered {
  readonly heading: (typeof COVER_HEADINGS)[number];
  /**
   * The period is the fiscal year to the package's day. A new one gives nothing for books that don't use its
   * subject, so that their earlier covers still verify.
   */
  readonly sections: (books: Books, period: ReportPeriod) => Section[];
}

export function section(tab: string, request: ReportRequest, about?: string): Section {
  return { tab, request, about };
}

export function when(isUsed: unknown, ...sections: Section[]): Section[] {
  return isUsed ? sections : [];
}

/** The report, and the same a year before if the books go back that far. */
export function withPriorYear(books: Books, period: ReportPeriod, tab: string, name: string): Section[] {
  const prior = yearEarlier(period);
  return [
    section(tab, { name, to: period.to }),
    ...when(
      books.span && books.span.first <= prior.to,
      section(`${tab}, prior year`, { name, ...prior }, "The same, a year before."),
    ),
  ];
}

export function hasPostings(books: Books, code: string | undefined, to: Day): boolean {
  // A balance that was brought forward counts as a posting.
  const turnover = code === undefined ? undefined : turnoverOf(carriedPartOf(books), code, { to });
  return turnover !== undefined && turnover.debits + turnover.credits > 0n;
}
