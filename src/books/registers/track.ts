import { sum } from "../../kernel/balance";
import { catchUp, trueUp } from "../../kernel/catch-up";
import { flip, net } from "../../kernel/entry";
import { addDays, laterOf, longDay, monthEnd, monthStart, type Day } from "../../values/day";
import type { Money } from "../../values/money";
import { moneyOf, type Books } from "../books";
import { entryNumbered, reversalOf } from "../entries/lookup";
import type { Entry, Line, NewEntry } from "../entries/model";
import { checkOpenDay } from "../periods/checks";
import { refusal, type Refusal } from "../refusal";
import type { Effect, PlannedEntry } from "../rule";
import { reversalMemo } from "../entries/wording";

export interface Charge {
  readonly date: Day;
  readonly amount: Money;
}

/** An amount that is charged over time, beside what has been posted of it. Assets and schedules both are. */
export interface Track {
  /** The accounts that a run debits and credits. */
  readonly debited: string;
  readonly credited: string;
  /** Which of the two is on the balance sheet. It never changes once something is posted. */
  readonly balanceAccount: string;
  readonly scheduledThrough: (day: Day) => Money;
  /** Each of these three holds its entries' reversals too. */
  readonly runs: readonly Entry[];
  readonly trueUps: readonly Entry[];
  /** What moves the balance without charging it: a disposal, a change of cost, a refund. */
  readonly settlements: readonly Entry[];
}

function chargeOf(track: Track, { date, lines }: NewEntry): Charge {
  const netDebit = net(lines.filter(({ account }) => account === track.balanceAccount));
  return { date, amount: track.balanceAccount === track.debited ? netDebit : -netDebit };
}

/** A run, a true-up or a reversal counts from its own date. */
export function chargesOf(track: Track): Charge[] {
  return [...track.runs, ...track.trueUps].map((entry) => chargeOf(track, entry));
}

/** All of them, when no day is given. */
export function totalThrough(charges: readonly Charge[], day?: Day): Money {
  return sum(charges.filter(({ date }) => day === undefined || date <= day).map(({ amount }) => amount));
}

/** The last day on which something other than a run moved the balance. Earlier days are settled by it. */
function settledOn(books: Books, track: Track): Day | undefined {
  const days = [...track.trueUps, ...track.settlements]
    .filter((entry) => entry.reverses === undefined)
    .flatMap((entry) => {
      const undoneOn = reversalOf(books, entry)?.date;
      return undoneOn === entry.date ? [] : [undoneOn ?? entry.date];
    });
  return days.length > 0 ? days.reduce(laterOf) : undefined;
}

/** Law 29: what a run at each of the month ends, in order, would post. Those with nothing due are left out. */
export function runsDue(books: Books, track: Track, monthEnds: readonly Day[]): Charge[] {
  const charges = chargesOf(track);
  const settled = settledOn(books, track) ?? "";
  const asked = monthEnds.filter((day) => day >= settled);
  const [first] = asked;
  if (first === undefined) return [];
  // Between postings the shortfall only grows, so the smallest is at a month end that has one.
  const later = charges.map(({ date }) => monthEnd(date)).filter((day) => day > first);
  const gaps = [...new Set([...asked, ...later])].map((date) => ({
    date,
    shortfall: track.scheduledThrough(date) - totalThrough(charges, date),
  }));
  let planned = 0n;
  return asked.flatMap((date) => {
    const amount = catchUp(gaps.filter((gap) => gap.date >= date).map((gap) => gap.shortfall - planned));
    planned += amount;
    return amount === 0n ? [] : [{ date, amount }];
  });
}

/** Whether the run is more than its own month's charge. */
export function catchesUp({ scheduledThrough }: Track, { date, amount }: Charge): boolean {
  return amount > scheduledThrough(date) - scheduledThrough(addDays(monthStart(date), -1));
}

export function runLines(track: Track, amount: Money): Line[] {
  return trueUp(track.debited, track.credited, 0n, amount);
}

/** Law 30: the lines that bring what is posted to the target. */
export function trueUpLines(track: Track, target: Money): Line[] {
  return trueUp(track.debited, track.credited, totalThrough(chargesOf(track)), target);
}

/** An entry, unless it has no lines. */
export function entryIfAny(entry: PlannedEntry): Effect[] {
  return entry.lines.length > 0 ? [{ entry }] : [];
}

function chainFrom(books: Books, entry: Entry): Entry[] {
  const reversal = reversalOf(books, entry);
  return reversal ? [entry, ...chainFrom(books, reversal)] : [entry];
}

/**
 * Whether a true-up can be posted on the day. It starts from everything posted, so nothing may still be
 * to come after `runsThrough`. `label` is what the user calls the day, such as "the posting date".
 */
export function checkTrueUpDay(
  books: Books,
  track: Track,
  { day, runsThrough, field, label }: { day: Day; runsThrough: Day; field: string; label: string },
): Refusal[] {
  const shut = checkOpenDay(books.periods, day, field);
  if (shut.length > 0) return shut;
  const settled = settledOn(books, track);
  if (settled && settled > day) {
    const message = `A correction of this was posted on ${longDay(settled)}, and this would come before it. Make ${label} that day or a later one.`;
    return [refusal("later-posting", message, field)];
  }
  const latest = track.runs
    .filter((run) => run.reverses === undefined)
    .map((run) => chainFrom(books, run).filter(({ date }) => date > runsThrough))
    .flatMap((later) => (later.length % 2 === 1 ? later.slice(-1) : []))
    .reduce<Entry | undefined>((last, entry) => (last && last.date > entry.date ? last : entry), undefined);
  if (!latest) return [];
  const what =
    chargeOf(track, latest).amount > 0n ? "charges a later period" : "reverses a run in a later period";
  const message = `Entry ${latest.number}, dated ${longDay(latest.date)}, ${what}. Reverse it first, or make ${label} that day or a later one.`;
  return [refusal("later-posting", message, field)];
}

/** Whether reversing a run, or bringing one back, leaves the books between nothing and the schedule. */
export function checkRunReversal(books: Books, track: Track, reversal: NewEntry): Refusal[] {
  const original = entryNumbered(books, reversal.reverses ?? 0);
  if (!original) return [];
  if (reversal.date < original.date) {
    const message = `Entry ${original.number} is dated ${longDay(original.date)}, and an earlier day never had its charge. Date the reversal on or after that day.`;
    return [refusal("irreversible", message, "date")];
  }
  const { amount } = chargeOf(track, reversal);
  if (amount > 0n) {
    const room = totalThrough(runsDue(books, track, [monthEnd(reversal.date)]));
    if (amount <= room) return [];
    const message = `Later entries have caught up, so bringing back ${moneyOf(books, amount)} would go past the schedule. Leave entry ${original.number} as it is; the next run posts whatever is still due.`;
    return [refusal("irreversible", message, "entry")];
  }
  const charges = chargesOf(track);
  const days = [reversal.date, ...charges.map(({ date }) => date).filter((day) => day > reversal.date)];
  if (days.every((day) => totalThrough(charges, day) + amount >= 0n)) return [];
  const message = `A later true-up already took back the charge of entry ${original.number}, so there is nothing to reverse. Leave it as it is.`;
  return [refusal("irreversible", message, "entry")];
}

/** A plain `reverse` never sets `corrects`, which is how the guards tell it from `undoEntries`. */
export function isPlainReversal(entry: NewEntry): boolean {
  return entry.reverses !== undefined && entry.corrects === undefined;
}

/** Reversals of entries that only their own subject may reverse, last first. */
export function undoEntries(books: Books, numbers: readonly number[], date: Day): Effect[] {
  return numbers.toReversed().flatMap((number) => {
    const original = entryNumbered(books, number);
    if (!original) return [];
    const lines = original.lines.map((line) => ({ ...line, ...flip(line) }));
    const memo = reversalMemo(books, number);
    return [{ entry: { date, memo, lines, origin: original.origin, reverses: number, corrects: number } }];
  });
}

/** Whether something posted on one day can be undone on another. */
export function checkUndoDay(books: Books, postedOn: Day, day: Day, field: string): Refusal[] {
  if (day >= postedOn) return checkOpenDay(books.periods, day, field);
  const message = `It was posted on ${longDay(postedOn)}, so it can't be undone earlier. Choose that day or a later one.`;
  return [refusal("irreversible", message, field)];
}

/** Whether what happened on `date` can be posted on `postOn`, which is for when that day is shut. */
export function checkEndingDay(books: Books, track: Track, date: Day, postOn: Day | undefined): Refusal[] {
  if (postOn !== undefined && postOn < date) {
    const message = `It can't be posted before it happened, on ${longDay(date)}. Choose a later posting date, or none.`;
    return [refusal("bad-date", message, "postOn")];
  }
  const day = postOn ?? date;
  const field = postOn === undefined ? "date" : "postOn";
  const label = "the posting date";
  return checkTrueUpDay(books, track, { day, runsThrough: monthEnd(day), field, label }).map((reason) =>
    reason.code.startsWith("period-")
      ? {
          ...reason,
          message: `${longDay(day)} is in a locked or closed period. Keep the date, and choose a posting date that is open.`,
        }
      : reason,
  );
}
