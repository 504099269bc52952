import type { Books } from "../books/books";
import { bothFilters, filterInWords, filtersBy, readFilter, type Filter } from "../books/dimensions/filter";
import { Refused } from "../books/refusal";
import { cleanText } from "../values/text";
import { isAmount, type Report, type ReportCell, type ReportDefinition } from "./report";

export const PASSING_LINES =
  "Only the lines that pass the filter are shown, so debits and credits may differ.";
export const WHOLE_ENTRIES =
  "An entry counts, with its whole amount, when any of its lines passes the filter.";

/** Undefined when the text is blank. Throws Refused. */
export function filterFor(books: Books, definition: ReportDefinition, where = ""): Filter | undefined {
  const filter = readFilter(books, cleanText(where));
  if (filter.length === 0) return undefined;
  if (definition.takesFilter) return filter;
  const { title, whyUnfiltered = "It covers the whole books." } = definition;
  throw new Refused(
    "bad-field",
    `The ${title.toLowerCase()} report takes no filter. ${whyUnfiltered} Leave the filter out.`,
  );
}

/** For a report that takes other filters, but has no true answer under one that names any of these. */
export function refuseFilterBy({ filter }: Books, names: readonly string[], reason: string): void {
  const name = names.find((each) => filtersBy(filter, each));
  if (name !== undefined) throw new Refused("bad-field", `${reason} Leave ${name} out of the filter.`);
}

/** The report with the filter in its title, and in each trace, since those are followed in the whole books. */
export function underFilter(report: Report, filter: Filter | undefined): Report {
  if (!filter) return report;
  const traced = (cell: ReportCell): ReportCell =>
    isAmount(cell) && cell.trace
      ? { ...cell, trace: { ...cell.trace, filter: bothFilters(filter, cell.trace.filter) } }
      : cell;
  const rows = report.rows.map((row) => ({ ...row, cells: row.cells.map(traced) }));
  return { ...report, rows, title: `${report.title} – ${filterInWords(filter)}` };
}
