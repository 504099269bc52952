import type { Day } from "../../values/day";
import { wording } from "../wording";

export const repaired = wording(
  ({ restored, lost, was }: { restored: number; lost: number; was?: string }, spell) =>
    `Repaired the Journal: ${spell.count(restored, "row")} restored, ${spell.count(lost, "row")} lost${was ? "" : " as far as can be told without a checkpoint"}`,
);

export const continued = wording(
  ({ closeThrough, reason }: { closeThrough: Day; reason: string }, spell) =>
    `Continued in this workbook from just before a close through ${spell.day(closeThrough)}: ${reason}`,
);

export const redacted = wording(
  ({ entry, reason }: { entry: number; reason: string }) => `Removed the memos of entry ${entry}: ${reason}`,
);
