import type { Problem } from "../../journal/problem";
import type { SheetLayout } from "../../sheets/layout";
import { cellAddress, isDateCell, isFormula, valueOf, type Cell, type SheetCells } from "../../values/cell";
import { toSerial, type DateSystem } from "../../values/day";
import { countOf, shorten } from "../../values/text";
import { maskTins } from "../../values/tin";

/** One inserted row shifts every cell below it, and the first few tell the story. */
const MOST_CELLS_NAMED = 10;

/** Programs differ in whether they quote a plain sheet name, and in white space. */
const plainFormula = (formula: string): string => formula.replace(/'(\w+)'!/g, "$1!").replaceAll(" ", "");

function isSame(found: Cell, expected: Cell): boolean {
  if (!isFormula(expected) || !isFormula(found)) return found === expected;
  // A program that doesn't calculate saves a formula with no result, and Excel works it out on opening.
  const showsRight = found.value === expected.value || found.value === "";
  return showsRight && plainFormula(found.formula) === plainFormula(expected.formula);
}

function inWords(cell: Cell): string {
  if (isFormula(cell)) return `${shorten(cell.formula, 60)}, showing ${inWords(valueOf(cell))}`;
  if (cell === "") return "nothing";
  return typeof cell === "string" ? `“${shorten(maskTins(cell), 60)}”` : String(cell);
}

/** Compares a sheet with the cells that it should have. What stands beside or below those is a reader's own. */
export function compareCells(
  sheet: SheetCells,
  rows: SheetLayout["rows"],
  dateSystem: DateSystem,
): Problem[] {
  const problems: Problem[] = [];
  let unnamed = 0;
  rows.forEach((cells, row) => {
    cells.forEach((cell, column) => {
      const expected = isDateCell(cell) ? toSerial(cell.day, dateSystem) : cell;
      const found = sheet.rows[row]?.[column] ?? "";
      if (isSame(found, expected)) return;
      if (problems.length >= MOST_CELLS_NAMED) return void unnamed++;
      const address = cellAddress(row, column);
      const right = isDateCell(cell) ? cell.day : inWords(expected);
      const message = `Cell ${address} holds ${inWords(found)}, but the books give ${right}. Don't rely on this sheet until it is made again.`;
      problems.push({ sheet: sheet.name, row: row + 1, cell: address, message });
    });
  });
  const last = problems.at(-1);
  if (!last || unnamed === 0) return problems;
  const message = `After that, ${countOf(unnamed, "more cell differs", "more cells differ")}.`;
  return [...problems, { sheet: sheet.name, row: last.row, message }];
}
