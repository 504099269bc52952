import type { Checkpoint } from "../journal/checkpoint";
import { isReportOption } from "../reports/presentation/options";
import type { ReportRequest } from "../reports/report";
import type { OutputCell } from "../values/cell";
import { isDay } from "../values/day";
import { parseJson } from "../values/json";
import { checkpointLine, drawnInWords, findStamp, type Drawn, type StampLines } from "./stamp-lines";

/** All that is needed to make a statement again, cell for cell. */
export interface StatementStamp extends Drawn {
  readonly request: ReportRequest;
  readonly checkpoint: Checkpoint;
}

/** `of` comes last, because it may be any text. */
const REQUEST_LINE = new RegExp(
  [
    String.raw`^Witness Books report (\S+)(?: from (\S+))?(?: to (\S+))?`,
    String.raw`, layout (\d+)(?:, frame \d+)?, (\d+) rows`,
    String.raw`(?:, shown ([a-z -]+))?(?:, where ("(?:[^"\\]|\\.)*"))?(?:, of (.+))?$`,
  ].join(""),
  "s",
);

export function stampLines({ request, checkpoint, ...drawn }: StatementStamp): string[] {
  const { name, from, to, show, where, of } = request;
  const parts = [
    `Witness Books report ${name}${from ? ` from ${from}` : ""}${to ? ` to ${to}` : ""}`,
    drawnInWords(drawn),
    show && `shown ${show.join(" ")}`,
    where && `where ${JSON.stringify(where)}`,
    of && `of ${of}`,
  ];
  return [parts.filter(Boolean).join(", "), checkpointLine(checkpoint)];
}

/** Undefined for the stamp of any other kind of sheet, or for none. */
export function statementStamp(lines: StampLines | undefined): StatementStamp | undefined {
  const [, name, from, to, layout, lastRow, shown, filter, of] = REQUEST_LINE.exec(lines?.words ?? "") ?? [];
  if (!lines || !name || ![from, to].every((day) => day === undefined || isDay(day))) return undefined;
  const where = filter === undefined ? undefined : String(parseJson(filter));
  return {
    request: { name, from, to, of, where, show: shown?.split(" ").filter(isReportOption) },
    checkpoint: lines.checkpoint,
    frame: lines.frame,
    layout: Number(layout),
    lastRow: Number(lastRow),
  };
}

/** From all of a sheet's rows. */
export function readStamp(rows: readonly (readonly OutputCell[])[]): StatementStamp | undefined {
  return statementStamp(findStamp(rows));
}
