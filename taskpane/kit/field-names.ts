import { labelOfField, pathOfField } from "../../src/api";

/** The commands' fields whose names aren't an accountant's words for them. */
const PLAIN_NAMES = new Map(
  Object.entries({
    acquiredBy: "Acquiring entry",
    by: "Spread",
    capitalizeOver: "Capitalization threshold",
    creditorOf: "Account owed",
    every: "Frequency",
    flow: "Cash flow",
    form1099: "Form 1099",
    from: "First day",
    gainLossAccount: "Gain or loss account",
    id: "Name or number",
    inService: "In-service date",
    last4: "Last four digits",
    parent: "Parent account",
    plAccount: "Revenue or expense account",
    postOn: "Posting date",
    receiptsOver: "Receipt threshold",
    sha256: "Fingerprint",
    start: "First date",
    text: "Explanation",
    through: "Last day",
    tinType: "Kind of taxpayer number",
    until: "Last date",
  }),
);

/** What to call a command's field, such as "lines.1.account", where no label is on show. */
export function plainNameOf(field: string): string {
  return labelOfField(pathOfField(field), PLAIN_NAMES);
}

/**
 * A label of several words is quoted, since "Move them to is blank" is hard to read. A complaint
 * that starts by quoting what was typed needs no label.
 */
export function aboutField(label: string, complaint: string): string {
  if (complaint.startsWith("“")) return complaint;
  return label.includes(" ") ? `“${label}” ${complaint}` : `${label} ${complaint}`;
}
