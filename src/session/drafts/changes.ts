import type { Books } from "../../books/books";
import type { Block } from "../../excel/workbook";
import { columnsOf } from "../../sheets/dimension-columns";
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
import { tagCells } from "../typed-tags";
import type { Draft } from "./check";

/** The sheet as it was last read, from which the cells to write are worked out. */
export interface Reading {
  readonly books: Books;
  readonly sheetId: string;
  readonly grid: DraftsGrid;
  readonly cells: readonly (readonly Cell[])[];
  readonly drafts: readonly Draft[];
}

const fieldsOn = ({ columns }: DraftsGrid): DraftField[] =>
  DRAFT_FIELDS.filter((field) => columns[field] >= 0);

/** The columns that hold a part of an entry, and are emptied when it is posted. */
export function entryColumns({ books, grid }: Reading): number[] {
  const tagged = columnsOf(books, grid).map(({ column }) => column);
  return [...fieldsOn(grid).map((field) => grid.columns[field]), ...tagged];
}

/** Below all that was typed, a note on its own too, with an empty row between. */
export function firstFreeRow({ books, grid, cells }: Reading): number {
  const typed = (grid.hasStatusColumn ? NEEDED_FIELDS : fieldsOn(grid)).filter((field) => field !== "key");
  const tagged = columnsOf(books, grid).map(({ column }) => column);
  const columns = [...typed.map((field) => grid.columns[field]), ...tagged];
  const last = cells.findLastIndex((row) => columns.some((column) => String(valueOf(row[column])).trim()));
  return last < grid.firstRow ? grid.firstRow : last + 2;
}

/** On a sheet that has lost its column for notes, a note goes to the right of the others. */
export function changesFor({ books, grid, cells }: Reading, row: number, added: NewDraftRow): CellChange[] {
  const own = fieldsOn(grid).map((field) => ({
    row,
    column: grid.columns[field],
    cell: added[field] ?? "",
  }));
  const changes = [...own, ...tagCells(books, grid, row, added.dimensions)];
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
