import { wholeUnitsOf } from "./wording";

/** The ways in which a report may be asked to show itself, in the order that a stamp names them. No figure changes. */
export const REPORT_OPTIONS = [
  "no-codes",
  "whole",
  "collapsed",
  "percent-of-sales",
  "percent-change",
] as const;

export type ReportOption = (typeof REPORT_OPTIONS)[number];

export function isReportOption(word: string): word is ReportOption {
  return REPORT_OPTIONS.some((option) => option === word);
}

/** What a report's definition says of itself that decides which options it takes. */
export interface Offering {
  /** Which kind of financial statement it is, if any. Its sheet says that it is unaudited. */
  readonly statement?: "position" | "income" | "changes";
  /** It has a prior period's column, and one headed "Change" that takes that from the period's own. */
  readonly isComparative?: boolean;
}

function takes({ statement, isComparative = false }: Offering, option: ReportOption): boolean {
  if (option === "percent-change") return isComparative;
  if (option === "percent-of-sales") return statement === "income";
  // A statement of changes, in cash or in equity, doesn't list the chart.
  return option === "whole" ? statement !== undefined : statement === "income" || statement === "position";
}

/** Those of the options that the report takes, in their usual order. */
export function optionsFor(
  report: Offering,
  wanted: readonly ReportOption[] = REPORT_OPTIONS,
): ReportOption[] {
  return REPORT_OPTIONS.filter((option) => wanted.includes(option) && takes(report, option));
}

/** As the pane and the verifier offer it. */
export function optionLabel(option: ReportOption, currency: string): string {
  const labels = {
    "no-codes": "No account codes",
    whole: `In ${wholeUnitsOf(currency)}`,
    collapsed: "Collapse subaccounts",
    "percent-of-sales": "Percent of sales",
    "percent-change": "Percent change",
  };
  return labels[option];
}
