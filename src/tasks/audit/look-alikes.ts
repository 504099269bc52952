import type { Company } from "../../books/company/model";
import { isAccountsSheet, STAMP_ROW } from "../../sheets/accounts-sheet";
import { COLORS } from "../../sheets/look";
import { CHECKPOINT_LINE } from "../../sheets/report-stamp";
import type { ShownSheet } from "../../sheets/shown";
import { isFormula, valueOf } from "../../values/cell";
import type { Spot } from "./findings";
import { likenessOf } from "./likeness";

/** A heading further down than this doesn't head its sheet. The sheet is still listed as unchecked. */
const ROWS_SEARCHED = 200;
/** How far below the company's name a title block has its currency, its request and its checkpoint. */
export const BLOCK = { currency: 3, request: 4, checkpoint: 5, headers: 7 } as const;

const REQUEST_STARTS = ["Witness Books report", "Witness Books package"].map(likenessOf);
const LAYOUT = likenessOf("layout");
const CHECKPOINT_START = likenessOf(`${CHECKPOINT_LINE}WB`);
const OUR_FUNCTION = /\bWB\.|_WB_/i;

function likenessAt({ rows }: ShownSheet, row: number, column: number): string {
  const value = valueOf(rows[row]?.[column]);
  return typeof value === "string" && value !== "" ? likenessOf(value) : "";
}

/** Whether the company's name heads a band of headings in our own color. */
function hasOurColors(sheet: ShownSheet, { row, column }: Spot): boolean {
  const look = sheet.look?.();
  const below = Array.from({ length: BLOCK.headers }, (_, down) => row + down + 1);
  const hexOf = (rgb: readonly number[]): string =>
    `#${rgb.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
  return below.some((at) =>
    look?.lookAt(at, column).fills.some((fill) => hexOf(fill) === COLORS.ink.toLowerCase()),
  );
}

/** A statement that someone built from our functions is plainly their own, whatever its heading. */
function usesOurFunctions({ rows }: ShownSheet): boolean {
  return rows.some((cells) => cells.some((cell) => isFormula(cell) && OUR_FUNCTION.test(cell.formula)));
}

function headsOurBlock(sheet: ShownSheet, spot: Spot, { currency }: Company): boolean {
  const below = Array.from({ length: BLOCK.headers }, (_, down) =>
    likenessAt(sheet, spot.row + down + 1, spot.column),
  );
  if (below.some((line) => line.startsWith(CHECKPOINT_START)) || hasOurColors(sheet, spot)) return true;
  return below[BLOCK.currency - 1] === likenessOf(`Amounts in ${currency}`) && !usesOurFunctions(sheet);
}

/**
 * Where a sheet, or a part of it that isn't ours, presents itself as one that we made: the cell of the stamp that
 * it bears, or that it should. Undefined for what is plainly someone's own.
 */
export function imitationIn(
  sheet: ShownSheet,
  company: Company,
  isOurs: (spot: Spot) => boolean = () => false,
): Spot | undefined {
  const name = likenessOf(company.name);
  for (const [row, cells] of sheet.rows.slice(0, ROWS_SEARCHED).entries()) {
    for (let column = 0; column < cells.length; column++) {
      const text = isOurs({ row, column }) ? "" : likenessAt(sheet, row, column);
      if (text === "") continue;
      if (REQUEST_STARTS.some((start) => text.startsWith(start)) && text.includes(LAYOUT))
        return { row, column };
      if (text === name && headsOurBlock(sheet, { row, column }, company))
        return { row: row + BLOCK.request, column };
    }
  }
  const stamp = { row: STAMP_ROW, column: 0 };
  return isAccountsSheet(sheet) && !isOurs(stamp) ? stamp : undefined;
}
