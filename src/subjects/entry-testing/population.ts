import type { Books } from "../../books/books";
import { unfiltered } from "../../books/dimensions/filter";
import type { Entry } from "../../books/entries/model";
import { wholeEntriesIn } from "../../books/ledger/queries";
import type { ReportPeriod } from "../../reports/report";
import { allowancesOf } from "../../books/entries/origins";

/** What the tests look through. Closing entries are in neither list, since the audit works them out again. */
export interface Population {
  readonly books: Books;
  readonly period: ReportPeriod;
  /** By date. */
  readonly entries: readonly Entry[];
  /** Those whose date and amount someone chose: not a run's, an opening balance or a reversal. */
  readonly chosen: readonly Entry[];
}

export function isScheduled(books: Books, entry: Entry): boolean {
  return allowancesOf(books, entry).isScheduled;
}

function isChosen(books: Books, entry: Entry): boolean {
  return !entry.opening && entry.reverses === undefined && !isScheduled(books, entry);
}

export function populationOf(books: Books, period: ReportPeriod): Population {
  const entries = wholeEntriesIn(books, period).filter(({ closing }) => !closing);
  // An entry is unusual beside all the others, whichever of them are being tested.
  return {
    books: unfiltered(books),
    period,
    entries,
    chosen: entries.filter((entry) => isChosen(books, entry)),
  };
}
