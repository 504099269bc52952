import { FIXED_COLUMNS } from "../../../reports/lines/lines";
import type { SheetLayout } from "../../../sheets/layout";
import { LINES_ROWS } from "../../../sheets/lines-heading";
import type { Overlay, ShownSheet } from "../../../sheets/shown";
import { holdsCell } from "../../../values/area";
import { valueOf, type Cell, type OutputCell } from "../../../values/cell";
import type { DateSystem } from "../../../values/day";
import type { Work } from "../../../values/progress";
import { countOf, sameIgnoringCase } from "../../../values/text";
import { addressAt, cited, findingAt, FirstFindings, type Finding, type Spot } from "../findings";
import { likenessOf } from "../likeness";
import { isTotalsRow, LineMatcher, ROWS_A_STEP } from "./match-rows";

type Rows = SheetLayout["rows"];

export const REFRESH = "Refresh it under Lines for PivotTables.";

/** Naming the changed cell of a row costs a search, and only the first few are reported. */
const MOST_TRACED = 1_000;

/** Where the sheet has the headers: their row, and the column of each of ours, in our order. */
export interface Headers {
  readonly row: number;
  readonly columns: readonly number[];
}

/** A row's cells in our columns, and the line that belongs in them. */
export interface PlacedLine {
  readonly expected: Rows[number];
  readonly found: readonly Cell[];
}

export interface Arranged {
  /** By the row where the user's sort has put each. */
  readonly lines: ReadonlyMap<number, PlacedLine>;
  readonly problems: readonly Finding[];
}

const AMOUNTS = FIXED_COLUMNS.flatMap(({ header, holds }) => (holds === "money" ? likenessOf(header) : []));

/** "Debit " does, and "Debit (€)" or "Debit %" doesn't. */
function passesForAmounts(cell: Cell): boolean {
  const header = String(valueOf(cell));
  return !/[\p{P}\p{S}]/u.test(header) && AMOUNTS.includes(likenessOf(header));
}

/** The first row under the stamp that has most of the headers must have them all, in any order. */
export function findHeaders(sheet: ShownSheet, stamp: Spot, headers: readonly string[]): Headers | Finding {
  const columnsIn = (cells: readonly Cell[]): number[] =>
    headers.map((header) =>
      cells.findIndex((cell) => typeof cell === "string" && sameIgnoringCase(cell, header)),
    );
  const hasMost = (cells: readonly Cell[] = []): boolean =>
    columnsIn(cells).filter((column) => column >= 0).length > headers.length / 2;
  const row = sheet.rows.findIndex((cells, at) => at > stamp.row && hasMost(cells));
  if (row < 0)
    return findingAt(
      sheet.name,
      stamp,
      `Its table has no headers, so its lines can't be checked. ${REFRESH}`,
    );
  const columns = columnsIn(sheet.rows[row] ?? []);
  const twin =
    sheet.rows[row]?.findIndex((cell, column) => !columns.includes(column) && passesForAmounts(cell)) ?? -1;
  if (twin >= 0) {
    const message = `The column under cell ${addressAt({ row, column: twin })} isn't from the books, and passes for one that is. Give it another header.`;
    return findingAt(sheet.name, { row, column: twin }, message);
  }
  const missing = headers[columns.indexOf(-1)];
  if (missing === undefined) return { row, columns };
  const message = `Its column ${cited(missing)} was renamed or deleted, so its lines can't be checked. ${REFRESH} You may hide a column that you don't need.`;
  return findingAt(sheet.name, { row, column: 0 }, message);
}

const holdsText = (header: OutputCell | undefined): boolean =>
  (FIXED_COLUMNS.find((fixed) => fixed.header === header)?.holds ?? "text") === "text";

export const isTable = ({ kind }: Overlay): boolean => kind === "table" || kind === "styledTable";

/** The row after the last of the Excel Table that the cell is in. Undefined if there is none, or only cells are known. */
function endOfTable(sheet: ShownSheet, { row, column }: Spot): number | undefined {
  const tables = sheet.look?.()?.overlays.filter(isTable);
  const table = tables?.find(({ area }) => holdsCell(area, row, column));
  return table && table.area.row + table.area.rows;
}

/** Sets each row under the headers against the lines. What stands under the table, past an empty row, is the user's. */
export function* arrangeLines(
  sheet: ShownSheet,
  headers: Headers,
  made: Rows,
  dateSystem: DateSystem,
): Work<Arranged> {
  const label = `Checking ${sheet.name}`;
  const matcher = new LineMatcher(dateSystem);
  yield* matcher.expect(made.slice(LINES_ROWS.headers + 1), label);
  const isText = made[LINES_ROWS.headers]?.map(holdsText) ?? [];
  // Excel offers to convert a code such as 4000 to a number, which changes nothing that it says.
  const cellsIn = (row: number): Cell[] =>
    headers.columns.map((column, at) => {
      const cell = sheet.rows[row]?.[column] ?? "";
      return isText[at] && typeof cell === "number" ? String(cell) : cell;
    });

  const lines = new Map<number, PlacedLine>();
  const strays: number[] = [];
  let lastLine = headers.row;
  for (let row = headers.row + 1; row < sheet.rows.length; row++) {
    if (row % ROWS_A_STEP === 0) yield { label, done: row, total: sheet.rows.length };
    const found = cellsIn(row);
    const expected = matcher.claim(found);
    if (expected) {
      lines.set(row, { expected, found });
      lastLine = row;
    } else if (found.some((cell) => cell !== "")) {
      strays.push(row);
    }
  }

  const corner = { row: headers.row, column: Math.min(...headers.columns) };
  const problems = new FirstFindings(sheet.name);
  let end = endOfTable(sheet, corner) ?? lastLine + 1;
  if (end <= lastLine) {
    const message = `Its table stops short of its last line, so a PivotTable misses some. Choose Table Design > Resize Table, and take in row ${lastLine + 1}.`;
    problems.add({ ...corner, row: end }, message);
    end = lastLine + 1;
  }
  for (const [index, row] of strays.entries()) {
    if (row > end) break;
    end = Math.max(end, row + 1);
    const found = cellsIn(row);
    if (row > lastLine && isTotalsRow(found)) continue;
    const expected = index < MOST_TRACED ? matcher.claimNearest(found) : undefined;
    const message = `Row ${row + 1} is no line of the books, and a PivotTable would count it. ${REFRESH}`;
    if (expected) lines.set(row, { expected, found });
    else problems.add({ ...corner, row }, message);
  }
  const missing = matcher.countLeft();
  if (missing > 0) {
    const message = `It lacks ${countOf(missing, "line")} of the books, so its totals are wrong. ${REFRESH} To leave lines out, filter it.`;
    problems.add(corner, message);
  }
  return { lines, problems: problems.list() };
}
