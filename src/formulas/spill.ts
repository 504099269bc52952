import type { Value } from "../values/cell";
import { countOf } from "../values/text";
import { badArgument, gridOf } from "./arguments";

/** As many as a whole column. */
const MOST_CELLS = 1_048_576;

/** An argument that may be a range, with each of its cells read. */
export interface Spread<Cell> {
  readonly name: string;
  readonly cells: readonly (readonly Cell[])[];
}

interface Size {
  readonly rows: number;
  readonly columns: number;
}

export function spreadOf<Cell>(given: unknown, name: string, read: (value: Value) => Cell): Spread<Cell> {
  return { name, cells: gridOf(given, name).map((row) => row.map(read)) };
}

const sizeOf = ({ cells }: Spread<unknown>): Size => ({ rows: cells.length, columns: cells[0]?.length ?? 1 });

export function isRange(spread: Spread<unknown>): boolean {
  const { rows, columns } = sizeOf(spread);
  return rows * columns > 1;
}

/** A single row or column repeats to fit the others, as it does in Excel's own functions. */
export function cellAt<Cell>({ cells }: Spread<Cell>, row: number, column: number): Cell | undefined {
  const across = cells[cells.length === 1 ? 0 : row];
  return across?.[across.length === 1 ? 0 : column];
}

function lengthOf(spreads: readonly Spread<unknown>[], direction: keyof Size): number {
  const lengths = spreads.map((spread) => ({ name: spread.name, length: sizeOf(spread)[direction] }));
  const [first, ...others] = lengths.filter(({ length }) => length > 1);
  const misfit = others.find(({ length }) => length !== first?.length);
  if (!first || !misfit) return first?.length ?? 1;
  throw badArgument(
    `“${first.name}” has ${first.length} ${direction} and “${misfit.name}” has ${misfit.length}. Give them as many each, or put one down a column and the other across a row.`,
  );
}

/** A result for each cell of the grid that the arguments span together. */
export function spill<Cell>(
  spreads: readonly Spread<unknown>[],
  resultAt: (row: number, column: number) => Cell,
): Cell[][] {
  const [rows, columns] = [lengthOf(spreads, "rows"), lengthOf(spreads, "columns")];
  if (rows * columns > MOST_CELLS) {
    const size = `${countOf(rows, "row")} by ${countOf(columns, "column")}`;
    throw badArgument(
      `That is a grid of ${size}, which is too large. Choose only the cells that are filled in.`,
    );
  }
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => resultAt(row, column)),
  );
}
