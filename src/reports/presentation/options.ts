/** The ways in which a report may be asked to show itself, in the order that a stamp names them. No figure changes. */
export const REPORT_OPTIONS = [
  "no-codes",
  "whole",
  "collapsed",
  "percent-of-sales",
  "percent-change",
] as const;

export type ReportOption = (typeof REPORT_OPTIONS)[number];
