import type { Books } from "../../books/books";
import type { Reaching, Step } from "../../books/trail/model";
import type { LockedFigures } from "../../reports/report";
import { partsOfEach } from "../../reports/restatements/naming";
import { FIRST_DAY } from "../../values/day";
import { findParty } from "./rules/lookup";

/** The reports that ask whom an entry was with, or how it was paid. */
const BY_PARTY = ["parties", "1099", "payouts", "k1", "members-equity"];

/** No entry can name a party before it is added, so a new one has figures only by being owed an account. */
function onlyAddsParty({ before, after }: Step): boolean {
  const added = after.parties.list.get(before.parties.list.size);
  return added?.creditorOf.length === 0;
}

export const reach: Reaching = (step) => {
  const [was, now] = [step.before.parties, step.after.parties];
  if (now === was || onlyAddsParty(step)) return undefined;
  return { from: FIRST_DAY, reports: BY_PARTY };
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
