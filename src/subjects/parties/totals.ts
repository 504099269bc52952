import { withFlow, type PartyFlow, type PartyTotal } from "../../kernel/parties";
import { scale } from "../../kernel/rounding";
import type { Books } from "../../books/books";
import { apartFromParty, unfiltered } from "../../books/dimensions/filter";
import { sharePassing } from "../../books/dimensions/passing";
import type { Entry } from "../../books/entries/model";
import { entriesIn, type Scope } from "../../books/ledger/queries";
import { sourceOf, type Source } from "../../books/entries/lookup";
import type { Dealing } from "../../books/entries/dealing";
import { dealingOf, partiesIn } from "./rules/lookup";
import type { Party } from "./rules/model";
import { moneyMoved } from "./rules/money";
import { splitOf } from "./rules/shares";

export type Period = Omit<Scope, "project">;

export interface NamedEntry extends Source {
  readonly entry: Entry;
  readonly dealing: Dealing;
  readonly parties: readonly Party[];
}

/** The period's entries that name a party, by date. Balances brought forward changed no hands. */
export function namedEntries(books: Books, period: Period): NamedEntry[] {
  const named: NamedEntry[] = [];
  if (books.parties.list.isEmpty()) return named;
  for (const entry of entriesIn(books, period)) {
    if (entry.opening) continue;
    const dealing = dealingOf(books, entry);
    const parties = partiesIn(books, dealing);
    if (parties.length > 0) named.push({ ...sourceOf(books, entry), entry, dealing, parties });
  }
  return named;
}

export interface Part {
  readonly party: Party;
  readonly flow: PartyFlow;
}

declare module "../subject" {
  interface Subject {
    /** Each party's part of an entry that the subject reads better than the money that moved does, or else none. */
    readonly partyFlows?: (books: Books, named: NamedEntry) => Part[];
  }
}

/** Each party's part of the original. Undefined when a later change to the chart left its shares short. */
function partsOf(books: Books, named: NamedEntry): Part[] | undefined {
  const known = books.subjects.flatMap(({ partyFlows }) => partyFlows?.(books, named) ?? []);
  if (known.length > 0) return known;
  const { whole, parts } = splitOf(books, named.original, named.dealing);
  if (parts.length === 0) return undefined;
  return named.parties.map((party, index) => {
    const money = scale(moneyMoved(books, named.original, party.creditorOf), parts[index] ?? 0n, whole);
    return { party, flow: { money, property: 0n } };
  });
}

/** Money goes by the tags of what it was for, which is the lines on other accounts than the bank or the card. */
function flowPassing(books: Books, entry: Entry, flow: PartyFlow): PartyFlow {
  if (!books.filter) return flow;
  const purposes = entry.lines.filter(({ account }) => {
    const { flow, card } = books.chart.get(account) ?? {};
    return flow !== "cash" && !card;
  });
  const lines = purposes.length > 0 ? purposes : entry.lines;
  return {
    money: sharePassing(books, entry, lines, flow.money),
    property: sharePassing(books, entry, lines, flow.property),
  };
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
  const [whole, { others, passes }] = [unfiltered(books), apartFromParty(books)];
  for (const named of namedEntries(whole, period)) {
    const parts = partsOf(whole, named);
    if (!parts) unresolved.push(named.entry);
    for (const { party, flow } of parts ?? []) {
      if (!passes(party.name)) continue;
      const passing = flowPassing(others, named.original, flow);
      totals.set(party.id, withFlow(totals.get(party.id) ?? NO_TOTAL, passing, named.isUndoing));
    }
  }
  return { totals, unresolved };
}
