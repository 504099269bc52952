import { isFormula, valueOf, type Cell, type OutputCell } from "../../values/cell";
import { groupsByKey } from "../../values/lists";
import { shiftFormula } from "../../xlsx/shared-formula";

// A refresh writes every row afresh, and an earlier-dated entry moves all those after it. So what the user has
// typed in a column of their own must move with its line.

/** A table's rows, and the place among their cells of each column of ours, by its header. */
export interface HeadedRows<Held> {
  readonly rows: readonly (readonly Held[])[];
  readonly places: ReadonlyMap<string, number>;
}

/** From the closest match to the loosest, since a retag changes a line's words and a split its amount. */
function waysToMatch(headers: readonly string[]): (readonly string[])[] {
  return [
    headers.filter((header) => header !== "Date"),
    ["Entry", "Account", "Signed amount"],
    ["Entry", "Account"],
  ];
}

function keyOf({ rows, places }: HeadedRows<OutputCell>, row: number, headers: readonly string[]): string {
  return JSON.stringify(headers.map((header) => String(rows[row]?.[places.get(header) ?? -1])));
}

/** For each row of before whose line is still listed, its row now. */
export function rowsNow(before: HeadedRows<Cell>, now: HeadedRows<OutputCell>): Map<number, number> {
  const moves = new Map<number, number>();
  const taken = new Set<number>();
  for (const headers of waysToMatch([...before.places.keys()])) {
    const free = [...now.rows.keys()].filter((row) => !taken.has(row)).reverse();
    const byKey = groupsByKey(free, (row) => keyOf(now, row, headers));
    for (const row of before.rows.keys()) {
      const match = moves.has(row) ? undefined : byKey.get(keyOf(before, row, headers))?.pop();
      if (match === undefined) continue;
      moves.set(row, match);
      taken.add(match);
    }
  }
  return moves;
}

function movedDown(cell: Cell, rows: number): Cell {
  return isFormula(cell) ? { formula: shiftFormula(cell.formula, rows, 0), value: valueOf(cell) } : cell;
}

/** A formula in every row belongs to its row and not to a line, as a running total does. */
export const isCalculated = (cells: readonly Cell[]): boolean => cells.every(isFormula);

/** What a calculated column has in the rows that the table gains. */
export function filledDown(cells: readonly Cell[], count: number): Cell[] {
  const last = cells.at(-1) ?? "";
  return Array.from({ length: Math.max(count, 0) }, (_, index) => movedDown(last, index + 1));
}

/** A typed column's cells, each beside its line. `lost` counts those whose line has left the table. */
export function carried(
  cells: readonly Cell[],
  moves: ReadonlyMap<number, number>,
  rows: number,
): { readonly cells: Cell[]; readonly lost: number } {
  const moved = Array<Cell>(rows).fill("");
  let lost = 0;
  for (const [row, cell] of cells.entries()) {
    const rowNow = moves.get(row);
    if (rowNow !== undefined) moved[rowNow] = movedDown(cell, rowNow - row);
    else if (cell !== "") lost += 1;
  }
  return { cells: moved, lost };
}
