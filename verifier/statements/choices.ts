import type { Books } from "../../src/books/books";
import { fiscalYearStart } from "../../src/books/company/model";
import { lastPostingDay } from "../../src/books/entries/last-posting";
import { Refused } from "../../src/books/refusal";
import { findReport, REPORTS, runReport } from "../../src/reports/catalog";
import { optionsFor, type ReportOption } from "../../src/reports/presentation/options";
import type { ReportDefinition, ReportPeriod, ReportRequest } from "../../src/reports/report";
import type { Section } from "../../src/subjects/package-section";
import { sectionsOf } from "../../src/tasks/package/sections";
import type { Day } from "../../src/values/day";
import { unlessRefused } from "../refusals";
import { reportTable, type Topic } from "./drill";
import type { Source } from "./source";

/** The reader's dates, and the options for those reports that take them. */
export interface View extends ReportPeriod {
  readonly show?: readonly ReportOption[];
}

/** An item of the menu. */
export interface Choice {
  /** The same for any dates. */
  readonly id: string;
  readonly label: string;
  /** What it is of, such as an account, when the reader is to say. */
  readonly of?: ReportDefinition["of"];
  readonly topics: (of: string) => Topic[];
}

export interface ChoiceGroup {
  readonly heading: string;
  readonly choices: readonly Choice[];
}

/** The fiscal year as far as the package's day or, in other workbooks, as far as the last entry. */
export function openingPeriod(books: Books, packageTo: Day | undefined): ReportPeriod | undefined {
  const to = packageTo ?? lastPostingDay(books);
  return to === undefined ? undefined : { from: fiscalYearStart(books.company, to), to };
}

/** The request, with those of the period's dates that the report takes and it leaves open. */
function dated(request: ReportRequest, period: ReportPeriod): ReportRequest {
  const dates = findReport(request.name)?.dates;
  if (dates === "none") return request;
  const to = request.to ?? period.to;
  const takesFrom = dates === "period" && to === period.to;
  return { ...request, from: request.from ?? (takesFrom ? period.from : undefined), to };
}

function topicOf(source: Source, period: View, { tab, request, lack }: Section): Topic {
  return {
    title: tab,
    make() {
      if (lack) throw new Refused("not-in-package", lack);
      const show = optionsFor(findReport(request.name) ?? {}, period.show ?? []);
      return reportTable(source, runReport(source.tip.books, { ...dated(request, period), show }));
    },
  };
}

function choiceOf(source: Source, period: View, label: string, sections: readonly Section[]): Choice {
  return { id: label, label, topics: () => sections.map((section) => topicOf(source, period, section)) };
}

/** What is shown at once. */
export function mainStatements(source: Source, period: View): Choice {
  return choiceOf(source, period, "Balance sheet and profit and loss", [
    { tab: "Balance sheet", request: { name: "balance-sheet" } },
    { tab: "Profit and loss", request: { name: "profit-and-loss" } },
  ]);
}

/** None for a day that an earlier workbook holds. */
function packageChoices(source: Source, period: View): Choice[] {
  const groups = unlessRefused(
    () => sectionsOf(source.tip.books, period.to),
    () => [],
  );
  const sections = groups.flatMap(([, own]) => own);
  if (sections.length === 0) return [];
  return [
    ...sections.map((section) => choiceOf(source, period, section.tab, [section])),
    choiceOf(source, period, "All of these together", sections),
  ];
}

function catalogChoices(source: Source, period: View): Choice[] {
  return REPORTS.map(({ name, title, of }) => ({
    id: name,
    label: title,
    of,
    topics: (typed) => [topicOf(source, period, { tab: title, request: { name, of: typed } })],
  }));
}

export function choicesFor(source: Source, period: View): ChoiceGroup[] {
  const groups = [
    { heading: "Statements", choices: [mainStatements(source, period)] },
    {
      heading: source.isPackage ? "In the package" : "As in a package",
      choices: packageChoices(source, period),
    },
    { heading: "Every report", choices: catalogChoices(source, period) },
  ];
  return groups.filter(({ choices }) => choices.length > 0);
}
