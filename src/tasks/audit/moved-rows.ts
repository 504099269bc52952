import type { SheetLayout } from "../../sheets/layout";
import { isDateCell, valueOf, type SheetCells } from "../../values/cell";
import { countOf } from "../../values/text";
import { cited, findingAt, type Finding } from "./findings";

const MOST_ROWS_MOVED = 20;
/** With fewer labels after the place, a shift would be a guess. */
const LEAST_LABELS = 2;

/** Rows that were inserted or deleted shift every cell below them, which says less than naming the place once. */
export function movedRows(sheet: SheetCells, rows: SheetLayout["rows"]): Finding | undefined {
  const found = (row: number): unknown => valueOf(sheet.rows[row]?.[0]);
  const labels = rows.map(([label]) => (isDateCell(label) ? undefined : valueOf(label)));
  const first = labels.findIndex((label, row) => label !== undefined && label !== found(row));
  if (first < 0) return undefined;

  /** Whether our labels from that row on all stand so many rows further down. */
  function standLower(from: number, shift: number): boolean {
    const rest = labels.slice(from);
    const isInPlace = (label: unknown, at: number): boolean =>
      label === undefined || label === found(from + at + shift);
    return rest.filter(Boolean).length >= LEAST_LABELS && rest.every(isInPlace);
  }

  const spot = { row: first, column: 0 };
  const advice = "so the rest of the sheet wasn't checked. Undo that, or have the sheet made again.";
  for (let count = 1; count <= MOST_ROWS_MOVED; count++) {
    const some = countOf(count, "row was", "rows were");
    if (standLower(first, count)) return findingAt(sheet.name, spot, `${some} inserted here, ${advice}`);
    if (standLower(first + count, -count))
      return findingAt(
        sheet.name,
        spot,
        `${some} deleted here, with ${cited(String(labels[first]))}, ${advice}`,
      );
  }
  return undefined;
}
