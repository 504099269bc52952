import type { Books } from "../../books/books";
import { unfiltered } from "../../books/dimensions/filter";
import { sourceOf } from "../../books/entries/lookup";
import type { Entry } from "../../books/entries/model";
import { entriesIn } from "../../books/ledger/queries";
import type { LayoutChange, ReportPeriod } from "../../reports/report";

export const ADJUSTMENTS_NUMBERED: LayoutChange = {
  reason:
    "Earlier versions named an adjustment by its number in the Journal, and not as AJE-1, AJE-2 and so on.",
};

/** The reversal of an earlier period's adjustment is ordinary bookkeeping of this one. */
export function adjustmentsIn(books: Books, { from, to }: ReportPeriod): Entry[] {
  return entriesIn(books, { from, to }).filter(
    (entry) => entry.adjusting && sourceOf(books, entry).original.date >= from,
  );
}

const OWN_NUMBER = /^AJE[\s#-]*0*([1-9]\d{0,5})$/i;

/** The number that the entry's reference gives it, as "AJE 3" does. */
export function ownNumberOf({ ref = "" }: Entry): number | undefined {
  const digits = OWN_NUMBER.exec(ref.trim())?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export const adjustmentName = (number: number): string => `AJE-${number}`;

/**
 * Each adjustment's number, by its number in the Journal. They go in the order posted, so that one which is dated
 * back renumbers no other, and pass over the numbers that the CPA's own references have taken. A filter changes none.
 */
export function numberAdjustments(books: Books, period: ReportPeriod): Map<number, number> {
  const posted = adjustmentsIn(unfiltered(books), period).sort((a, b) => a.number - b.number);
  const numbers = new Map<number, number>();
  const taken = new Set<number>();
  for (const entry of posted) {
    const own = ownNumberOf(entry);
    if (own === undefined || taken.has(own)) continue;
    numbers.set(entry.number, own);
    taken.add(own);
  }
  let next = 1;
  for (const { number } of posted.filter((entry) => !numbers.has(entry.number))) {
    while (taken.has(next)) next++;
    numbers.set(number, next++);
  }
  return numbers;
}
