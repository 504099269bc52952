import { checkpointText, parseCheckpoint, type Checkpoint } from "../journal/checkpoint";
import { HEADING_ROWS } from "../journal/locate";
import { CURRENCY_LINE } from "../reports/presentation/wording";
import { valueOf, type Cell, type OutputCell } from "../values/cell";

export const CHECKPOINT_LINE = "Made at checkpoint ";
/** How the first line starts. Only a stamp at the foot names its frame, and it says on which row it ends. */
const OPENING = /^Witness Books (?:report|package) [^,]*, layout \d+(?:, frame (\d+), (\d+) rows)?/;

/** The two lines of small print by which a statement, a cover or a tie-out is known. */
export interface StampLines {
  /** Of the first line, from 0. */
  readonly row: number;
  /** The first line, which says what the sheet is. */
  readonly words: string;
  readonly frame: number;
  readonly checkpoint: Checkpoint;
  /** It stands where it was drawn, as far as it says. */
  readonly isInPlace: boolean;
}

/** What a stamp says of how its sheet was drawn. */
export interface Drawn {
  readonly layout: number;
  readonly frame: number;
  /** As Excel numbers it. Whatever is below it is not ours. */
  readonly lastRow: number;
}

export function drawnInWords({ layout, frame, lastRow }: Drawn): string {
  return `layout ${layout}${frame > 1 ? `, frame ${frame}` : ""}, ${lastRow} rows`;
}

export const checkpointLine = (checkpoint: Checkpoint): string =>
  CHECKPOINT_LINE + checkpointText(checkpoint);

/** Whether a sheet is headed as a report is, whatever became of its stamp. */
export function hasTitleBlock(corner: readonly (readonly Cell[])[]): boolean {
  return corner.some(([first]) => String(valueOf(first)).startsWith(CURRENCY_LINE));
}

/**
 * Looks down the first column of a sheet's rows, or of those from `firstRow` on. A copy of the report may stand below
 * it, so a stamp that is where it says comes before one that isn't.
 */
export function findStamp(rows: readonly (readonly OutputCell[])[], firstRow = 0): StampLines | undefined {
  const found: StampLines[] = [];
  for (let index = 0; index + 1 < rows.length; index++) {
    const [words, next] = [rows[index]?.[0], rows[index + 1]?.[0]];
    if (typeof words !== "string" || typeof next !== "string" || !next.startsWith(CHECKPOINT_LINE)) continue;
    const [opening, frame, lastRow] = OPENING.exec(words) ?? [];
    const checkpoint = parseCheckpoint(next);
    if (!opening || !checkpoint) continue;
    const row = firstRow + index;
    const stamp = { row, words, checkpoint };
    if (frame !== undefined)
      found.push({ ...stamp, frame: Number(frame), isInPlace: Number(lastRow) === row + 2 });
    else if (row + 1 < HEADING_ROWS) return { ...stamp, frame: 1, isInPlace: true };
  }
  return found.findLast(({ isInPlace }) => isInPlace) ?? found[0];
}
