import { carriedRowCount } from "../../journal/carried";
import { parseCheckpoint } from "../../journal/checkpoint";
import { entriesToRedact } from "../../journal/redaction";
import { replay } from "../../journal/replay";
import { restatementsOf } from "../../reports/restatements/find";
import { restatementsInWords } from "../../reports/restatements/wording";
import { PAYMENTS_FROM_EQUITY } from "../../reports/shared-changes";
import type { Work } from "../../values/progress";
import { differences } from "./compare";
import type { Journal } from "./history";
import { changedDetails, changedRestatements, notAmong } from "./link-details";

/** Whether the later Journal names the earlier one's checkpoint. Removing a memo since then changes no hash. */
export function follows(later: Journal, earlier: Journal): boolean {
  const named = parseCheckpoint(later.tip.books.rollover.carried?.from ?? "");
  return named !== undefined && earlier.rows[named.rows - 1]?.hash === named.hash;
}

export interface Link {
  /** Why the later Journal isn't a true roll-forward of the earlier. Empty when it is. */
  readonly problems: readonly string[];
  /** The figures that differ only by a correction made since the roll-forward. They are no alarm. */
  readonly sinceCorrected: readonly string[];
}

const broken = (problem: string): Link => ({ problems: [problem], sinceCorrected: [] });

/** Compares a verified Journal with the verified one that it follows. */
export function* checkLink(later: Journal, earlier: Journal): Work<Link> {
  const { carried } = later.tip.books.rollover;
  const old = earlier.tip.books;
  if (!carried || carried.through !== old.rollover.retiredAfter) {
    return broken("The earlier workbook wasn't retired for this one, so the books may have gone on in both.");
  }
  const end = carriedRowCount(later.rows);
  if (end === 0)
    return broken("The roll-forward was cut short. Roll forward again from the earlier workbook.");
  const rows = later.rows.slice(0, end).map((row) => ({ row, at: row.seq }));
  const redacted = entriesToRedact(later.rows);
  const replayed = yield* replay(rows, { redacted });
  if ("fault" in replayed) return broken(replayed.fault.message);
  const today = differences(old, replayed.books, carried.through);
  const details = changedDetails(old, replayed.books, carried.through, redacted);
  if (carried.format > 1) {
    const restatements = changedRestatements(old, yield* restatementsOf(old), replayed.books);
    return { problems: [...today, ...details, ...restatements], sinceCorrected: [] };
  }
  // Format 1 didn't count a 1099 payment from equity, and so had no reason to carry one.
  const undoneChanges = new Set([PAYMENTS_FROM_EQUITY]);
  const problems = differences(
    { ...old, undoneChanges },
    { ...replayed.books, undoneChanges },
    carried.through,
  );
  const sinceCorrected = today.filter((difference) => !problems.includes(difference));
  return { problems: [...problems, ...details], sinceCorrected };
}

/** A paragraph for each restatement of the earlier Journal that the later doesn't disclose. Format 1 carried none. */
export function* restatementsLeftBehind(later: Journal, earlier: Journal): Work<string[]> {
  const old = earlier.tip.books;
  const untold = notAmong(old, yield* restatementsOf(old), yield* restatementsOf(later.tip.books));
  return restatementsInWords(old, untold).map((lines) => lines.join(" "));
}
