import type { Books } from "../books/books";
import { findDimension } from "../books/dimensions/lookup";
import { valueOf, type Cell } from "../values/cell";
import { sameIgnoringCase } from "../values/text";
import type { ColumnLayout } from "./layout";

// Drafts and Bank rules have a column for each dimension, to the right of their own.

export const DIMENSION_COLUMN: ColumnLayout = { width: 16, style: { align: "left" } };

/** A column that isn't one of the sheet's own: a dimension's, or the user's. */
export interface OtherColumn {
  readonly column: number;
  readonly heading: string;
}

export interface HeadedGrid {
  readonly firstRow: number;
  /** As far as the last column that holds anything, with or without a heading. */
  readonly others: readonly OtherColumn[];
}

export function otherColumns(header: readonly Cell[], own: readonly number[]): OtherColumn[] {
  return header
    .map((cell, column) => ({ column, heading: String(valueOf(cell)).trim() }))
    .filter(({ column }) => !own.includes(column));
}

const MARKED = /^(.+?)\s*\(dimension\)$/i;

/** The name alone, unless the sheet has a heading of its own like it, as Kind is, or the books lack the dimension. */
export function headingOf(books: Books, name: string, ownHeadings: readonly string[]): string {
  const isPlain = books.dimensions.has(name) && !ownHeadings.some((own) => sameIgnoringCase(own, name));
  return isPlain ? name : `${name} (dimension)`;
}

export function dimensionHeadings(books: Books, ownHeadings: readonly string[]): string[] {
  return [...books.dimensions.keys()].map((name) => headingOf(books, name, ownHeadings));
}

/** The dimension that a heading names, in any letter case or by a former name. A marked one needn't exist. */
export function dimensionUnder(books: Books, heading: string): string | undefined {
  const marked = MARKED.exec(heading)?.[1];
  return (findDimension(books, heading) ?? findDimension(books, marked ?? ""))?.name ?? marked;
}

export function columnsOf(books: Books, { others }: HeadedGrid, name?: string): OtherColumn[] {
  return others.filter(({ heading }) => {
    const named = dimensionUnder(books, heading);
    return named !== undefined && sameIgnoringCase(named, name ?? named);
  });
}

/** The headings to write, from the first free column on, so that each of the dimensions has a column. */
export function headingsToAdd(
  books: Books,
  grid: HeadedGrid,
  names: Iterable<string>,
  { ownHeadings, freeColumn }: { ownHeadings: readonly string[]; freeColumn: number },
): OtherColumn[] {
  return [...new Set(Array.from(names, (name) => findDimension(books, name)?.name ?? name))]
    .filter((name) => columnsOf(books, grid, name).length === 0)
    .map((name, index) => ({ column: freeColumn + index, heading: headingOf(books, name, ownHeadings) }));
}

/** The new headings of the columns whose dimension has been renamed. */
export function headingsToRename(
  books: Books,
  grid: HeadedGrid,
  ownHeadings: readonly string[],
): OtherColumn[] {
  return grid.others.flatMap(({ column, heading }) => {
    const name = dimensionUnder(books, heading);
    const today = name === undefined ? heading : headingOf(books, name, ownHeadings);
    return sameIgnoringCase(today, heading) ? [] : [{ column, heading: today }];
  });
}
