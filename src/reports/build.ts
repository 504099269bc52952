import type { Books } from "../books/books";
import { fiscalYearStart } from "../books/company/model";
import { filterText, narrowedTo } from "../books/dimensions/filter";
import { lastPostingDay } from "../books/entries/last-posting";
import { Refused } from "../books/refusal";
import { requireHeld, requireHeldFrom } from "../books/rollover/cut-over";
import { FIRST_DAY, isDay, longDay, type Day } from "../values/day";
import { cleanText, shorten } from "../values/text";
import { textColumn } from "./builder";
import { filterFor, underFilter } from "./filtered";
import { definitionFor } from "./layouts";
import { optionLabel, optionsFor, type ReportOption } from "./presentation/options";
import { presented } from "./presentation/present";
import type { DatedReport, Report, ReportDefinition, ReportPeriod, ReportRequest } from "./report";

function checkDay(day: Day | undefined): void {
  if (day === undefined || isDay(day)) return;
  throw new Refused(
    "bad-date",
    `“${shorten(day, 40)}” isn't a date. Write it as YYYY-MM-DD, such as 2026-01-31.`,
  );
}

/** What a report can't use is refused, since ignoring it would answer another question than the one asked. */
function checkRequest({ title, dates, of }: ReportDefinition, request: ReportRequest): void {
  checkDay(request.from);
  checkDay(request.to);
  const report = `The ${title.toLowerCase()} report`;
  if (dates === "asOf" && request.from !== undefined && request.to === undefined) {
    throw new Refused("bad-period", `${report} is as of one day. Give that day as “to”, not as “from”.`);
  }
  if (of?.isRequired && request.of === undefined) {
    throw new Refused("bad-field", `${report} needs its ${of.label.toLowerCase()}. Give it as “of”.`);
  }
  if (!of && request.of !== undefined) {
    throw new Refused("bad-field", `${report} covers the whole books. Leave out “of”.`);
  }
}

/** In their usual order, so that one way of showing a report has one stamp. */
function optionsOf(
  { company }: Books,
  definition: ReportDefinition,
  wanted: readonly ReportOption[] = [],
): ReportOption[] | undefined {
  const taken = optionsFor(definition, wanted);
  const refused = wanted.find((option) => !taken.includes(option));
  if (refused === undefined) return taken.length > 0 ? taken : undefined;
  const message = `The ${definition.title.toLowerCase()} report doesn't have the option “${optionLabel(refused, company.currency)}”. Leave it out.`;
  throw new Refused("bad-field", message);
}

/**
 * Cancelled pairs still count for a period that starts among them, and for a report that takes no dates,
 * whose sheet has none recorded and must be made again as it always was.
 */
function usualEnd(books: Books, { dates }: ReportDefinition, from = FIRST_DAY): Day {
  const last = dates === "none" ? undefined : lastPostingDay(books);
  return last !== undefined && from <= last ? last : (books.span?.last ?? from);
}

function periodOf(books: Books, definition: ReportDefinition, request: ReportRequest): ReportPeriod {
  const to = request.to ?? usualEnd(books, definition, request.from);
  const from = request.from ?? fiscalYearStart(books.company, to);
  if (from <= to) return { from, to, of: request.of };
  const message = request.to
    ? `The period starts on ${longDay(from)}, after it ends on ${longDay(to)}. Swap the dates, or correct one.`
    : `The period starts on ${longDay(from)}, after the last posting on ${longDay(to)}. Give the day that it ends too.`;
  throw new Refused("bad-period", message);
}

/** With no posting and no date there is no period to name, and every figure is zero. */
function beforeAnyPosting(report: Report): Report {
  return { ...report, subtitle: "Nothing has been posted yet", columns: [textColumn("Account")], rows: [] };
}

/**
 * Without `to` a report runs through `lastPostingDay`, and without `from`, from the start of the fiscal
 * year that holds `to`. Throws Refused.
 */
export function buildReport(
  books: Books,
  latest: ReportDefinition,
  asked: Omit<ReportRequest, "name">,
): DatedReport {
  const definition = definitionFor(books, latest);
  const filter = filterFor(books, definition, asked.where);
  const request = {
    ...asked,
    name: definition.name,
    of: cleanText(asked.of ?? "").trim() || undefined,
    where: filter && filterText(filter),
    show: optionsOf(books, definition, asked.show),
  };
  checkRequest(definition, request);
  const period = periodOf(books, definition, request);
  // A report may draw on a register alone, and so never ask the ledger.
  const firstDay = definition.dates === "period" ? period.from : period.to;
  if (definition.answersForYearEnd) requireHeld(books, { to: period.to });
  else if (definition.dates !== "none") requireHeldFrom(books, firstDay, definition.beforeCutOver);
  const report = underFilter(definition.build(narrowedTo(books, filter), period), filter);
  if (!books.span && !request.from && !request.to) return { ...beforeAnyPosting(report), request };
  const from = definition.dates === "period" ? period.from : undefined;
  const to = definition.dates === "none" ? undefined : period.to;
  return { ...presented(report, books, request.show), request: { ...request, from, to } };
}
