import { UnreadableFile } from "../values/unreadable";
import { isShapedAsDate, splitText, type QuoteFault } from "./split-text";
import { findHeader } from "./table/layout";
import type { SourceTables } from "./table/read";

type TextRows = readonly (readonly string[])[];

const SEPARATORS = [",", ";", "\t", "|"];
const SAMPLE_LENGTH = 100_000;
/** A first line that tells Excel the separator, and that Excel doesn't show. */
const SEPARATOR_LINE = /^"?sep=([^"\n])"?[,;\t ]*\n/i;
const FIGURE = /^[-+(\p{Sc} ]{0,4}\d[\d.,' ]{0,24}[-)\p{Sc} ]{0,4}$/u;

const QUOTE_FAULTS: Record<QuoteFault["kind"], string> = {
  unclosed: "a quotation mark is not closed where its value ends. Mend it, or export the file again.",
  shifted:
    "a quotation mark inside a value splits it over two columns. Take the mark out, or export the file again.",
};

function rowsOfCommonestWidth(rows: TextRows): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
  return Math.max(0, ...counts.values());
}

/**
 * How much of a table a separator brings out, the surest sign first: known headings, whole dates, and whole
 * figures. Even rows come last, since titles and decimal commas mislead a count of fields.
 */
const SIGNS_OF_A_TABLE: readonly ((rows: TextRows) => number)[] = [
  (rows) => findHeader(rows).known,
  (rows) => rows.filter((row) => row.length > 1 && row.some(isShapedAsDate)).length,
  (rows) => rows.flatMap((row) => row.filter((cell) => FIGURE.test(cell))).join("").length,
  rowsOfCommonestWidth,
];

function separatorOf(sample: string): string {
  if (/^"?!(TRNS|ACCNT|HDR)"?\t/im.test(sample)) return "\t";
  let candidates = SEPARATORS.map((separator) => ({ separator, ...splitText(sample, separator) }));
  for (const sign of SIGNS_OF_A_TABLE) {
    if (candidates.length === 1) break;
    const scores = candidates.map(({ rows }) => sign(rows));
    candidates = candidates.filter((_, at) => scores[at] === Math.max(...scores));
  }
  return candidates[0]?.separator ?? ",";
}

/** A CSV, tab-separated or IIF file as a table, with the rows that Excel would show. */
export function tableOfText(name: string, text: string): SourceTables {
  const lines = text.replace(/\r\n?/g, "\n");
  const [declaration = "", declared] = SEPARATOR_LINE.exec(lines) ?? [];
  const separator = declared ?? separatorOf(lines.slice(0, SAMPLE_LENGTH));
  const { rows, fault } = splitText(lines.slice(declaration.length), separator);
  if (fault) throw new UnreadableFile(`${name}, row ${fault.row + 1}: ${QUOTE_FAULTS[fault.kind]}`);
  return { dateSystem: 1900, sheets: [{ name, rows, isText: true }] };
}
