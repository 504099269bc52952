import type { Block } from "../../excel/workbook";
import {
  DRAFT_FIELDS,
  NEEDED_FIELDS,
  withoutStatuses,
  type DraftField,
  type DraftsGrid,
  type NewDraftRow,
} from "../../sheets/drafts-sheet";
import { valueOf, type Cell } from "../../values/cell";
import { blocksOf, type CellChange } from "../blocks";
import type { Draft } from "./check";
import { textOf } from "./read";

/** The sheet as it was last read, from which the cells to write are worked out. */
export interface Reading {
  readonly sheetId: string;
  readonly grid: DraftsGrid;
  readonly cells: readonly (readonly Cell[])[];
  readonly drafts: readonly Draft[];
}

export const fieldsOn = ({ columns }: DraftsGrid): DraftField[] =>
  DRAFT_FIELDS.filter((field) => columns[field] >= 0);

/** Below all that was typed, a note on its own too, with an empty row between. */
export function firstFreeRow({ grid, cells }: Reading): number {
  const typed = (grid.hasStatusColumn ? NEEDED_FIELDS : fieldsOn(grid)).filter((field) => field !== "key");
  const last = cells.findLastIndex((row) => typed.some((field) => textOf(valueOf(row[grid.columns[field]]))));
  return last < grid.firstRow ? grid.firstRow : last + 2;
}

/** On a sheet that has lost its column for notes, a note goes to the right of the others. */
export function changesFor({ grid, cells }: Reading, row: number, added: NewDraftRow): CellChange[] {
  const changes = fieldsOn(grid).map((field) => ({
    row,
    column: grid.columns[field],
    cell: added[field] ?? "",
  }));
  if (grid.columns.note >= 0 || !added.note) return changes;
  return [...changes, { row, column: cells[0]?.length ?? 0, cell: added.note }];
}

export function statusRemovals({ grid, cells }: Reading): CellChange[] {
  if (!grid.hasStatusColumn) return [];
  return withoutStatuses(cells, grid).flatMap((line, row) =>
    line.flatMap((cell, column) => (cell === cells[row]?.[column] ? [] : [{ row, column, cell }])),
  );
}

/** From the bottom up, so that the words by which the old sheet is known are the last to go if Excel fails. */
export function statusBlocks(reading: Reading): Block[] {
  return blocksOf(reading.sheetId, statusRemovals(reading)).toReversed();
}
