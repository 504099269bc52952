import { checkpointText, parseCheckpoint, type Checkpoint } from "../journal/checkpoint";
import type { ReportRequest } from "../reports/report";
import type { Cell } from "../values/cell";
import { isDay } from "../values/day";
import { parseJson } from "../values/json";

/** All that is needed to make a statement again, cell for cell. */
export interface StatementStamp {
  readonly request: ReportRequest;
  readonly checkpoint: Checkpoint;
  readonly layout: number;
  /** As Excel numbers it. Whatever is below it is not the statement's. */
  readonly lastRow: number;
}

/** `of` comes last, because it may be any text. */
const REQUEST_LINE =
  /^Witness Books report (\S+)(?: from (\S+))?(?: to (\S+))?, layout (\d+), (\d+) rows(?:, where ("(?:[^"\\]|\\.)*"))?(?:, of (.+))?$/s;
export const CHECKPOINT_LINE = "Made at checkpoint ";

export function stampLines({
  request: { name, from, to, of, where },
  checkpoint,
  layout,
  lastRow,
}: StatementStamp): string[] {
  const dates = (from ? ` from ${from}` : "") + (to ? ` to ${to}` : "");
  const filter = where ? `, where ${JSON.stringify(where)}` : "";
  return [
    `Witness Books report ${name}${dates}, layout ${layout}, ${lastRow} rows${filter}${of ? `, of ${of}` : ""}`,
    CHECKPOINT_LINE + checkpointText(checkpoint),
  ];
}

/** Knows a statement by the top rows of its first column. Undefined for any other sheet. */
export function readStamp(corner: readonly (readonly Cell[])[]): StatementStamp | undefined {
  const lines = corner.map(([first]) => (typeof first === "string" ? first : ""));
  const row = lines.findLastIndex((line) => line.startsWith(CHECKPOINT_LINE));
  const checkpoint = parseCheckpoint(lines[row] ?? "");
  const [, name, from, to, layout, lastRow, filter, of] = REQUEST_LINE.exec(lines[row - 1] ?? "") ?? [];
  if (!checkpoint || !name || ![from, to].every((day) => day === undefined || isDay(day))) return undefined;
  const where = filter === undefined ? undefined : String(parseJson(filter));
  return {
    request: { name, from, to, of, where },
    checkpoint,
    layout: Number(layout),
    lastRow: Number(lastRow),
  };
}
