import type { Books } from "../books/books";
import { checkDimensions } from "../books/dimensions/checks";
import { findDimension, findValue } from "../books/dimensions/lookup";
import type { Dimension, Dimensions } from "../books/dimensions/model";
import type { Workbook } from "../excel/workbook";
import {
  columnsOf,
  DIMENSION_COLUMN,
  dimensionUnder,
  headingsToAdd,
  headingsToRename,
  type HeadedGrid,
  type OtherColumn,
} from "../sheets/dimension-columns";
import { HEADER } from "../sheets/look";
import { columnName, valueOf, type Cell, type Value } from "../values/cell";
import { cleanText, shorten } from "../values/text";
import { maskTins } from "../values/tin";
import type { CellChange } from "./blocks";

/** Something typed outside a sheet's own columns. */
export interface OtherCell extends OtherColumn {
  readonly value: Value;
}

export function otherCellsOf(cells: readonly Cell[], { others }: HeadedGrid): OtherCell[] {
  return others
    .map((other) => ({ ...other, value: valueOf(cells[other.column]) }))
    .filter(({ value }) => String(value).trim() !== "");
}

export interface CellRemark {
  readonly column: number;
  readonly message: string;
}

export interface TypedTags {
  readonly dimensions?: Dimensions;
  /** Cells under a dimension that can't be read. */
  readonly faults: readonly CellRemark[];
  /** Cells that look meant as tags, in a column that is no dimension's. */
  readonly strays: readonly CellRemark[];
}

/** Excel turns a typed 010 into the number 10. */
function valueIn(dimension: Dimension, typed: Value): string | undefined {
  const exact = findValue(dimension, cleanText(String(typed)).trim());
  if (exact !== undefined || typeof typed !== "number") return exact;
  const [only, other] = dimension.values.filter((value) => Number(value) === typed);
  return other === undefined ? only : undefined;
}

const USUAL_NAMES = /^(class(es)?|(location|department|division|fund|client|store|tag)s?|tracking.*)$/i;

function strayRemark(books: Books, { column, heading, value }: OtherCell): CellRemark[] {
  const owner =
    typeof value === "string" && books.dimensions.find((each) => valueIn(each, value) !== undefined);
  if (!owner && !USUAL_NAMES.test(heading)) return [];
  const place = heading === "" ? `in column ${columnName(column)}` : `under “${shorten(heading, 40)}”`;
  const advice = owner
    ? `If it is a ${owner.name}, move it under that heading.`
    : `To record it, add ${heading} under Dimensions. If it is only a note, give its column another heading.`;
  const message = `“${shorten(String(value), 40)}” ${place} is left out, since that is no dimension's column. ${advice}`;
  return [{ column, message: maskTins(message) }];
}

/** A row's tags, in the books' own spelling. */
export function readTags(books: Books, cells: readonly OtherCell[]): TypedTags {
  const tags = new Map<string, string>();
  const [faults, strays]: [CellRemark[], CellRemark[]] = [[], []];
  for (const cell of cells) {
    const name = dimensionUnder(books, cell.heading);
    if (name === undefined) {
      strays.push(...strayRemark(books, cell));
      continue;
    }
    const dimension = findDimension(books, name);
    const value = (dimension && valueIn(dimension, cell.value)) ?? String(cell.value).trim();
    const earlier = tags.get(name) ?? value;
    const fault =
      earlier === value
        ? checkDimensions(books, { [name]: value }, "")[0]?.message
        : `Two columns give ${name}, as “${earlier}” and “${value}”. Clear one of them.`;
    if (fault === undefined) tags.set(name, value);
    else faults.push({ column: cell.column, message: maskTins(fault) });
  }
  return { dimensions: tags.size > 0 ? Object.fromEntries(tags) : undefined, faults, strays };
}

/** The row's cells under the dimensions' headings. Those without a tag are emptied. */
export function tagCells(books: Books, grid: HeadedGrid, row: number, tags: Dimensions = {}): CellChange[] {
  const filled = new Map(
    Object.entries(tags).map(([name, value]) => {
      const [first] = columnsOf(books, grid, findDimension(books, name)?.name ?? name);
      return [first?.column, value];
    }),
  );
  return columnsOf(books, grid).map(({ column }) => ({ row, column, cell: filled.get(column) ?? "" }));
}

interface TypedSheet {
  readonly sheetId: string;
  readonly grid: HeadedGrid;
  readonly ownHeadings: readonly string[];
  /** How many columns hold anything. */
  readonly width: number;
}

/** Gives the dimensions a column each, and renames those that are out of date. */
export async function writeDimensionHeadings(
  workbook: Workbook,
  books: Books,
  { sheetId, grid, ownHeadings, width }: TypedSheet,
  names: Iterable<string>,
): Promise<void> {
  const added = headingsToAdd(books, grid, names, { ownHeadings, freeColumn: width });
  const headings = [...headingsToRename(books, grid, ownHeadings), ...added];
  if (headings.length === 0) return;
  const row = grid.firstRow - 1;
  await workbook.write(headings.map(({ column, heading }) => ({ sheetId, row, column, cells: [[heading]] })));
  if (added.length === 0) return;
  const area = { row, column: width, rows: 1, columns: added.length };
  await workbook.styleColumns(sheetId, DIMENSION_COLUMN, { area, style: HEADER });
}
