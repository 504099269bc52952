import { labelOfField, pathOfField } from "../../src/api";

/** The commands' fields whose names aren't an accountant's words for them. */
const PLAIN_NAMES = new Map(
  Object.entries({
    last4: "Last four digits",
  }),
);

/** What to call a command's field, such as "lines.1.account", where no label is on show. */
export function plainNameOf(field: string): string {
  return labelOfField(pathOfField(field).map((step) => PLAIN_NAMES.get(String(step)) ?? step));
}

/** A label of several words is quoted, since "Move them to is blank" is hard to read. */
export function aboutField(label: string, complaint: string): string {
  return label.includes(" ") ? `“${label}” ${complaint}` : `${label} ${complaint}`;
}
