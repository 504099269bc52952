import { compareDays, longDay, monthEnd, monthStart } from "../../../values/day";
import { countOf } from "../../../values/text";
import type { Held } from "../again/traits";
import { isNew, type PlannedEntry } from "../entries";
import type { Setting } from "../setting";
import { isTrialBalance } from "./held";
import { broughtForward } from "./signs";

/** Whether the balances have anything of the entry's accounts in them. A trial balance has every account. */
export function covers(opening: Held, entry: PlannedEntry, setting: Setting): boolean {
  if (isTrialBalance(opening)) return true;
  const accounts = broughtForward(opening, setting);
  return entry.lines.some(({ account }) => accounts.includes(account));
}

/** Whether balances were struck at the end of their day. A trial balance of a month's first day seldom is. */
function includesItsDay(opening: Held): boolean {
  const { date } = opening;
  return isTrialBalance(opening) ? date !== monthStart(date) : date === monthEnd(date);
}

function isSkipped(contained: readonly PlannedEntry[], opening: Held, { remarks }: Setting): boolean {
  const [first] = contained;
  if (!first) return false;
  const when = contained.some(({ date }) => date === opening.date) ? "on or before the day of" : "before";
  const message = `${countOf(contained.length, "new entry is", "new entries are")} dated ${when} the balances that were brought in at ${longDay(opening.date)}, as entry ${opening.entry.number}. Those balances already include what led up to them, so it would count twice. To have the detail instead, undo or reverse them first.`;
  return remarks.ask({ kind: "overlap", message, place: first.place }) === "skip";
}

function warnOfSameDay(sameDay: readonly PlannedEntry[], opening: Held, { remarks }: Setting): void {
  const [first] = sameDay;
  if (!first || !isTrialBalance(opening)) return;
  const message = `${countOf(sameDay.length, "new entry is", "new entries are")} dated ${longDay(opening.date)}, as is the trial balance in entry ${opening.entry.number}, which is taken to be from the start of that day. If it was struck at the day's end, leave that day out.`;
  remarks.note("warning", message, first.place);
}

/** The new entries that balances in the books already contain, if the user leaves them out. */
export function containedEntries(
  entries: readonly PlannedEntry[],
  openings: readonly Held[],
  setting: Setting,
): Set<PlannedEntry> {
  const repeated = new Set(entries.map(({ repeats }) => repeats));
  const unsettled = new Set(
    entries.filter((entry) => isNew(entry) && !entry.isTrialBalance && entry.replaces === undefined),
  );
  const skipped = new Set<PlannedEntry>();
  for (const opening of openings.toSorted((a, b) => compareDays(b.date, a.date))) {
    const covered = [...unsettled].filter(
      (entry) => entry.date <= opening.date && covers(opening, entry, setting),
    );
    // A file that has the balances too counts that day's entries on top of them.
    const sameDay = repeated.has(opening.entry.number)
      ? []
      : covered.filter(({ date }) => date === opening.date);
    const contained = covered.filter(({ date }) => date < opening.date);
    if (includesItsDay(opening)) contained.push(...sameDay);
    else warnOfSameDay(sameDay, opening, setting);
    for (const entry of contained) unsettled.delete(entry);
    if (isSkipped(contained, opening, setting)) for (const entry of contained) skipped.add(entry);
  }
  return skipped;
}
