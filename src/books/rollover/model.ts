import { addDays, laterOf, type Day } from "../../values/day";
import type { Format } from "../formats";

/** Where books came from that were rolled forward out of another workbook. */
export interface Carried {
  /** That workbook's checkpoint once it was retired, as text. */
  readonly from: string;
  /** The year end whose balances were brought forward. These books answer for the days after it. */
  readonly through: Day;
  /** The day on which the first workbook took over from other books, if it did. */
  readonly tookOver?: Day;
  /** The format in which the roll-forward was made, and so by whose lights things were left behind. */
  readonly format: Format;
  /** Its records are still being written. */
  readonly isUnderWay: boolean;
  /** The workbook's own format, while the records being carried are of an earlier one. */
  readonly ownFormat?: Format;
}

export interface Rollover {
  readonly carried?: Carried;
  /** The year end after which another workbook takes over from this one. */
  readonly retiredAfter?: Day;
}

/** The origin of the entry that brings the balances forward. */
export const BROUGHT_FORWARD = "brought-forward";

export function isCarrying({ carried }: Rollover): boolean {
  return carried?.isUnderWay ?? false;
}

/** Which commands the workbook has. It is the format of the books, but for carried records of an earlier format. */
export function ownFormatOf(rollover: Rollover, format: Format): Format {
  const own = rollover.carried?.ownFormat;
  return own && own > format ? own : format;
}

/** The first day that the books answer for, when an earlier workbook has the days before it. */
export function cutOverOf({ carried }: Rollover): Day | undefined {
  return carried && addDays(carried.through, 1);
}

/** The day itself, or the cut-over if that is later. */
export function heldDayFrom(rollover: Rollover, day: Day): Day {
  return laterOf(day, cutOverOf(rollover) ?? day);
}

/** Whether the day belongs to an earlier workbook, so that these books hold only a part of what happened on it. */
export function isBeforeCutOver({ carried }: Rollover, day: Day): boolean {
  return carried !== undefined && day <= carried.through;
}
