import type { Checkpoint } from "../../journal/checkpoint";
import type { Tip } from "../../journal/tip";
import { frameOf, layoutOf } from "../../reports/layouts";
import { isReportOption, type ReportOption } from "../../reports/presentation/options";
import type { Stamper } from "../../sheets/report-frame";
import { checkpointLine, drawnInWords, type StampLines } from "../../sheets/stamp-lines";
import { isDay, type Day } from "../../values/day";
import { EARLIER_PACKAGE_LAYOUTS, type StampedSheet } from "./earlier-layouts";

const REQUEST_LINE =
  /^Witness Books package (\S+) to (\S+), layout (\d+)(?:, frame \d+, \d+ rows(?:, shown ([a-z -]+))?)?$/;

/** What a package is asked to be. */
export interface PackageRequest {
  /** The last day that it covers. */
  readonly to: Day;
  /** How its statements are shown. */
  readonly show?: readonly ReportOption[];
}

export interface PackageStamp extends PackageRequest {
  readonly checkpoint: Checkpoint;
  readonly layout: number;
  readonly frame: number;
}

export function packageStamp(
  sheet: StampedSheet,
  { to, show }: PackageRequest,
  { books, checkpoint }: Tip,
): Stamper {
  const [layout, frame] = [layoutOf(books, EARLIER_PACKAGE_LAYOUTS[sheet]), frameOf(books)];
  return (lastRow) => {
    const drawn = frame === 1 ? `layout ${layout}` : drawnInWords({ layout, frame, lastRow });
    const shown = show?.length ? `, shown ${show.join(" ")}` : "";
    return [`Witness Books package ${sheet} to ${to}, ${drawn}${shown}`, checkpointLine(checkpoint)];
  };
}

/** Undefined for the stamp of any other kind of sheet, or for none. */
export function readPackageStamp(
  lines: StampLines | undefined,
  sheet: StampedSheet,
): PackageStamp | undefined {
  const [, name, to = "", layout, shown] = REQUEST_LINE.exec(lines?.words ?? "") ?? [];
  if (!lines || name !== sheet || !isDay(to)) return undefined;
  const { checkpoint, frame } = lines;
  return { to, show: shown?.split(" ").filter(isReportOption), checkpoint, frame, layout: Number(layout) };
}
