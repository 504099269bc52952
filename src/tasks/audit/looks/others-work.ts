import { isDateFormat } from "numfmt";
import type { Overlay } from "../../../sheets/shown";
import { shortAddress } from "../../../values/area";
import { isFormula, valueOf, type Cell } from "../../../values/cell";
import { groupsByKey } from "../../../values/lists";
import {
  addressAt,
  cited,
  findingAt,
  FirstFindings,
  type Addition,
  type Finding,
  type Spot,
} from "../findings";
import { likenessOf, wordsOf } from "../likeness";
import { imitationIn } from "../look-alikes";
import { firstCovered } from "./covers";
import { isList, LETTER_WIDTH, runsInto, type Exhibit, type SeenExhibit } from "./exhibit";
import { shownAs } from "./number-format";

/** With cents, with thousands, after a currency's sign, or too long for a year or an account's code. */
const AMOUNT = /\d\.\d\d(?![\d.])|\d,\d{3}|\p{Sc}\s?\d|\d{5}/u;
/** "Net income, adjusted" passes for a line of the report. "Net income agrees to the return" doesn't. */
const MOST_WORDS_ADDED = 2;
const LEAST_LABELS_COPIED = 3;
const LONGEST_NOTE = 120;
const PAGE_NUMBER = /^page\s+of$/i;

const MOVE = "Move it beside the report or to a sheet of your own.";

/** Something that someone else put on a sheet of ours. */
interface Mark {
  readonly spot: Spot;
  /** Such as "B12", or "the footer". */
  readonly where: string;
  /** As it is to be listed. */
  readonly what: string;
  readonly text: string;
  /** It is a figure, or may show one. */
  readonly isFigure: boolean;
  /** It shows within the report's own columns, where it reads as part of the report. */
  readonly isInLine: boolean;
}

export interface OthersWork {
  readonly problems: readonly Finding[];
  readonly additions: readonly Addition[];
}

const isSeen = (exhibit: Exhibit | SeenExhibit): exhibit is SeenExhibit => "look" in exhibit;

function isOurs({ layout }: Exhibit, { row, column }: Spot): boolean {
  return column < Math.min(layout.columns.length, layout.rows[row]?.length ?? 0);
}

/** Text that is aligned right runs on to the left, over the report's empty cells. */
function runsBack(exhibit: SeenExhibit, { row, column }: Spot, text: string): boolean {
  const { look, layout, sheet } = exhibit;
  const { align, isWrapped, size, indent } = look.lookAt(row, column);
  if (isWrapped || !/right|center/.test(align)) return false;
  let length = (text.length * LETTER_WIDTH * size) / look.standardFontSize + indent;
  for (let left = column; left >= layout.columns.length; left--) {
    length -= look.columnWidth(left);
    if (length <= 0 || valueOf(sheet.rows[row]?.[left - 1]) !== "") return false;
  }
  return true;
}

function cellMark(exhibit: Exhibit, spot: Spot, cell: Cell): Mark {
  const value = valueOf(cell);
  const format = isSeen(exhibit) ? exhibit.look.lookAt(spot.row, spot.column).numberFormat : "General";
  const content =
    typeof value === "number"
      ? ({ kind: "number", value } as const)
      : ({ kind: "text", value: String(value) } as const);
  const text = (format === "General" ? undefined : shownAs(format, content)) ?? String(value);
  const isNumber = typeof value === "number" && !isDateFormat(format);
  return {
    spot,
    where: addressAt(spot),
    what: isFormula(cell) ? `a formula that shows ${cited(text, LONGEST_NOTE)}` : cited(text, LONGEST_NOTE),
    text,
    isFigure: isNumber || isFormula(cell) || AMOUNT.test(text.normalize("NFKC")),
    isInLine:
      spot.column < exhibit.layout.columns.length || (isSeen(exhibit) && runsBack(exhibit, spot, text)),
  };
}

function cellMarks(exhibit: Exhibit): Mark[] {
  const marks: Mark[] = [];
  const { sheet, layout } = exhibit;
  sheet.rows.forEach((cells, row) => {
    const first = Math.min(layout.columns.length, layout.rows[row]?.length ?? 0);
    for (let column = first; column < cells.length; column++) {
      const cell = cells[column] ?? "";
      if (cell !== "") marks.push(cellMark(exhibit, { row, column }, cell));
    }
  });
  return marks;
}

const OVERLAY_WORDS: Partial<Record<Overlay["kind"], string>> = {
  picture: "a picture or a chart",
  shape: "a shape",
  note: "a note",
  link: "a link",
  table: "a table",
};

function overlayMarks(exhibit: SeenExhibit): Mark[] {
  const { look, layout } = exhibit;
  return look.overlays.flatMap(({ kind, area, text = "" }) => {
    const isDrawn = kind === "picture" || kind === "shape";
    const words = OVERLAY_WORDS[kind];
    if (!words || (isDrawn && firstCovered(exhibit, area))) return [];
    // A logo may stand beside the title.
    const isBesideTitle = area.row + area.rows < (layout.frozenRows ?? 0);
    return {
      spot: area,
      where: shortAddress(area),
      what: text === "" ? words : `${words} that says ${cited(text, LONGEST_NOTE)}`,
      text,
      isFigure: (kind === "picture" && !isBesideTitle) || AMOUNT.test(text),
      isInLine: isDrawn && area.column < layout.columns.length && !isList(exhibit),
    };
  });
}

function marginMarks({ look, layout, company }: SeenExhibit): Mark[] {
  const footer = layout.print?.footer ?? "";
  const isOurText = (text: string): boolean =>
    PAGE_NUMBER.test(text) ||
    [footer, `${company.name} · ${footer}`].some((ours) => ours.startsWith(text.replace(/…$/, "")));
  return look.marginTexts
    .filter((text) => !isOurText(text))
    .map((text) => ({
      spot: { row: 0, column: 0 },
      where: "the printed header or footer",
      what: cited(text, LONGEST_NOTE),
      text,
      isFigure: AMOUNT.test(text),
      isInLine: true,
    }));
}

function conditionalMarks({ look }: SeenExhibit): Mark[] {
  const plain = { what: "a conditional format", text: "", isFigure: false, isInLine: false };
  return look.conditionalFormats
    .flatMap(({ areas }) => areas)
    .map((area) => ({ ...plain, spot: area, where: shortAddress(area) }));
}

/** Whether the text is the label of one of the totals, with at most a word or two more. */
function imitatesTotal(text: string, totals: readonly string[][]): boolean {
  const words = wordsOf(text);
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
  if (imitatesTotal(mark.text, totals) || (mark.isFigure && exhibit.isInPackage))
    return `Someone added ${mark.what} in ${mark.where}, where it reads as part of the report. ${MOVE}`;
  const cut =
    isSeen(exhibit) && mark.spot.column < exhibit.layout.columns.length && runsInto(exhibit, mark.spot);
  if (!cut || mark.where !== addressAt(mark.spot) || isOurs(exhibit, mark.spot)) return undefined;
  return `Someone added ${mark.what} in ${mark.where}, where it cuts off the text of ${addressAt(cut)}. ${MOVE}`;
}

/** The first cell of a copy of the report: under our heading or, in a package, with most of its labels. */
function copyIn(exhibit: Exhibit, marks: readonly Mark[]): Spot | undefined {
  const headed = imitationIn(exhibit.sheet, exhibit.company, (spot) => isOurs(exhibit, spot));
  if (headed || !exhibit.isInPackage || isList(exhibit)) return headed;
  const labels = new Set(
    exhibit.layout.rows.flatMap(([label]) => (typeof label === "string" ? likenessOf(label) : [])),
  );
  labels.delete("");
  const copies = groupsByKey(
    marks.filter(({ text }) => labels.has(likenessOf(text))),
    ({ text }) => likenessOf(text),
  );
  const [[first] = []] = copies.values();
  return copies.size >= Math.max(LEAST_LABELS_COPIED, labels.size / 2) ? first?.spot : undefined;
}

/** Sorts all that others put on a sheet of ours into what could pass for our work, and what is plainly theirs. */
export function auditOthersWork(exhibit: Exhibit): OthersWork {
  const { name } = exhibit.sheet;
  const shown = isSeen(exhibit)
    ? [overlayMarks, marginMarks, conditionalMarks].flatMap((of) => of(exhibit))
    : [];
  const marks = cellMarks(exhibit).concat(shown);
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
    return !fault;
  });
  const additions = [...groupsByKey(harmless, ({ what }) => what)].map(([what, alike]) => ({
    sheet: name,
    cells: alike.map(({ where }) => where),
    what,
  }));
  return { problems: problems.list(), additions };
}
