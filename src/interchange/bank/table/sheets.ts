import { valueOf } from "../../../values/cell";
import { sameIgnoringCase, shorten } from "../../../values/text";
import { UnreadableFile } from "../../../values/unreadable";
import type { Rows } from "../../table/layout";
import type { SourceSheet } from "../../table/read";
import { checkLineCount } from "../statement";
import { listOf } from "./checks";
import { bareValue, Grid, isFilled, looksLikeLine } from "./grid";

const MOST_COLUMNS = 200;

const EMPTY_ROW: Rows[number] = [];

export function rowsOf(rows: SourceSheet["rows"]): Rows {
  return Array.from(rows, (row) =>
    isFilled(row) ? Array.from(row.slice(0, MOST_COLUMNS), (cell) => bareValue(valueOf(cell))) : EMPTY_ROW,
  );
}

/** The sheets that hold anything. */
export function gridsOf(sheets: readonly SourceSheet[]): Grid[] {
  if (sheets.some(({ rows }) => rows.some((row) => row.length > MOST_COLUMNS))) {
    throw new UnreadableFile(
      `This file has more than ${MOST_COLUMNS} columns. Choose the file that the bank gave you.`,
    );
  }
  // Refused before any row is looked into. The lines themselves are counted later, without titles and totals.
  for (const { rows } of sheets) checkLineCount(rows.filter(isFilled).length / 2);
  const grids = sheets.map(({ name, rows }) => new Grid(name, rowsOf(rows)));
  return grids.filter(({ headerRow, body }) => headerRow >= 0 || body.length > 0);
}

export function hasLines({ sample }: Grid): boolean {
  return sample.some(({ cells }) => looksLikeLine(cells));
}

/** The one that the user chose, or else the first with lines on it. */
export function gridToRead(grids: readonly Grid[], chosen: string | undefined): Grid {
  const withLines = grids.filter(hasLines);
  const usual = withLines.find(({ headerRow }) => headerRow >= 0) ?? withLines[0] ?? grids[0];
  if (!usual) throw new UnreadableFile("This file is empty. Download it from the bank again.");
  if (chosen === undefined) return usual;
  const grid = grids.find(({ name }) => sameIgnoringCase(name, chosen));
  if (grid) return grid;
  throw new UnreadableFile(
    `This file has no sheet “${shorten(chosen, 60)}”. Choose among ${listOf(grids.map(({ name }) => name))}.`,
  );
}
