import type { SheetLayout } from "../../sheets/layout";
import {
  cellAddress,
  isDateCell,
  isFormula,
  valueOf,
  type Cell,
  type Formula,
  type SheetCells,
} from "../../values/cell";
import { toSerial, type DateSystem } from "../../values/day";
import { shorten } from "../../values/text";
import { cited, FirstFindings, type Finding } from "./findings";

/** What the rest of the workbook means for a sheet's formulas. */
export interface Surroundings {
  /** The name that we gave the sheet which a formula names, since Excel rewrites formulas when a tab is renamed. */
  readonly ourName?: (tab: string) => string;
  /** Excel won't work the formulas out on opening. */
  readonly isManual?: boolean;
}

/** A text in quotes, a sheet's name with or without quotes, or white space. */
const FORMULA_PART = /"[^"]*"|'((?:[^']|'')+)'!|([\p{L}\p{N}_.]+)!|\s+/gu;

/** Programs differ in whether they quote a sheet's name, and in white space outside names and texts. */
function plainFormula(formula: string, ourName: (tab: string) => string = String): string {
  return formula.replace(FORMULA_PART, (part, quoted?: string, bare?: string) => {
    const tab = quoted?.replaceAll("''", "'") ?? bare;
    return tab === undefined ? part.trim() : `${JSON.stringify(ourName(tab).toLowerCase())}!`;
  });
}

export function isSameFormula(
  found: Cell | undefined,
  expected: Formula,
  { ourName }: Surroundings,
): boolean {
  if (!isFormula(found)) return false;
  if (found.formula === expected.formula && !found.formula.includes("!")) return true;
  return plainFormula(found.formula, ourName) === plainFormula(expected.formula);
}

/** A program that doesn't calculate saves a formula with no result, and Excel works it out on opening. */
function showsRight(found: Cell, expected: Formula, { isManual }: Surroundings): boolean {
  return valueOf(found) === expected.value || (isFormula(found) && found.hasNoResult === true && !isManual);
}

function inWords(cell: Cell): string {
  if (isFormula(cell)) return `${shorten(cell.formula, 60)}, showing ${inWords(valueOf(cell))}`;
  if (cell === "") return "nothing";
  return typeof cell === "string" ? cited(cell) : String(cell);
}

/** Compares a sheet with the cells that it should have: first those that were changed, then the results that follow. */
export function compareCells(
  sheet: SheetCells,
  rows: SheetLayout["rows"],
  dateSystem: DateSystem,
  surroundings: Surroundings = {},
): Finding[] {
  const [changed, results] = [new FirstFindings(sheet.name), new FirstFindings(sheet.name)];
  rows.forEach((cells, row) => {
    cells.forEach((cell, column) => {
      const expected = isDateCell(cell) ? toSerial(cell.day, dateSystem) : cell;
      const found = sheet.rows[row]?.[column] ?? "";
      if (found === expected) return;
      if (isFormula(expected) && isSameFormula(found, expected, surroundings)) {
        if (showsRight(found, expected, surroundings)) return;
        const message = `Cell ${cellAddress(row, column)} has the right formula and shows ${inWords(valueOf(found))}, but the books give ${inWords(expected.value)}.`;
        return results.add({ row, column }, message);
      }
      if (expected === "") {
        const message = `Someone added ${inWords(found)} in cell ${cellAddress(row, column)}, inside the report. Move it beside the report, or have the sheet made again.`;
        return changed.add({ row, column }, message);
      }
      const right = isDateCell(cell) ? cell.day : inWords(expected);
      const message = `Cell ${cellAddress(row, column)} holds ${inWords(found)}, but the books give ${right}. Don't rely on this sheet until it is made again.`;
      changed.add({ row, column }, message);
    });
  });
  return [...changed.list(), ...results.list().map((finding): Finding => ({ ...finding, follows: true }))];
}
