import type { Books } from "../../books/books";
import { entryNumbered, reversalOf } from "../../books/entries/lookup";
import type { Entry } from "../../books/entries/model";
import type { Reaching, Step } from "../../books/trail/model";
import type { LockedFigures } from "../../reports/report";
import { partsOfEach } from "../../reports/restatements/naming";
import { earlierOf, FIRST_DAY, type Day } from "../../values/day";
import { findParty } from "./rules/lookup";

/** The reports that ask whom an entry was with, or how it was paid. */
const BY_PARTY = ["parties", "1099", "payouts", "k1"];

/** No entry can name a party before it is added, so a new one has figures only by being owed an account. */
function onlyAddsParty({ before, after }: Step): boolean {
  const added = after.parties.list.get(before.parties.list.size);
  return added?.creditorOf.length === 0;
}

/** Its reversals change with it, and one may be dated before it. */
function firstDayOf(books: Books, entry: Entry): Day {
  const reversal = reversalOf(books, entry);
  return reversal ? earlierOf(entry.date, firstDayOf(books, reversal)) : entry.date;
}

export const reach: Reaching = (step) => {
  const [was, now] = [step.before.parties, step.after.parties];
  if (now === was || onlyAddsParty(step)) return undefined;
  const number = now.dealings.findKey((dealing, entry) => dealing !== was.dealings.get(entry));
  const entry = number === undefined ? undefined : entryNumbered(step.after, number);
  return { from: entry ? firstDayOf(step.after, entry) : FIRST_DAY, reports: BY_PARTY };
};

/** A figure's key may hold a name that the party has since changed. */
export function partyNameNow(books: Books, name: string): string {
  return findParty(books, name)?.name ?? name;
}

export const PARTY_FIGURES: LockedFigures = {
  parts: partsOfEach(partyNameNow, {
    paid: "paid",
    received: "received",
    paidInKind: "paid in kind",
    receivedInKind: "received in kind",
  }),
};
