import type { Books } from "../../books/books";
import { fiscalYearStart } from "../../books/company/model";
import { heldDayFrom } from "../../books/rollover/model";
import { yearEarlier } from "../../reports/periods";
import type { ReportPeriod } from "../../reports/report";
import {
  addDays,
  addMonths,
  FIRST_DAY,
  laterOf,
  MONTH_NAMES,
  monthStart,
  partsOf,
  type Day,
} from "../../values/day";
import type { Span } from "./rules/model";

export const SPAN_WORDS: Record<Span, { readonly name: string; readonly tab: string }> = {
  month: { name: "The month", tab: "month" },
  quarter: { name: "Quarter to date", tab: "QTD" },
  year: { name: "Year to date", tab: "YTD" },
  twelveMonths: { name: "Trailing twelve months", tab: "12 months" },
};

/** The span's first day, whether or not the books reach back to it. */
export function spanStart({ company }: Books, span: Span, to: Day): Day {
  const yearStart = fiscalYearStart(company, to);
  switch (span) {
    case "month":
      return monthStart(to);
    case "quarter":
      return (
        [9, 6, 3].map((months) => addMonths(yearStart, months)).find((start) => start <= to) ?? yearStart
      );
    case "year":
      return yearStart;
    case "twelveMonths":
      return laterOf(addDays(yearEarlier({ from: to, to }).to, 1), FIRST_DAY);
  }
}

/** As much of the span as this workbook holds. Twelve months also leave out those before the first entry. */
export function heldSpan(books: Books, span: Span, to: Day): ReportPeriod {
  const start = spanStart(books, span, to);
  const first = books.span && books.span.first <= to ? books.span.first : to;
  const isYoung = span === "twelveMonths" && !books.rollover.carried;
  return { from: heldDayFrom(books.rollover, isYoung ? laterOf(start, monthStart(first)) : start), to };
}

/** "March 2026". */
export function monthName(day: Day): string {
  const { year, month } = partsOf(day);
  return `${MONTH_NAMES[month - 1]} ${year}`;
}
