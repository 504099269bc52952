import type { Account } from "../../../books/chart/model";
import { wording } from "../../../books/wording";

export const reclassified = wording(
  ({ lines, to }: { lines: number; to: Account }, spell) =>
    `Reclassified ${spell.count(lines, "line")} to ${spell.account(to)}`,
);

export const merged = wording(
  ({ from, into, lines }: { from: Account; into: Account; lines: number }, spell) =>
    `Merged ${spell.account(from)} into ${spell.account(into)}, moving ${spell.count(lines, "line")}`,
);

export const mergeNoted = wording(
  ({ from, into }: { from: Account; into: Account }, spell) =>
    `Noted that ${spell.account(from)} was merged into ${spell.account(into)}`,
);

/** It quotes no memo, so that a private detail stands in one place only. */
export const moveMemo = wording(
  ({ entry, line }: { entry: number; line: number }) => `Reclassification of entry ${entry}, line ${line}`,
);
