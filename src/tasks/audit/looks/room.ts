import type { CellLook } from "../../../sheets/shown";
import { linesOf } from "../../../sheets/text-room";
import { holdsCell } from "../../../values/area";
import { isList, LETTER_WIDTH, ourValue, type SeenExhibit } from "./exhibit";
import { shownAs, type Content } from "./number-format";

/** In digits. */
const INDENT_WIDTH = 1.3;
const PUNCTUATION_WIDTH = 0.4;
/** The most that we give, and that Excel's own Increase Indent does. */
const DEEPEST_INDENT = 15;
/** Programs round a column's width as they save it. */
const NEARLY = 0.95;
/** As shares of the type's size: from one line to the next, and the least in which a line can be read. */
const [LINE_SPACING, LEAST_LINE] = [1.2, 0.8];
const TALLEST_ROW = 409;
/** In digits. In less, wrapping breaks ordinary words apart. */
const NARROWEST_WRAPPED = 8;

const RUNS_ON = ["", "general", "left", "centerContinuous"];

/** A cell of ours that shows something. */
export interface Seen {
  readonly row: number;
  readonly column: number;
  readonly content: Content;
  readonly look: CellLook;
}

/** A column's width, in digits of the cell's own type. */
function widthFor({ look }: SeenExhibit, { size }: CellLook, column: number): number {
  return (look.columnWidth(column) * look.standardFontSize) / size;
}

/** What doesn't fit in the room that we gave it is no fault of the sender's. */
function hasGivenRoom({ layout }: SeenExhibit, column: number, room: number): boolean {
  return room >= NEARLY * (layout.columns[column]?.width ?? 0);
}

function isFigureCut(exhibit: SeenExhibit, { column, content, look }: Seen): boolean {
  const room = widthFor(exhibit, look, column) - look.indent * INDENT_WIDTH;
  if (hasGivenRoom(exhibit, column, room)) return false;
  const shown = shownAs(look.numberFormat, content) ?? "";
  const digits = shown.replace(/\D/g, "").length;
  return room < digits + (shown.length - digits) * PUNCTUATION_WIDTH;
}

/** Its own column's, with those that it is merged across or may run on over. */
function roomForText(exhibit: SeenExhibit, { row, column, look }: Seen): number {
  const merge = exhibit.look.merges.find((area) => holdsCell(area, row, column));
  const runsOn = !merge && !look.isWrapped && RUNS_ON.includes(look.align);
  const end = runsOn ? exhibit.layout.columns.length : column + (merge?.columns ?? 1);
  let room = widthFor(exhibit, look, column) - look.indent * INDENT_WIDTH;
  for (let next = column + 1; next < end; next++) {
    if (ourValue(exhibit, row, next) !== "") return room;
    room += widthFor(exhibit, look, next);
  }
  return runsOn ? Infinity : room;
}

function isLabelCut(exhibit: SeenExhibit, seen: Seen, text: string): boolean {
  const { column, look } = seen;
  if (look.indent > DEEPEST_INDENT) return true;
  if (isList(exhibit)) return false;
  const width = widthFor(exhibit, look, column);
  if (look.isWrapped && hasGivenRoom(exhibit, column, width)) return false;
  if (look.isWrapped)
    return (
      roomForText(exhibit, seen) < Math.min(text.length * LETTER_WIDTH, NARROWEST_WRAPPED) ||
      isRowTooLow(exhibit, seen, TALLEST_ROW - 1)
    );
  if (text.length * LETTER_WIDTH <= width - look.indent * INDENT_WIDTH) return false;
  const isAsGiven = hasGivenRoom(exhibit, column, width) && ourValue(exhibit, seen.row, column + 1) !== "";
  return !isAsGiven && roomForText(exhibit, seen) < text.length * LETTER_WIDTH;
}

function isRowTooLow(exhibit: SeenExhibit, seen: Seen, height: number): boolean {
  const { content, look } = seen;
  const isWrapped = content.kind === "text" && look.isWrapped && !isList(exhibit);
  const lines = isWrapped ? linesOf(content.value, roomForText(exhibit, seen) / LETTER_WIDTH) : 1;
  const needed = ((lines - 1) * LINE_SPACING + LEAST_LINE) * look.size;
  return height < Math.min(needed, TALLEST_ROW);
}

/** Why some of the cell is cut off, in words that follow "Cell B2". `height` is its row's, if that is fixed. */
export function whyCutOff(exhibit: SeenExhibit, seen: Seen, height: number | undefined): string | undefined {
  const { content, look } = seen;
  if (height !== undefined && isRowTooLow(exhibit, seen, height))
    return "is in a row too low to show all of it";
  if (content.kind === "text")
    return isLabelCut(exhibit, seen, content.value) ? "has too little room to show all of it" : undefined;
  if (look.align === "centerContinuous") return "is centered across other columns, under their headings";
  return isFigureCut(exhibit, seen) ? "is too narrow to show its figure" : undefined;
}
