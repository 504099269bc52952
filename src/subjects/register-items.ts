// The two checklist items that a register has: what it should have posted, and whether the ledger agrees with it.
import { moneyOf, type Books } from "../books/books";
import { labelOf } from "../books/chart/model";
import { positivePart } from "../kernel/amounts";
import { sum } from "../kernel/balance";
import { distance } from "../kernel/review";
import { addDays, monthEnd, monthStart, type Day } from "../values/day";
import { countOf } from "../values/text";
import { doneIf, type Item, type Remedy } from "./checklist-item";
import type { Due, TieOut } from "../books/registers/register";
import { chargesOf, totalThrough, type Track } from "../books/registers/track";

/** A catch-up leaves nothing to post in the months that it skipped, and leaves them short. */
export function caughtUpLater(books: Books, tracks: readonly Track[], day: Day): string | undefined {
  const short = sum(
    tracks.map((track) => positivePart(track.scheduledThrough(day) - totalThrough(chargesOf(track), day))),
  );
  if (short === 0n) return undefined;
  return `Nothing is left to post, but ${moneyOf(books, short)} of what was scheduled by then is in a later period.`;
}

export function dueItem(
  key: string,
  topic: string,
  verb: "is" | "are",
  { count, amount, command }: Due,
  whenDone = "Nothing is due.",
): Item[] {
  const remedy = { label: "Preview and post…", command };
  const title = `${topic} ${verb} posted`;
  if (count === 0) return [{ key, title, status: "done", detail: whenDone, remedy }];
  return [
    {
      key,
      title,
      topic,
      status: "open",
      detail: `${countOf(count, "entry", "entries")} to post.`,
      amount,
      remedy,
    },
  ];
}

/** Charges are by whole months, and a fiscal year may end inside one. */
export function lastMonthEnd(through: Day): Day {
  return through === monthEnd(through) ? through : addDays(monthStart(through), -1);
}

export interface Register {
  /** Starts the keys of its items. */
  readonly key: string;
  /** As in "Agrees with the asset register". */
  readonly name: string;
  readonly remedy: Remedy;
}

export function tieItem(
  books: Books,
  { key, name, remedy }: Register,
  { account, register, ledger }: TieOut,
): Item[] {
  if (register === 0n && ledger === 0n) return [];
  const detail =
    register === ledger
      ? `Agrees with the ${name}.`
      : `Differs by ${moneyOf(books, distance(register, ledger))} from ${moneyOf(books, register)} in the ${name}.`;
  const status = doneIf(register === ledger);
  return [{ key: `${key}.${account.code}`, title: labelOf(account), status, detail, amount: ledger, remedy }];
}
