import { Refused } from "../../books/refusal";
import { append, type Clerk } from "../../journal/append";
import { checkpointText } from "../../journal/checkpoint";
import { makeCommand } from "../../subjects/make-command";
import type { Day } from "../../values/day";
import type { Work } from "../../values/progress";
import { JournalCarrier } from "./carrier";
import { differences } from "./compare";
import { historyOf, type Journal } from "./history";
import { cannotCarry, NewJournal } from "./new-journal";
import { select } from "./selection";

export interface RolledForward extends Journal {
  /** The year end whose balances were brought forward. */
  readonly through: Day;
  /** The sentences of the ticks, explanations and sign-offs of later periods, which must be made again. */
  readonly toRedo: readonly string[];
}

/** The Journal with the record that retires it, unless it has one. Throws Refused. */
export function* retired(journal: Journal, clerk: Clerk): Work<Journal> {
  if (journal.tip.books.rollover.retiredAfter) return journal;
  const appended = yield* append(journal.tip, [makeCommand({ do: "retire" })], clerk);
  if (!appended.ok) throw new Refused("not-closed", appended.refusals[0]?.message ?? "");
  return { tip: appended.tip, rows: journal.rows.concat(appended.rows) };
}

/** The new workbook's Journal, from a retired one. It throws Refused rather than carry any figure wrongly. */
export function* rollForward(journal: Journal, clerk: Clerk): Work<RolledForward> {
  const { books: old, checkpoint } = journal.tip;
  const through = old.rollover.retiredAfter;
  if (!through) throw new Refused("not-retired", "This workbook isn't retired yet. Roll forward again.");
  const selected = select(old, historyOf(journal), through);
  const made = new NewJournal(clerk);
  const carrier = new JournalCarrier({ old, from: checkpointText(checkpoint), through, selected }, made);
  let done = 0;
  for (const past of historyOf(journal)) {
    carrier.take(past);
    done += past.entries.length;
    yield { label: "Carrying the books forward", done, total: old.entries.size };
  }
  carrier.finish();
  const [difference] = differences(old, made.tip.books, through);
  if (difference) throw cannotCarry(difference);
  return { tip: made.tip, rows: made.rows, through, toRedo: carrier.toRedo };
}
