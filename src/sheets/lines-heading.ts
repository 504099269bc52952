import * as v from "valibot";
import { checkpointText, parseCheckpoint, type Checkpoint } from "../journal/checkpoint";
import { HEADING_ROWS, type Headed } from "../journal/locate";
import { isDay, type Day } from "../values/day";

/** The rows of a Lines sheet, from 0. Its heading is above the table, where no sort or PivotTable takes it in. */
export const LINES_ROWS = { title: 0, about: 1, stamp: 2, warning: 3, headers: 4 } as const;

/** How its second row starts, by which it is known even when its stamp is spoilt. */
export const LINES_MARK = "Made by Witness Books, without closing entries.";

/** An end that is left out stays open, so that a refresh takes in whatever has been posted since. */
export interface LinesRequest {
  readonly from?: Day;
  readonly to?: Day;
  readonly where?: string;
}

/** All that is needed to make the lines again. */
export interface LinesStamp {
  readonly request: LinesRequest;
  /** The headers of the dimensions' columns, which tell them from the user's own after one is added or renamed. */
  readonly dimensions: readonly string[];
  readonly checkpoint: Checkpoint;
  readonly layout: number;
}

export interface LinesHeading {
  /** Of its title, which moves when rows or columns are inserted. Negative if the title's row was deleted. */
  readonly row: number;
  readonly column: number;
  /** Undefined when it has been spoilt. */
  readonly stamp?: LinesStamp;
}

const STAMP = /^Witness Books lines, layout (\d+), made at checkpoint (\S+), of (\{.*\})$/s;

const day = v.optional(v.pipe(v.string(), v.check(isDay)));
const asked = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ from: day, to: day, where: v.optional(v.string()), dimensions: v.array(v.string()) }),
);

export function linesStampText({ request, dimensions, checkpoint, layout }: LinesStamp): string {
  const { from, to, where } = request;
  const of = JSON.stringify({ from, to, where, dimensions });
  return `Witness Books lines, layout ${layout}, made at checkpoint ${checkpointText(checkpoint)}, of ${of}`;
}

function readStamp(text: string): LinesStamp | undefined {
  const [, layout, named = "", of] = STAMP.exec(text) ?? [];
  const checkpoint = parseCheckpoint(named);
  const parsed = v.safeParse(asked, of);
  if (!checkpoint || !parsed.success) return undefined;
  const { dimensions, ...request } = parsed.output;
  return { request, dimensions, checkpoint, layout: Number(layout) };
}

/** Knows a Lines sheet by its top rows, whatever its tab is named. Undefined for any other sheet. */
export function linesHeadingOf({ rows }: Pick<Headed, "rows">): LinesHeading | undefined {
  const texts = rows
    .slice(0, HEADING_ROWS)
    .flatMap((cells, row) =>
      cells.flatMap((text, column) => (typeof text === "string" ? { text, row, column } : [])),
    );
  for (const { text, row, column } of texts) {
    const stamp = STAMP.test(text) && readStamp(text);
    if (stamp) return { row: row - LINES_ROWS.stamp, column, stamp };
  }
  const mark = texts.find(({ text }) => text.startsWith(LINES_MARK));
  return mark && { row: mark.row - LINES_ROWS.about, column: mark.column };
}
