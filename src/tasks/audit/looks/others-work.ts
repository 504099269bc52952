import { GONE_LINE, isOwnLineLabel } from "../../../sheets/gone-line";
import { HEADING_HEIGHT, TITLE_ROWS } from "../../../sheets/report-frame";
import { groupsByKey } from "../../../values/lists";
import { addressAt, findingAt, FirstFindings, type Addition, type Finding, type Spot } from "../findings";
import { likenessOf, wordsOf } from "../likeness";
import { imitationIn } from "../look-alikes";
import { isList, isSeen, ourWidthAt, runsInto, type Exhibit } from "./exhibit";
import { marksOn, type Mark } from "./marks";

/** "Net income, adjusted" passes for a line of the report. "Net income agrees to the return" doesn't. */
const MOST_WORDS_ADDED = 2;
/** With one of these, it is a reviewer's remark on the total. */
const TICKS = new Set(
  wordsOf("agreed agrees checked footed foots ok recalculated reviewed tied ties traced verified vouched"),
);
const LEAST_LABELS_COPIED = 3;
const MOVE = "Move it beside the report or to a sheet of your own.";

export interface OthersWork {
  readonly problems: readonly Finding[];
  readonly additions: readonly Addition[];
}

/** Whether the text is the label of one of the totals, with at most a word or two more. */
function imitatesTotal(text: string, totals: readonly string[][]): boolean {
  const words = wordsOf(text);
  if (words.some((word) => TICKS.has(word))) return false;
  return totals.some((label) => {
    const added = words.length - label.length;
    const isLongEnough = label.length > 1 || added === 0;
    return (
      isLongEnough && added <= MOST_WORDS_ADDED && ` ${words.join(" ")} `.includes(` ${label.join(" ")} `)
    );
  });
}

function faultOf(exhibit: Exhibit, mark: Mark, totals: readonly string[][]): string | undefined {
  if (!mark.isInLine) return undefined;
  // The empty rows above the columns' headings, where a word would head them.
  const { row } = mark.spot;
  const isGap =
    row >= TITLE_ROWS && row <= HEADING_HEIGHT && (row === HEADING_HEIGHT || ourWidthAt(exhibit, row) === 0);
  const isOverHeadings = mark.isCell && isGap && !isList(exhibit);
  if (imitatesTotal(mark.text, totals) || (exhibit.isInPackage && (mark.isFigure || isOverHeadings)))
    return `Someone added ${mark.what} in ${mark.where}, where it reads as part of the report. ${MOVE}`;
  const isInFrame = mark.isCell && mark.spot.column < exhibit.layout.columns.length;
  const cut = isInFrame && isSeen(exhibit) && runsInto(exhibit, mark.spot);
  if (!cut) return undefined;
  return `Someone added ${mark.what} in ${mark.where}, where it cuts off the text of ${addressAt(cut)}. ${MOVE}`;
}

/** The first of the marks that repeat most of the report's labels. */
function copiedLabels({ layout }: Exhibit, marks: readonly Mark[]): Spot | undefined {
  const labels = new Set(layout.rows.map(([label]) => (typeof label === "string" ? likenessOf(label) : "")));
  labels.delete("");
  const copies = marks.filter(({ text }) => labels.has(likenessOf(text)));
  const copied = new Set(copies.map(({ text }) => likenessOf(text))).size;
  return copied >= Math.max(LEAST_LABELS_COPIED, labels.size / 2) ? copies[0]?.spot : undefined;
}

/** A copy of the report has our heading. In a package, it may do without. */
function copyIn(exhibit: Exhibit, marks: readonly Mark[]): Spot | undefined {
  const { sheet, sheets, company, isInPackage } = exhibit;
  const isOurs = ({ row, column }: Spot): boolean => column < ourWidthAt(exhibit, row);
  const headed = imitationIn(sheet, company, { sheets, isOurs });
  return headed ?? (isInPackage && !isList(exhibit) ? copiedLabels(exhibit, marks) : undefined);
}

/** Run again labels the notes of a line that has left the report. Those notes are still listed, and so is any other wording. */
function isOurGoneLabel(
  { sheet, layout, chart, isInPackage }: Exhibit,
  { spot, text, isCell }: Mark,
): boolean {
  const isBelow = spot.column === 0 && spot.row >= layout.rows.length;
  if (isInPackage || !isCell || !isBelow || !text.startsWith(GONE_LINE)) return false;
  const label = text.slice(GONE_LINE.length);
  const isPlainText = sheet.rows[spot.row]?.[0] === text;
  return isPlainText && isOwnLineLabel(chart, label) && !layout.rows.some((cells) => cells.includes(label));
}

/** Sorts all that others put on a sheet of ours into what could pass for our work, and what is plainly theirs. */
export function auditOthersWork(exhibit: Exhibit): OthersWork {
  const { name } = exhibit.sheet;
  const marks = marksOn(exhibit);
  const copy = marks.length > 0 && copyIn(exhibit, marks);
  if (copy) {
    const message = `Around cell ${addressAt(copy)} stands what looks like a report of ours, and isn't checked. Delete it, or have the sheet made again.`;
    return { problems: [findingAt(name, copy, message)], additions: [] };
  }
  const totals = exhibit.totals
    .map((label) => wordsOf(label.replace(/\(.*?\)/g, "")))
    .filter(({ length }) => length > 0);
  const problems = new FirstFindings(name);
  const harmless = marks.filter((mark) => {
    const fault = faultOf(exhibit, mark, totals);
    if (fault) problems.add(mark.spot, fault);
    return !fault && !isOurGoneLabel(exhibit, mark);
  });
  const additions = [...groupsByKey(harmless, ({ what }) => what)].map(([what, alike]) => ({
    sheet: name,
    cells: alike.map(({ where }) => where),
    what,
    ...(alike.some(({ isInLine }) => isInLine) && { isInLine: true }),
  }));
  return { problems: problems.list(), additions };
}
