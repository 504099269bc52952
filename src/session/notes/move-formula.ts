import { tokensOf, type Reference } from "../../sheets/formula-tokens";
import { columnName, SHEET_COLUMNS, SHEET_ROWS, type Area } from "../../values/cell";
import { sameIgnoringCase } from "../../values/text";

/** Where a row or a column is now. */
export type Move = (index: number) => number | undefined;

export interface Moves {
  readonly row: Move;
  /** The same for a row within a range, which leaves the range when its line leaves the report. */
  readonly rowInRange: Move;
  readonly column: Move;
  /** Where a cell of the user's went, since it may have had to leave its column. */
  readonly noteAt?: (row: number, column: number) => Area | undefined;
}

const isOn = (tab: string, { sheet }: Reference): boolean =>
  sheet === undefined || sameIgnoringCase(sheet, tab);

/** The rows of the sheet that a formula names one by one. */
export function rowsNamedIn(formula: string, tab: string): number[] {
  return tokensOf(formula).flatMap(({ reference }) =>
    reference && isOn(tab, reference) && reference.area.rows === 1 ? [reference.area.row] : [],
  );
}

/** As when Excel deletes rows, a range shrinks to those of its own that are left. */
function endsOf(first: number, count: number, move: Move): number[] | undefined {
  let [top, bottom] = [first, first + count - 1];
  while (top <= bottom && move(top) === undefined) top++;
  while (top <= bottom && move(bottom) === undefined) bottom--;
  const [start, end] = [move(top), move(bottom)];
  return top > bottom || start === undefined || end === undefined
    ? undefined
    : [start, end].sort((a, b) => a - b);
}

function movedAddress({ address, area }: Reference, all: Moves): string | undefined {
  const note = area.rows * area.columns === 1 ? all.noteAt?.(area.row, area.column) : undefined;
  const moves = note ? { ...all, row: () => note.row, column: () => note.column } : all;
  const rows =
    area.rows === SHEET_ROWS
      ? []
      : endsOf(area.row, area.rows, area.rows === 1 ? moves.row : moves.rowInRange);
  const columns = area.columns === SHEET_COLUMNS ? [] : endsOf(area.column, area.columns, moves.column);
  if (!rows || !columns) return undefined;
  const moved = (end: string, index: number): string =>
    end
      .replace(/[a-z]+/i, columnName(columns[index] ?? 0))
      .replace(/\d+/, String(Math.min((rows[index] ?? 0) + 1, SHEET_ROWS)));
  return address.split(":").map(moved).join(":");
}

/** The formula with its references to the sheet following their cells. */
export function moveFormula(formula: string, tab: string, moves: Moves): string {
  return tokensOf(formula)
    .map(({ text, reference }) => {
      if (!reference || !isOn(tab, reference)) return text;
      const address = movedAddress(reference, moves);
      const sheet = text.slice(0, text.lastIndexOf("!") + 1);
      return address ? `${sheet}${address}${reference.isSpill ? "#" : ""}` : "#REF!";
    })
    .join("");
}
