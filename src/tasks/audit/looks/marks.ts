import { isDateFormat } from "numfmt";
import type { Overlay } from "../../../sheets/shown";
import { shortAddress } from "../../../values/area";
import { isFormula, valueOf, type Cell, type Formula } from "../../../values/cell";
import { addressAt, cited, type Spot } from "../findings";
import { textAt } from "../texts";
import { isOurChart } from "./charts";
import { firstCovered } from "./covers";
import { isList, isSeen, LETTER_WIDTH, ourWidthAt, type Exhibit, type SeenExhibit } from "./exhibit";
import { shownAs, type Content } from "./number-format";

/** With hundreds and cents, with thousands, or after a currency's sign. A date or a workpaper's number has none of those. */
const AMOUNT = /\d{3}\.\d\d(?![\d.])|\d,\d{3}|\p{Sc}\d/u;
const ONLY_A_NUMBER = /^[-−(]?\d+([.,]\d+)?\)?$/;
/** An amount in the middle of a sentence doesn't read as a line of the report. */
const IN_SENTENCE = /\p{L}[:,]? \p{L}+ [\p{Sc}(]*\d[\d,.]*\)?,?( \p{L}+){2}/gu;
/** A legend numbers its notes, in the labels' column. */
const MOST_NOTES = 20;
const SCALE = /thousands|millions|000s/i;
/** In characters: as much of a note as is listed, and as much as can be taken for a remark. */
const [LONGEST_NOTE, LONGEST_READ] = [120, 1000];
const PAGE_NUMBER = /^page\s+of$/i;

/** Something that someone else put on a sheet of ours. */
export interface Mark {
  readonly spot: Spot;
  /** Such as "B12", or "the footer". */
  readonly where: string;
  /** As it is to be listed. */
  readonly what: string;
  readonly text: string;
  readonly isCell?: true;
  /** It is a figure, or may show one. */
  readonly isFigure: boolean;
  /** It shows within the report's own columns, where it reads as part of the report. */
  readonly isInLine: boolean;
}

/** Whether the text gives a figure, or another scale for ours, however it is spaced. */
function statesFigure(text: string): boolean {
  const outsideSentences = text.slice(0, LONGEST_READ).normalize("NFKC").replace(IN_SENTENCE, "");
  const dense = outsideSentences.replace(/[\s\p{Cf}]/gu, "");
  return text.length > LONGEST_READ || SCALE.test(text) || AMOUNT.test(dense) || ONLY_A_NUMBER.test(dense);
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

/** The sheet opens with the report's labels frozen and its figures scrolled away, so what is beside takes their place. */
function opensBesideLabels({
  look: { frozen, firstScrolledColumn },
  layout: { columns },
}: SeenExhibit): boolean {
  return frozen.columns > 0 && frozen.columns < columns.length && firstScrolledColumn >= columns.length;
}

function isInLine(exhibit: Exhibit, spot: Spot, text: string): boolean {
  if (spot.column < exhibit.layout.columns.length) return true;
  if (!isSeen(exhibit) || isList(exhibit)) return false;
  return opensBesideLabels(exhibit) || runsBack(exhibit, spot, text);
}

function formulaInWords({ formula }: Formula, shown: string): string {
  return shown === ""
    ? `the formula ${cited(formula)}`
    : `a formula that shows ${cited(shown, LONGEST_NOTE)}`;
}

function cellMark(exhibit: Exhibit, spot: Spot, cell: Cell): Mark {
  const value = valueOf(cell);
  const format = isSeen(exhibit) ? exhibit.look.lookAt(spot.row, spot.column).numberFormat : "General";
  const content: Content =
    typeof value === "number"
      ? { kind: "number", value }
      : { kind: "text", value: textAt(exhibit.sheet, spot, exhibit.sheets) };
  const text = (format === "General" ? undefined : shownAs(format, content)) ?? String(content.value);
  const isNumber = typeof value === "number" && !isDateFormat(format);
  const numbersNote = spot.column === 0 && /^\d+$/.test(text) && Number(text) <= MOST_NOTES;
  return {
    spot,
    where: addressAt(spot),
    what: isFormula(cell) ? formulaInWords(cell, text) : cited(text, LONGEST_NOTE),
    text,
    isCell: true,
    isFigure: isFormula(cell) || (!numbersNote && (isNumber || statesFigure(text))),
    isInLine: isInLine(exhibit, spot, text),
  };
}

function cellMarks(exhibit: Exhibit): Mark[] {
  const marks: Mark[] = [];
  exhibit.sheet.rows.forEach((cells, row) => {
    for (let column = ourWidthAt(exhibit, row); column < cells.length; column++) {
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
  styledTable: "a table",
};

function overlayMarks(exhibit: SeenExhibit): Mark[] {
  const { look, layout } = exhibit;
  const others = look.overlays.filter((overlay) => !isOurChart(exhibit, overlay));
  return others.flatMap(({ kind, area, text = "" }) => {
    const isDrawn = kind === "picture" || kind === "shape";
    const words = OVERLAY_WORDS[kind];
    if (!words || ((isDrawn || kind === "styledTable") && firstCovered(exhibit, area))) return [];
    // A logo may stand beside the title.
    const isBesideTitle = area.row + area.rows < (layout.frozenRows ?? 0);
    return {
      spot: area,
      where: shortAddress(area),
      what: text === "" ? words : `${words} that says ${cited(text, LONGEST_NOTE)}`,
      text,
      isFigure: (kind === "picture" && !isBesideTitle) || statesFigure(text),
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
      isFigure: statesFigure(text),
      isInLine: true,
    }));
}

function conditionalMarks({ look }: SeenExhibit): Mark[] {
  const plain = { what: "a conditional format", text: "", isFigure: false, isInLine: false };
  return look.conditionalFormats
    .flatMap(({ areas }) => areas)
    .map((area) => ({ ...plain, spot: area, where: shortAddress(area) }));
}

/** All that others put on the sheet, but for what covers a cell of ours. */
export function marksOn(exhibit: Exhibit): Mark[] {
  if (!isSeen(exhibit)) return cellMarks(exhibit);
  return [cellMarks, overlayMarks, marginMarks, conditionalMarks].flatMap((marksOf) => marksOf(exhibit));
}
