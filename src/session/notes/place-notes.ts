import type { Chart } from "../../books/chart/model";
import { EMPTY_ROW, GONE_LINE } from "../../sheets/gone-line";
import type { SheetLayout, StyledArea } from "../../sheets/layout";
import { QUIET } from "../../sheets/look";
import { FOOT_HEIGHT } from "../../sheets/report-frame";
import { FIRST_BODY_ROW } from "../../sheets/report-sheet";
import { cellArea } from "../../values/area";
import { cellAddress, isFormula, type Area, type OutputCell } from "../../values/cell";
import type { DateSystem } from "../../values/day";
import type { Made } from "../remake-statement";
import { groupsByKey } from "../../values/lists";
import { matchRows, type ShownRow } from "./match-rows";
import { moveFormula, rowsNamedIn, type Moves } from "./move-formula";
import { shownRows, type Annotated, type Note } from "./read-notes";

export interface WithNotes {
  readonly layout: SheetLayout;
  /** The lines that had notes and have left the report. */
  readonly gone: readonly string[];
}

const labelOf = (row: ShownRow | undefined): string =>
  row?.words.filter((word) => typeof word === "string" && word !== "").join(" ") || EMPTY_ROW;

/** The labels that an earlier run left below the report, by row. */
function earlierLabels({ notes }: Annotated): Map<number, string> {
  return new Map(
    notes.flatMap(({ row, column, cell, isInside }) =>
      !isInside && column === 0 && typeof cell === "string" && cell.startsWith(GONE_LINE)
        ? [[row, cell.slice(GONE_LINE.length)]]
        : [],
    ),
  );
}

function columnMove(before: readonly string[], now: readonly string[]): Moves["column"] {
  return (column) => {
    if (column >= before.length) return column - before.length + now.length;
    const header = before[column] ?? "";
    if (now[column] === header) return column;
    return now.includes(header) ? now.indexOf(header) : undefined;
  };
}

interface RowPlan extends Pick<Moves, "row" | "rowInRange"> {
  /** The label of each line that has gone, by its new row below the report. */
  readonly labels: ReadonlyMap<number, string>;
  /** The old rows whose line has come back. */
  readonly returned: ReadonlyMap<number, number>;
}

/** For a row under the report, how far under it the row goes. Only the empty row stays above the stamp. */
function placeBelow(below: number, stampAt: number | undefined): number {
  if (stampAt === undefined) return below + FOOT_HEIGHT;
  if (below >= stampAt + 2) return Math.max(below, below + 1 - stampAt);
  if (below >= stampAt) return below - stampAt + 1;
  return below === 0 ? 0 : below + 2;
}

function planRows(
  chart: Chart,
  sheet: Annotated,
  body: readonly ShownRow[],
  standIns: Made["standIns"],
): RowPlan {
  const [oldEnd, newEnd] = [FIRST_BODY_ROW + sheet.body.length, FIRST_BODY_ROW + body.length];
  const matches = matchRows(chart, sheet.body, body);
  const stampAt = sheet.stampRow === undefined ? undefined : sheet.stampRow - oldEnd;
  const rowBelow = (row: number): number => newEnd + placeBelow(row - oldEnd, stampAt);
  const rowInRange = (row: number): number | undefined => {
    if (row < FIRST_BODY_ROW) return row;
    if (row >= oldEnd) return rowBelow(row);
    const line = row - FIRST_BODY_ROW;
    const match = matches.get(line) ?? standIns.get(labelOf(sheet.body[line]));
    return match === undefined ? undefined : FIRST_BODY_ROW + match;
  };

  const taken = new Set(matches.values());
  const added = groupsByKey(
    [...body.keys()].filter((row) => !taken.has(row)),
    (row) => labelOf(body[row]),
  );
  const returned = new Map<number, number>();
  for (const [row, label] of earlierLabels(sheet)) {
    const [line, other] = added.get(label) ?? [];
    if (line !== undefined && other === undefined) returned.set(row, FIRST_BODY_ROW + line);
  }

  // A line that a note's formula names gets a row too. It is empty, as the line's figure now is.
  const wanted = sheet.notes.flatMap(({ row, cell }) => [
    row,
    ...(isFormula(cell) ? rowsNamedIn(cell.formula, sheet.tab) : []),
  ]);
  const gone = [...new Set(wanted)].filter((row) => rowInRange(row) === undefined).sort((a, b) => a - b);
  const lastUsed = wanted
    .filter((row) => row >= oldEnd)
    .reduce((last, row) => Math.max(last, rowBelow(row)), newEnd + FOOT_HEIGHT - 1);
  const below = new Map(gone.map((row, index) => [row, lastUsed + 2 + index]));
  return {
    rowInRange,
    row: (row) => returned.get(row) ?? below.get(row) ?? rowInRange(row),
    labels: new Map([...below].map(([row, now]) => [now, labelOf(sheet.body[row - FIRST_BODY_ROW])])),
    returned,
  };
}

function planMoves(
  { report, layout, standIns }: Made,
  sheet: Annotated,
  chart: Chart,
  dateSystem: DateSystem,
): RowPlan & Moves {
  const body = layout.rows.slice(FIRST_BODY_ROW, FIRST_BODY_ROW + report.rows.length);
  const plan = planRows(chart, sheet, shownRows(body, report, dateSystem), standIns);
  const headers = report.columns.map(({ header }) => header);
  return { ...plan, column: columnMove(sheet.headers, headers) };
}

/** For each of the cells that the new drawing puts another line under, where its own line goes. */
export function displacements(
  cells: readonly Area[],
  made: Made,
  sheet: Annotated,
  chart: Chart,
  dateSystem: DateSystem,
): string[] {
  const moves = planMoves(made, sheet, chart, dateSystem);
  return cells.flatMap((cell) => {
    const [row, column] = [
      moves.returned.get(cell.row) ?? moves.rowInRange(cell.row),
      moves.column(cell.column),
    ];
    if (row === cell.row && column === cell.column) return [];
    const line = sheet.body[cell.row - FIRST_BODY_ROW];
    const name = cellAddress(cell.row, cell.column) + (line ? ` (${labelOf(line)})` : "");
    const isGone = row === undefined || column === undefined;
    return isGone ? `${name} has no line any more` : `${name} belongs in ${cellAddress(row, column)}`;
  });
}

/** The statement as it is now, with each note beside the same line, or as far below the report, as it was. */
export function withNotes(made: Made, sheet: Annotated, chart: Chart, dateSystem: DateSystem): WithNotes {
  const { report, layout } = made;
  const plan = planMoves(made, sheet, chart, dateSystem);
  const rows: (OutputCell | undefined)[][] = layout.rows.map((cells) => [...cells]);
  const styles: StyledArea[] = [...layout.styles];

  function put(row: number, wanted: number, { cell, style }: Pick<Note, "cell" | "style">): Area {
    const cells = (rows[row] ??= []);
    let column = wanted;
    while (cells[column] !== undefined) column++;
    cells[column] = cell;
    if (style) styles.push({ area: cellArea(row, column), style });
    return cellArea(row, column);
  }

  for (const [row, label] of plan.labels) put(row, 0, { cell: GONE_LINE + label, style: QUIET });
  const placed = new Map<string, { note: Note; area: Area }>();
  // Those that must move aside go last, so that they take no other note's place.
  for (const note of sheet.notes.toSorted((a, b) => Number(a.isInside) - Number(b.isInside))) {
    if (note.column === 0 && plan.returned.has(note.row)) continue;
    const column = note.isInside ? undefined : plan.column(note.column);
    const area = put(plan.row(note.row) ?? note.row, column ?? report.columns.length, note);
    placed.set(cellAddress(note.row, note.column), { note, area });
  }
  const filled = Array.from(rows, (cells = []) => Array.from(cells, (cell) => cell ?? ""));

  // One note may refer to another, so formulas are rewritten once all have their places.
  const moves: Moves = { ...plan, noteAt: (row, column) => placed.get(cellAddress(row, column))?.area };
  for (const {
    note: { cell },
    area,
  } of placed.values()) {
    if (!isFormula(cell)) continue;
    filled[area.row]?.splice(area.column, 1, {
      ...cell,
      formula: moveFormula(cell.formula, sheet.tab, moves),
    });
  }
  // Notes may add pages, which shouldn't shrink the statement.
  const print = layout.print && { ...layout.print, pagesTall: undefined };
  return { layout: { ...layout, rows: filled, styles, print }, gone: [...plan.labels.values()] };
}
