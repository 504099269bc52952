import { List, Map } from "immutable";
import type { Stake } from "../../../kernel/members";
import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import { sameIgnoringCase } from "../../../values/text";

export interface Member {
  readonly name: string;
  /** The equity account that takes their contributions and their share of each close. */
  readonly capital: string;
  /** A weight, as a decimal: "0.5", or "1" each for thirds. */
  readonly share: string;
  /** The equity account for their draws, which a close into members moves to capital. */
  readonly distributions?: string;
  /** The expense account for their guaranteed payments. */
  readonly guaranteedPayments?: string;
}

/** Who shares the income from a day until the next agreement. The first has no day. */
export interface Agreement {
  readonly from?: Day;
  readonly members: readonly Member[];
}

/** A close into members, and where it left their running total. */
export interface MembersClose {
  readonly through: Day;
  readonly stakes: readonly Stake[];
}

/** A member's part of the fiscal year before these books began. */
export interface YearToDate {
  readonly contributedCash: Money;
  readonly contributedProperty: Money;
  readonly distributions: Money;
  readonly netIncome: Money;
  readonly guaranteedPayments?: Money;
}

export interface Membership {
  /** By date. */
  readonly agreements: readonly Agreement[];
  readonly closes: List<MembersClose>;
  /** By capital account, which outlasts a corrected name. */
  readonly yearToDate: Map<string, YearToDate>;
}

export const NO_MEMBERS: Membership = { agreements: [], closes: List(), yearToDate: Map() };

/** A present or former member, with every account that has been theirs, the latest last. */
export interface Holder {
  readonly name: string;
  readonly capital: readonly string[];
  readonly distributions: readonly string[];
  readonly guaranteedPayments: readonly string[];
}

export function equityAccountsOf({ capital, distributions }: Holder): string[] {
  return [...capital, ...distributions];
}

export const MEMBER_ACCOUNTS = ["capital", "distributions", "guaranteedPayments"] as const;
export type MemberAccount = (typeof MEMBER_ACCOUNTS)[number];

function findHolders(agreements: readonly Agreement[]): Holder[] {
  const latestFirst: (Member & { readonly nameNow: string })[] = [];
  for (const member of agreements.toReversed().flatMap(({ members }) => members)) {
    // A capital account under a later name is the same member with the name corrected.
    const later =
      latestFirst.findLast(({ capital }) => capital === member.capital) ??
      latestFirst.findLast(({ name }) => sameIgnoringCase(name, member.name));
    latestFirst.push({ ...member, nameNow: later?.nameNow ?? member.name });
  }
  return [...new Set(latestFirst.map(({ nameNow }) => nameNow))].map((name) => {
    const own = latestFirst.filter(({ nameNow }) => nameNow === name);
    const codes = (use: MemberAccount): string[] =>
      [...new Set(own.flatMap((member) => member[use] ?? []))].reverse();
    return {
      name,
      capital: codes("capital"),
      distributions: codes("distributions"),
      guaranteedPayments: codes("guaranteedPayments"),
    };
  });
}

const knownHolders = new WeakMap<readonly Agreement[], readonly Holder[]>();

/** The present members in `setMembers` order, then the former ones. */
export function holdersOf({ agreements }: Pick<Membership, "agreements">): readonly Holder[] {
  const holders = knownHolders.get(agreements) ?? findHolders(agreements);
  knownHolders.set(agreements, holders);
  return holders;
}

declare module "../../../books/books" {
  interface Books {
    readonly members: Membership;
  }
}
