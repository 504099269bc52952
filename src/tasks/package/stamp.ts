import { checkpointText, parseCheckpoint, type Checkpoint } from "../../journal/checkpoint";
import type { Tip } from "../../journal/tip";
import { layoutOf } from "../../reports/layouts";
import { CHECKPOINT_LINE } from "../../sheets/report-stamp";
import type { Cell } from "../../values/cell";
import { isDay, type Day } from "../../values/day";
import { EARLIER_PACKAGE_LAYOUTS, type StampedSheet } from "./earlier-layouts";

const REQUEST_LINE = /^Witness Books package (\S+) to (\S+), layout (\d+)$/;

export interface PackageStamp {
  readonly to: Day;
  readonly checkpoint: Checkpoint;
  readonly layout: number;
}

export function packageStamp(sheet: StampedSheet, to: Day, { books, checkpoint }: Tip): string[] {
  return [
    `Witness Books package ${sheet} to ${to}, layout ${layoutOf(books, EARLIER_PACKAGE_LAYOUTS[sheet])}`,
    CHECKPOINT_LINE + checkpointText(checkpoint),
  ];
}

/** Knows the sheet by the top rows of its first column. Undefined for any other. */
export function readPackageStamp(
  corner: readonly (readonly Cell[])[],
  sheet: StampedSheet,
): PackageStamp | undefined {
  const lines = corner.map(([first]) => (typeof first === "string" ? first : ""));
  const row = lines.findLastIndex((line) => line.startsWith(CHECKPOINT_LINE));
  const checkpoint = parseCheckpoint(lines[row] ?? "");
  const [, name, to = "", layout] = REQUEST_LINE.exec(lines[row - 1] ?? "") ?? [];
  return checkpoint && name === sheet && isDay(to) ? { to, checkpoint, layout: Number(layout) } : undefined;
}
