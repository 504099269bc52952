import type { ColumnLayout } from "../../../sheets/layout";
import { LINES_ROWS, linesHeadingOf } from "../../../sheets/lines-heading";
import { linesWarning, PARTLY_REFRESHED } from "../../../sheets/lines-sheet";
import type { SheetLook, ShownSheet } from "../../../sheets/shown";
import { ownTabsOf, STALE_WARNING } from "../../../sheets/stale-warning";
import { cellAddress, valueOf, type Cell, type OutputCell } from "../../../values/cell";
import type { Progress, Work } from "../../../values/progress";
import { countOf } from "../../../values/text";
import { compareCells, isSameFormula } from "../compare-cells";
import type { Delivery } from "../delivery";
import { addressAt, cited, findingAt, type Addition, type Finding, type Spot } from "../findings";
import { imitationIn } from "../look-alikes";
import { auditLook } from "../looks/audit";
import { LOWEST, NARROWEST } from "../looks/cells";
import type { OthersWork } from "../looks/others-work";
import type { Remade } from "../remake";
import { arrangeLines, findHeaders, isTable, REFRESH, type Headers, type PlacedLine } from "./arrange";
import { ROWS_A_STEP } from "./match-rows";

// A Lines sheet is there to be sorted, filtered and added to. So its lines are checked wherever they have got
// to, and what the user has added or hidden is told to the reader, but is no fault.

/** Our cells alone, in their places on the sheet: what belongs in each, and what it holds. */
class OurCells {
  readonly expected: OutputCell[][];
  readonly found: Cell[][];

  constructor({ rows }: ShownSheet) {
    this.expected = Array.from(rows, () => []);
    this.found = Array.from(rows, () => []);
  }

  put({ row, column }: Spot, expected: OutputCell, found: Cell): void {
    const [belonging, holding] = [this.expected[row], this.found[row]];
    if (belonging && holding) [belonging[column], holding[column]] = [expected, found];
  }

  putLine(row: number, { columns }: Headers, { expected, found }: PlacedLine): void {
    columns.forEach((column, at) => this.put({ row, column }, expected[at] ?? "", found[at] ?? ""));
  }

  readonly has = ({ row, column }: Spot): boolean => this.expected[row]?.[column] !== undefined;
}

function putHeading(ours: OurCells, sheet: ShownSheet, top: Spot, remade: Remade, delivery: Delivery): void {
  const warning = linesWarning(remade.tip.checkpoint, ownTabsOf(delivery.sheets));
  for (const [down, [made = ""]] of remade.sheet.rows.slice(0, LINES_ROWS.headers).entries()) {
    const spot = { row: top.row + down, column: top.column };
    const found = sheet.rows[spot.row]?.[spot.column] ?? "";
    const value = valueOf(found);
    const isWarning = isSameFormula(found, warning, {}) && (value === "" || value === STALE_WARNING);
    if (down !== LINES_ROWS.warning) ours.put(spot, made, found);
    else if (isWarning) ours.put(spot, { ...warning, value }, found);
  }
}

function othersCells(sheet: ShownSheet, ours: OurCells, headers: Headers): Addition[] {
  const ownColumns = new Map<number, Addition>();
  const cells: string[] = [];
  sheet.rows.forEach((line, row) => {
    line.forEach((cell, column) => {
      if (cell === "" || ours.has({ row, column }) || ownColumns.has(column)) return;
      if (row !== headers.row) return void cells.push(cellAddress(row, column));
      const what = `a column ${cited(String(valueOf(cell)))} that isn't from the books`;
      ownColumns.set(column, { sheet: sheet.name, cells: [cellAddress(row, column)], what });
    });
  });
  const others = cells.length > 0 ? [{ sheet: sheet.name, cells, what: "totals or other cells" }] : [];
  return [...ownColumns.values(), ...others];
}

const isRowHidden = (row: number, look?: SheetLook): boolean => (look?.rowHeight(row) ?? LOWEST) < LOWEST;
const isColumnHidden = (column: number, look?: SheetLook): boolean =>
  (look?.columnWidth(column) ?? NARROWEST) < NARROWEST;

/** The rows, with "" for each cell that is out of sight. */
function inSight<Held>(rows: readonly Held[][], look?: SheetLook): (Held | "")[][] {
  return rows.map((cells, row) =>
    isRowHidden(row, look)
      ? []
      : Array.from(cells, (cell, column) => (isColumnHidden(column, look) ? "" : (cell ?? ""))),
  );
}

function hiddenParts({ name }: ShownSheet, ours: OurCells, headers: Headers, look?: SheetLook): Addition[] {
  const rows = ours.expected.filter((cells, row) => cells.length > 0 && isRowHidden(row, look));
  const columns = headers.columns.filter((column) => isColumnHidden(column, look));
  const hidden = [
    rows.length > 0 && `a filter or the like that hides ${countOf(rows.length, "row")}`,
    columns.length > 0 && countOf(columns.length, "hidden column"),
  ];
  return hidden.flatMap((what) => (what ? { sheet: name, what } : []));
}

/** Whether those of our cells that are in sight can be read for what they hold. */
function* auditWhatShows(
  sheet: ShownSheet,
  ours: OurCells,
  headers: Headers,
  { sheet: made, tip: { books } }: Remade,
  { sheets, dateSystem }: Delivery,
): Work<OthersWork> {
  const look = sheet.look?.();
  const columns = Array.from(
    { length: Math.max(...headers.columns) + 1 },
    (_, column): ColumnLayout => made.columns[headers.columns.indexOf(column)] ?? { width: 0 },
  );
  const layout = { columns, rows: inSight(ours.expected, look), styles: [], filter: true };
  // The table is our own, and its style can only hide cells, which the user may do here anyway.
  const unstyled = look && { ...look, overlays: look.overlays.filter((overlay) => !isTable(overlay)) };
  const shown = { ...sheet, rows: inSight(ours.found, look), look: sheet.look && (() => unstyled) };
  const { company, chart } = books;
  const seen = yield* auditLook({
    sheet: shown,
    sheets,
    layout,
    company,
    chart,
    dateSystem,
    totals: [],
    isInPackage: false,
    isOnScreenOnly: true,
  });
  return {
    problems: seen.problems,
    additions: [...hiddenParts(sheet, ours, headers, look), ...seen.additions],
  };
}

const failing = (...problems: Finding[]): OthersWork => ({ problems, additions: [] });

/** Checks that a Lines sheet has each line of the books at its checkpoint once, and no other. */
export function* auditLinesSheet(sheet: ShownSheet, remade: Remade, delivery: Delivery): Work<OthersWork> {
  const top = linesHeadingOf(sheet) ?? { row: 0, column: 0 };
  const warning = { row: top.row + LINES_ROWS.warning, column: top.column };
  if (sheet.rows[warning.row]?.[warning.column] === PARTLY_REFRESHED)
    return failing(findingAt(sheet.name, warning, `Its last refresh didn't finish. ${REFRESH}`));
  const names = remade.sheet.rows[LINES_ROWS.headers]?.map(String) ?? [];
  const headers = findHeaders(sheet, { ...top, row: top.row + LINES_ROWS.stamp }, names);
  if ("message" in headers) return failing(headers);

  const { lines, problems } = yield* arrangeLines(sheet, headers, remade.sheet.rows, delivery.dateSystem);
  const ours = new OurCells(sheet);
  putHeading(ours, sheet, top, remade, delivery);
  ours.putLine(headers.row, headers, { expected: names, found: names });
  const progressAt = (done: number): Progress => ({
    label: `Checking ${sheet.name}`,
    done,
    total: sheet.rows.length,
  });
  for (const [row, line] of lines) {
    if (row % ROWS_A_STEP === 0) yield progressAt(row);
    ours.putLine(row, headers, line);
  }
  const changed = compareCells({ ...sheet, rows: ours.found }, ours.expected, delivery.dateSystem);
  if (changed.length + problems.length > 0) return failing(...changed, ...problems);

  yield progressAt(sheet.rows.length);
  const copy = imitationIn(sheet, remade.tip.books.company, { sheets: delivery.sheets, isOurs: ours.has });
  if (copy) {
    const message = `Around cell ${addressAt(copy)} stands what looks like a report of ours, and isn't checked. Delete it.`;
    return failing(findingAt(sheet.name, copy, message));
  }
  const others = othersCells(sheet, ours, headers);
  yield progressAt(sheet.rows.length);
  const seen = yield* auditWhatShows(sheet, ours, headers, remade, delivery);
  // The caller goes on to make the lines again, which is the longest step.
  yield progressAt(sheet.rows.length);
  return { problems: seen.problems, additions: [...others, ...seen.additions] };
}
