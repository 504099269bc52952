import { parseCheckpoint } from "../../journal/checkpoint";
import { entriesToRedact } from "../../journal/redaction";
import { replay } from "../../journal/replay";
import { PAYMENTS_FROM_EQUITY } from "../../reports/shared-changes";
import type { Work } from "../../values/progress";
import { differences } from "./compare";
import type { Journal } from "./history";

/** Whether the later Journal names the earlier one's checkpoint. Removing a memo since then changes no hash. */
export function follows(later: Journal, earlier: Journal): boolean {
  const named = parseCheckpoint(later.tip.books.rollover.carried?.from ?? "");
  return named !== undefined && earlier.rows[named.rows - 1]?.hash === named.hash;
}

/** Why a verified Journal isn't a true roll-forward of the verified one that it follows. Empty when it is. */
export function* checkLink(later: Journal, earlier: Journal): Work<string[]> {
  const { carried } = later.tip.books.rollover;
  const old = earlier.tip.books;
  if (!carried || carried.through !== old.rollover.retiredAfter) {
    return ["The earlier workbook wasn't retired for this one, so the books may have gone on in both."];
  }
  const end = later.rows.findIndex(({ kind }) => kind === "finishCarry") + 1;
  if (end === 0) return ["The roll-forward was cut short. Roll forward again from the earlier workbook."];
  const rows = later.rows.slice(0, end).map((row) => ({ row, at: row.seq }));
  const replayed = yield* replay(rows, { redacted: entriesToRedact(later.rows) });
  if ("fault" in replayed) return [replayed.fault.message];
  // Format 1 didn't count a 1099 payment from equity, and so had no reason to carry one.
  const undoneChanges = new Set(replayed.books.format < 2 ? [PAYMENTS_FROM_EQUITY] : []);
  return differences({ ...old, undoneChanges }, { ...replayed.books, undoneChanges }, carried.through);
}
