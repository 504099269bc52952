import type { Entry } from "../books/entries/model";
import { append, type Appended, type Clerk, type NotAppended } from "../journal/append";
import type { Row } from "../journal/row";
import type { Tip } from "../journal/tip";
import { samplePostings } from "../starters/sample";
import { finish, type Work } from "../values/progress";

/** Mid-morning in the United States. */
const TIME_OF_DAY = "T16:00:00Z";

/**
 * Records the sample company a week at a time, as its bookkeeper would have. Recorded all at once,
 * every entry would be late, and testing the entries would single out none.
 */
export function* appendSample(start: Tip, clerk: Clerk): Work<Appended | NotAppended> {
  const postings = samplePostings();
  const rows: Row[] = [];
  const entries: Entry[] = [];
  let tip = start;
  for (const [done, { day, commands }] of postings.entries()) {
    yield { label: "Recording the sample company", done, total: postings.length };
    const stamp = { ...clerk.stamp, at: day + TIME_OF_DAY };
    const appended = finish(append(tip, commands, { ...clerk, stamp }));
    if (!appended.ok) return appended;
    rows.push(...appended.rows);
    entries.push(...appended.entries);
    tip = appended.tip;
  }
  return { ok: true, tip, rows, entries };
}
