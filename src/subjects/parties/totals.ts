import { positivePart } from "../../kernel/amounts";
import { apportion } from "../../kernel/apportion";
import { sum } from "../../kernel/balance";
import {
  contributionReceived,
  distributionPaid,
  withFlow,
  type PartyFlow,
  type PartyTotal,
} from "../../kernel/parties";
import { scale } from "../../kernel/rounding";
import { compareDays } from "../../values/day";
import type { Books } from "../../books/books";
import type { Entry } from "../../books/entries/model";
import type { Scope } from "../../books/ledger/queries";
import { equityMovesOf, isProperty } from "../members/moves";
import { dealingOf, findParty, partiesIn } from "./rules/lookup";
import { sourceOf, type Source } from "../../books/entries/lookup";
import type { Party } from "./rules/model";
import type { Dealing } from "../../books/entries/dealing";
import { holderOf, moneyMoved, netCreditWhere } from "./rules/money";
import { splitOf } from "./rules/shares";

export type Period = Omit<Scope, "project">;

export interface NamedEntry extends Source {
  readonly entry: Entry;
  readonly dealing: Dealing;
  readonly parties: readonly Party[];
}

/** The period's entries that name a party, by date. Balances brought forward changed no hands. */
export function namedEntries(books: Books, { from, to }: Period): NamedEntry[] {
  const named: NamedEntry[] = [];
  if (books.parties.list.isEmpty()) return named;
  for (const entry of books.entries) {
    if (entry.opening || entry.date < (from ?? entry.date) || entry.date > (to ?? entry.date)) continue;
    const dealing = dealingOf(books, entry);
    const parties = partiesIn(books, dealing);
    if (parties.length > 0) named.push({ ...sourceOf(books, entry), entry, dealing, parties });
  }
  return named.sort((a, b) => compareDays(a.entry.date, b.entry.date));
}

interface Part {
  readonly party: Party;
  readonly flow: PartyFlow;
}

/** Empty unless the entry names only members and moves their equity. */
function membersParts(books: Books, { original, parties }: NamedEntry): Part[] {
  if (!parties.every((party) => holderOf(books, party))) return [];
  const moves = equityMovesOf(books, original).flatMap((move) => {
    const party = findParty(books, move.member);
    return party && parties.includes(party) ? [{ ...move, party }] : [];
  });
  const declared = moves.map(({ distributions }) => positivePart(distributions));
  const owed = parties.flatMap(({ creditorOf }) => creditorOf);
  const given = netCreditWhere(books, original, ({ code }) => isProperty(books, code));
  const paid = distributionPaid(sum(declared), moneyMoved(books, original, owed), given);
  const money = apportion(paid.money, declared);
  const stillOwed = declared.map((amount, index) => amount - (money[index] ?? 0n));
  const property = apportion(paid.property, stillOwed);
  return moves.flatMap(({ party, contributedCash, contributedProperty, distributions }, index) => [
    { party, flow: contributionReceived(contributedCash, contributedProperty, distributions) },
    { party, flow: { money: money[index] ?? 0n, property: property[index] ?? 0n } },
  ]);
}

/** Each party's part of the original. Undefined when a later change to the chart left its shares short. */
function partsOf(books: Books, named: NamedEntry): Part[] | undefined {
  const ofMembers = membersParts(books, named);
  if (ofMembers.length > 0) return ofMembers;
  const { whole, parts } = splitOf(books, named.original, named.dealing);
  if (parts.length === 0) return undefined;
  return named.parties.map((party, index) => {
    const money = scale(moneyMoved(books, named.original, party.creditorOf), parts[index] ?? 0n, whole);
    return { party, flow: { money, property: 0n } };
  });
}

export const NO_TOTAL: PartyTotal = { paid: 0n, received: 0n, paidInKind: 0n, receivedInKind: 0n };

export interface PartyTotals {
  /** By the party's id. */
  readonly totals: ReadonlyMap<number, PartyTotal>;
  /** Shared entries that are left out, because their shares no longer come to the whole. */
  readonly unresolved: readonly Entry[];
}

export function partyTotals(books: Books, period: Period): PartyTotals {
  const totals = new Map<number, PartyTotal>();
  const unresolved: Entry[] = [];
  for (const named of namedEntries(books, period)) {
    const parts = partsOf(books, named);
    if (!parts) unresolved.push(named.entry);
    for (const { party, flow } of parts ?? []) {
      totals.set(party.id, withFlow(totals.get(party.id) ?? NO_TOTAL, flow, named.isUndoing));
    }
  }
  return { totals, unresolved };
}
