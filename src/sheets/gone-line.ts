import { accountsOf, labelOf, type Chart } from "../books/chart/model";

/** Stands below a statement, beside the notes of a line that has left it. They go back if the line does. */
export const GONE_LINE = "No longer on the report: ";

/** What a row with no words is called there. */
export const EMPTY_ROW = "an empty row";

/** Whether the label is wholly in the add-in's words and the chart's, so that nobody can say anything else in it. */
export function isOwnLineLabel(chart: Chart, label: string): boolean {
  const spellings = (account: string): string[] => [account, `Total ${account}`, `${account} – other`];
  return (
    label === EMPTY_ROW || accountsOf(chart).some((account) => spellings(labelOf(account)).includes(label))
  );
}
