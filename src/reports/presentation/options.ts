import type { ReportDefinition } from "../report";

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

type Offering = Pick<ReportDefinition, "statement" | "isComparative">;

function takes({ statement, isComparative = false }: Offering, option: ReportOption): boolean {
  if (option === "percent-of-sales") return statement === "income";
  return option === "percent-change" ? isComparative : statement !== undefined;
}

/** Those of the options that the report takes, in their usual order. */
export function optionsFor(
  report: Offering,
  wanted: readonly ReportOption[] = REPORT_OPTIONS,
): ReportOption[] {
  return REPORT_OPTIONS.filter((option) => wanted.includes(option) && takes(report, option));
}
