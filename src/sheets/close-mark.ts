import type { Cell } from "../values/cell";
import { isDay, type Day } from "../values/day";

export const CLOSE_NAME = "Close";

export const MARK =
  "Witness Books updates this copy with each posting. Work through it in the pane. The period ends ";
const EARLIER_MARK = "Kept up to date by Witness Books. Work through it in the pane. The period ends ";
const MARK_ROW = 2;

/** The period that a Close sheet shows. Undefined for any other sheet. */
export function closeSheetPeriod(corner: readonly (readonly Cell[])[]): Day | undefined {
  const text = String(corner[MARK_ROW]?.[0]);
  const mark = [MARK, EARLIER_MARK].find((each) => text.startsWith(each));
  const day = mark ? text.slice(mark.length) : "";
  return isDay(day) ? day : undefined;
}
