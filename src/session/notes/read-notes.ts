import type { CellLook, SheetInfo, Workbook } from "../../excel/workbook";
import type { Report } from "../../reports/report";
import type { Style } from "../../sheets/layout";
import { TITLE_ROWS } from "../../sheets/report-frame";
import { FIRST_BODY_ROW } from "../../sheets/report-sheet";
import { STALE_WARNING } from "../../sheets/stale-warning";
import { isDateCell, isFormula, valueOf, type Cell, type OutputCell, type Value } from "../../values/cell";
import { toSerial, type DateSystem } from "../../values/day";
import { groupsByKey } from "../../values/lists";
import { readSheet } from "../blocks";
import type { Made } from "../remake-statement";
import type { ShownRow } from "./match-rows";

/** A cell of the user's own on a statement. */
export interface Note {
  readonly row: number;
  readonly column: number;
  readonly cell: Cell;
  readonly style?: Style;
  /** It was typed among the report's own cells, where it can't stay. */
  readonly isInside: boolean;
}

/** A statement sheet as it stands, before it is drawn over. */
export interface Annotated {
  readonly tab: string;
  readonly headers: readonly string[];
  /** The report's own rows. */
  readonly body: readonly ShownRow[];
  /** The first of the stamp's two rows, when that is at the foot. */
  readonly stampRow?: number;
  readonly notes: readonly Note[];
}

type Rows = readonly (readonly OutputCell[])[];

export function shownRows(rows: Rows, { columns }: Report, dateSystem: DateSystem): ShownRow[] {
  return rows.map((cells) => {
    const values = columns.map((_, column): Value => {
      const cell = cells[column];
      return isDateCell(cell) ? toSerial(cell.day, dateSystem) : valueOf(cell);
    });
    const isAmount = (value: Value, column: number): boolean =>
      ["money", "quotient"].includes(columns[column]?.holds ?? "") && typeof value === "number";
    return {
      words: values.map((value, column) => (isAmount(value, column) ? "" : value)),
      amounts: values.filter(isAmount),
    };
  });
}

/** The row after the report's last, which has moved if the user inserted or deleted rows. */
function endOfReport(cells: readonly (readonly Cell[])[], rows: Rows): number {
  const label = rows.at(-1)?.[0];
  const ends = cells.flatMap(([first], row) => (first === label && label !== "" ? [row + 1] : []));
  const distance = (end: number): number => Math.abs(end - rows.length);
  return ends.sort((a, b) => distance(a) - distance(b))[0] ?? rows.length;
}

const isText = (cell: OutputCell | undefined): cell is string => typeof cell === "string" && cell !== "";

/** Whether one of the report's texts stands where another was drawn, as after a sort. */
function isShuffled(cells: Rows, drawn: Rows, ourTexts: ReadonlySet<OutputCell>): boolean {
  return drawn.some((line, row) =>
    line.some((ours, column) => {
      const now = cells[row]?.[column];
      return isText(ours) && isText(now) && now !== ours && ourTexts.has(now);
    }),
  );
}

/** Once rows have moved, each is known by the report's texts on it. Gives the drawn rows that a row may be. */
function drawnRowFinder(drawn: Rows, ourTexts: ReadonlySet<OutputCell>): (line: Rows[number]) => Rows {
  const textsOn = (line: Rows[number]): string =>
    JSON.stringify(line.filter((cell) => isText(cell) && ourTexts.has(cell)));
  const byTexts = groupsByKey(drawn.slice(FIRST_BODY_ROW), textsOn);
  return (line) => byTexts.get(textsOn(line)) ?? [];
}

const isOurWarning = (cell: Cell): boolean =>
  isFormula(cell) ? cell.formula.includes(STALE_WARNING) : cell === STALE_WARNING;

/** Gives each note its format, and leaves out the cells that a formula spills into, which would be in its way. */
async function withLooks(workbook: Workbook, sheetId: string, notes: readonly Note[]): Promise<Note[]> {
  const [first, last] = [notes[0], notes.at(-1)];
  if (!first || !last) return [];
  const looks = new Map<number, CellLook[][]>();
  for (const column of new Set(notes.map((note) => note.column))) {
    const area = { row: first.row, column, rows: last.row - first.row + 1, columns: 1 };
    looks.set(column, await workbook.readLooks({ sheetId, area }));
  }
  return notes.flatMap((note) => {
    const look = looks.get(note.column)?.[note.row - first.row]?.[0];
    if (look?.isSpilled) return [];
    if (!note.isInside) return [{ ...note, style: look?.style }];
    // The rest of its look is the report's, but a ratio or a date can't be read without its format.
    const numberFormat = typeof note.cell === "string" ? undefined : look?.style.numberFormat;
    return [{ ...note, style: numberFormat ? { numberFormat } : undefined }];
  });
}

export interface NotesSearch {
  readonly sheet: SheetInfo;
  readonly dateSystem: DateSystem;
  /** The statement as it was drawn. */
  readonly drawn: Made;
  /** A memo that was since removed from the books mustn't be kept as if it were a note. */
  readonly hasRemovedMemos: boolean;
}

/** Undefined when the report's columns or headings were moved, so that its cells can't be told from the user's. */
export async function readNotes(workbook: Workbook, search: NotesSearch): Promise<Annotated | undefined> {
  const {
    sheet,
    dateSystem,
    drawn: { report, layout },
  } = search;
  const headers = report.columns.map(({ header }) => header);
  const cells = await readSheet(workbook, sheet, Math.max(sheet.columns, headers.length));
  if (headers.some((header, column) => cells[FIRST_BODY_ROW - 1]?.[column] !== header)) return undefined;

  const drawn = layout.rows.slice(0, FIRST_BODY_ROW + report.rows.length);
  const stampRow = sheet.stamp && sheet.stamp.frame > 1 ? sheet.stamp.row : undefined;
  const end = endOfReport(cells.slice(0, stampRow), drawn);
  const isStamp = (row: number, column: number): boolean =>
    column === 0 && stampRow !== undefined && (row === stampRow || row === stampRow + 1);
  const ourTexts = new Set<OutputCell>(layout.rows.flat().filter(isText));
  const isInPlace = end === drawn.length && !isShuffled(cells, drawn, ourTexts);
  const drawnAs = drawnRowFinder(drawn, ourTexts);
  const isBeside = (row: number, column: number): boolean =>
    row >= end || column >= (row < FIRST_BODY_ROW - 1 ? 1 : headers.length);
  const isRemark = (cell: Cell, row: number, column: number): boolean => {
    if (row < FIRST_BODY_ROW)
      return row >= TITLE_ROWS && layout.rows[row]?.length === 0 && !isOurWarning(cell);
    if (search.hasRemovedMemos && /memo|description/i.test(headers[column] ?? "")) return false;
    if (isInPlace) return layout.rows[row]?.[column] === "";
    if (typeof cell === "string") return !ourTexts.has(cell);
    return drawnAs(cells[row] ?? []).every((line) => line[column] === "");
  };
  const notes = cells.flatMap((line, row) =>
    line.flatMap((cell, column): Note[] => {
      const isInside = !isBeside(row, column);
      return cell === "" || isStamp(row, column) || (isInside && !isRemark(cell, row, column))
        ? []
        : [{ row, column, cell, isInside }];
    }),
  );
  // While its rows are in place, they are known by what was drawn, whatever was typed over it.
  const withoutRemarks = (line: readonly Cell[], row: number): Cell[] =>
    line.map((cell, column) => (isRemark(cell, row, column) ? "" : cell));
  const body = (isInPlace ? layout.rows : cells.map(withoutRemarks)).slice(FIRST_BODY_ROW, end);
  return {
    tab: sheet.name,
    headers,
    stampRow,
    body: shownRows(body, report, dateSystem),
    notes: await withLooks(workbook, sheet.id, notes),
  };
}
