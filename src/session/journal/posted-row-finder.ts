import { columnOf, type Row } from "../../journal/row";
import type { Cell } from "../../values/cell";

export type PostedRowFinder = (cells: readonly Cell[]) => Row | undefined;

/** Knows a posted row, whatever else was done to it, by its Hash or else by its Seq and when it was recorded. */
export function postedRowFinder(rows: readonly Row[]): PostedRowFinder {
  const byHash = new Map<Cell | undefined, Row>(rows.map((row) => [row.hash, row]));
  return (cells) => {
    const numbered = rows[Number(cells[columnOf("seq")]) - 1];
    const recorded = cells[columnOf("recorded")] ?? "";
    const isCleared = recorded === "" && cells[columnOf("entry")] === numbered?.entry;
    const bySeq = recorded === numbered?.recorded || isCleared ? numbered : undefined;
    return byHash.get(cells[columnOf("hash")]) ?? bySeq;
  };
}
