import type { Company } from "../../books/company/model";
import { REPORTS } from "../../reports/catalog";
import { CURRENCY_LINE } from "../../reports/presentation/wording";
import { isAccountsSheet, STAMP_ROW } from "../../sheets/accounts-sheet";
import { LINES_MARK } from "../../sheets/lines-heading";
import { COLORS } from "../../sheets/look";
import type { Rgb, ShownSheet } from "../../sheets/shown";
import { CHECKPOINT_LINE } from "../../sheets/stamp-lines";
import { isFormula } from "../../values/cell";
import type { Spot } from "./findings";
import { likenessOf } from "./likeness";
import { textAt } from "./texts";

/** A heading further down than this doesn't head its sheet, nor does a stamp further up end it. It is still listed as unchecked. */
const ROWS_SEARCHED = 200;
/** How far below the company's name a report has its title, its currency and its columns' headings. */
const BLOCK = { title: 1, currency: 3, headers: 7 } as const;

const REQUEST_STARTS = ["Witness Books report", "Witness Books package"].map(likenessOf);
const LAYOUT = likenessOf("layout");
const FRAME = likenessOf("frame");
const CHECKPOINT_START = likenessOf(`${CHECKPOINT_LINE}WB`);
const ROUNDED = new RegExp(`${likenessOf("rounded")}.*`);
const LINES_STARTS = [LINES_MARK, "Witness Books lines, layout"].map(likenessOf);
const OUR_FUNCTION = /\bWB\.|_WB_/i;

const isStampLine = (likeness: string): boolean =>
  REQUEST_STARTS.some((start) => likeness.startsWith(start)) && likeness.includes(LAYOUT);

export interface Search {
  /** The workbook's sheets, which a formula may draw on. */
  readonly sheets?: readonly ShownSheet[];
  /** The cells to pass over. */
  readonly isOurs?: (spot: Spot) => boolean;
}

const hexOf = (rgb: Rgb): string => `#${rgb.map((part) => part.toString(16).padStart(2, "0")).join("")}`;

function hasOurColor(sheet: ShownSheet, { row, column }: Spot): boolean {
  const { fills = [] } = sheet.look?.()?.lookAt(row, column) ?? {};
  return fills.some((fill) => hexOf(fill) === COLORS.ink.toLowerCase());
}

function isOurTitle(likeness = ""): boolean {
  const titles = ["Package for the CPA", ...REPORTS.map(({ title }) => title)];
  return titles.some((title) => likeness.includes(likenessOf(title)));
}

/** A statement that someone built from our functions is plainly their own, whatever its heading. */
function usesOurFunctions({ rows }: ShownSheet): boolean {
  return rows.some((cells) => cells.some((cell) => isFormula(cell) && OUR_FUNCTION.test(cell.formula)));
}

/**
 * Where a sheet, or a part of it that isn't ours, presents itself as one that we made: the cell of our heading or
 * of our stamp. Undefined for what is plainly someone's own.
 */
export function imitationIn(
  sheet: ShownSheet,
  company: Company,
  { sheets = [], isOurs }: Search = {},
): Spot | undefined {
  const likenessAt = (spot: Spot): string => likenessOf(textAt(sheet, spot, sheets));

  /** Whether the company's name there has a checkpoint, our color, or our title and currency under it. */
  function headsOurBlock({ row, column }: Spot): boolean {
    const block = Array.from({ length: BLOCK.headers + 1 }, (_, down) => ({ row: row + down, column }));
    const lines = block.map(likenessAt);
    if (lines.some((line) => line.startsWith(CHECKPOINT_START))) return true;
    if (block.some((spot) => hasOurColor(sheet, spot))) return true;
    const hasCurrency =
      lines[BLOCK.currency]?.replace(ROUNDED, "") === likenessOf(CURRENCY_LINE + company.currency);
    return hasCurrency && isOurTitle(lines[BLOCK.title]) && !usesOurFunctions(sheet);
  }

  const name = likenessOf(company.name);
  for (const [row, cells] of sheet.rows.entries()) {
    const isNearTop = row < ROWS_SEARCHED;
    if (!isNearTop && row < sheet.rows.length - ROWS_SEARCHED) continue;
    for (const [column, cell] of cells.entries()) {
      const spot = { row, column };
      if (cell === "" || typeof cell === "number" || isOurs?.(spot)) continue;
      const text = likenessAt(spot);
      if (LINES_STARTS.some((start) => text.startsWith(start))) return spot;
      if (isStampLine(text) && (isNearTop || text.includes(FRAME))) return spot;
      if (isNearTop && text !== "" && text === name && headsOurBlock(spot)) return spot;
    }
  }
  const stamp = { row: STAMP_ROW, column: 0 };
  return isAccountsSheet(sheet) && !isOurs?.(stamp) ? stamp : undefined;
}
