import type { Books } from "../../books/books";
import { Refused } from "../../books/refusal";
import { isCutOverRefusal } from "../../books/rollover/cut-over";
import { buildReport } from "../../reports/build";
import { isReportOption, optionsFor } from "../../reports/presentation/options";
import { amountOf, type DatedReport, type ReportRequest } from "../../reports/report";
import { filterOnTab, tabWords } from "../../reports/tab-words";
import type { Day } from "../../values/day";
import { canonicalJson } from "../../values/json";
import type { Work } from "../../values/progress";
import { sameIgnoringCase } from "../../values/text";
import { budgetCovering } from "../budgets/lookup";
import { packChoice, type Choice } from "./choices";
import type { PackItem, SavedPack } from "./rules/model";
import { heldSpan, SPAN_WORDS } from "./spans";

/** What stands in for a report that reaches back into an earlier workbook. Each keeps the span, or gives one. */
const AFTER_CUT_OVER: Readonly<Record<string, Pick<PackItem, "report" | "span">>> = {
  "profit-and-loss-comparison": { report: "profit-and-loss" },
  "profit-and-loss-prior-year": { report: "profit-and-loss" },
  "trailing-twelve-months": { report: "profit-and-loss-by-month", span: "twelveMonths" },
};

/** One report of a pack, for one month. */
export interface Part {
  /** Its tab's name, which is the same in every month and is no other part's. */
  readonly tab: string;
  readonly title: string;
  /** Absent when the books can't give it. */
  readonly report?: DatedReport;
  /** Why the pack goes without it, as a sentence. */
  readonly leftOut?: string;
  /** The reader has to be told that it is missing, as they needn't be of one that would be empty. */
  readonly isMissed?: boolean;
}

export interface IncludedPart extends Part {
  readonly report: DatedReport;
}

export const isIncluded = (part: Part): part is IncludedPart => !part.leftOut;

function requestOf(books: Books, item: PackItem, { definition }: Choice, to: Day): ReportRequest {
  const { report: name, span = "month", of, where, show = [] } = item;
  const from = definition.dates === "period" ? heldSpan(books, span, to).from : undefined;
  const options = optionsFor(definition, show.filter(isReportOption));
  return { name, from, to, of, where, show: options.length > 0 ? options : undefined };
}

/** Throws Refused. */
function reportOf(books: Books, item: PackItem, to: Day): DatedReport {
  const choice = packChoice(books, item.report);
  if (!choice) throw new Refused("unknown-report", "A pack can't hold this report. Take it out of the pack.");
  try {
    return buildReport(books, choice.definition, requestOf(books, item, choice, to));
  } catch (error) {
    const standIn = AFTER_CUT_OVER[item.report];
    if (!standIn || !isCutOverRefusal(error)) throw error;
    return reportOf(books, { ...item, ...standIn }, to);
  }
}

function whyEmpty({ request, figures, rows }: DatedReport): string | undefined {
  if (request.name === "commentary")
    return figures.get("paragraphs") ? undefined : "None has been written for the month.";
  const hasAmounts = rows.some(({ cells }) => cells.some((cell) => amountOf(cell) !== 0n));
  return hasAmounts || figures.get("covenants") ? undefined : "It has no amounts.";
}

function made(books: Books, item: PackItem, to: Day): Omit<Part, "tab" | "title"> {
  // By name, since a budget for next year would otherwise stand in once it was set.
  const isOfAnyBudget = item.report === "budget-vs-actual" && item.of === undefined;
  const of = isOfAnyBudget ? budgetCovering(books, heldSpan(books, "year", to))?.name : item.of;
  if (isOfAnyBudget && of === undefined) return { leftOut: "No budget covers the year to date." };
  try {
    const report = reportOf(books, { ...item, of }, to);
    return { report, leftOut: whyEmpty(report) };
  } catch (error) {
    if (error instanceof Refused) return { leftOut: error.message, isMissed: true };
    throw error;
  }
}

/** "P&L YTD North". The span is named where the report is commonly wanted for several. */
function wantedTab({ report, span = "month", of, where }: PackItem, stem: string): string {
  const words = [
    stem,
    stem === "P&L" && SPAN_WORDS[span].tab,
    report === "profit-and-loss-by" && of,
    where && filterOnTab(where),
  ];
  return words.filter(Boolean).join(" ");
}

/** Short enough to take a pack's name before it, and a number after it, within Excel's 31 characters. */
const LONGEST_TAB = 18;

export function shortTab(text: string, length: number): string {
  return tabWords(tabWords(text).slice(0, length));
}

/** Each report of the pack for the month that ends on the day, with those that are left out. */
export function* partsOf(books: Books, { reports }: SavedPack, to: Day): Work<Part[]> {
  const parts: Part[] = [];
  const requests = new Set<string>();
  for (const [done, item] of reports.entries()) {
    yield { label: "Making the reports", done, total: reports.length };
    const choice = packChoice(books, item.report);
    const wanted = shortTab(wantedTab(item, choice?.tab ?? item.report), LONGEST_TAB);
    let tab = wanted;
    for (let copy = 2; parts.some((part) => sameIgnoringCase(part.tab, tab)); copy++)
      tab = `${wanted} ${copy}`;
    const part = { tab, title: choice?.definition.title ?? item.report, ...made(books, item, to) };
    // In a year's first month, the month and the year to date are one statement.
    const request = part.report && canonicalJson(part.report.request);
    parts.push(
      request && requests.has(request) ? { ...part, leftOut: "It would repeat another report." } : part,
    );
    if (request) requests.add(request);
  }
  return parts;
}
