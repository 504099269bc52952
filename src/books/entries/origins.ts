import type { Books } from "../books";
import type { Entry } from "./model";

/** What other subjects may do with an entry, and what they ask of it. The subject that posts it decides. */
export interface Allowances {
  /** Why its lines can't be reclassified, and what to do instead, to follow "Entry 7". Null when they can. */
  readonly whyAccountsAreFixed: string | null;
  /** The same, for naming another party on it. */
  readonly whyPartyIsFixed: string | null;
  /** Someone outside the books has a paper for it. */
  readonly wantsReceipt: boolean;
  /** Someone chose its expense accounts for this purchase, so a large expense may really be an asset. */
  readonly mayHideAnAsset: boolean;
  /** A monthly run posted it, so nobody chose its date or its amount. */
  readonly isScheduled: boolean;
}

export type Origin = Allowances | ((books: Books, entry: Entry) => Allowances);

/**
 * By the entries' `origin`, or by its start through the colon when an id follows, as "depreciation:" is for
 * "depreciation:van". Replay asks whether accounts and parties are fixed, so to change that takes a new format.
 */
export type Origins = Readonly<Record<string, Origin>>;

const TYPED_OR_IMPORTED: Allowances = {
  whyAccountsAreFixed: null,
  whyPartyIsFixed: null,
  wantsReceipt: true,
  mayHideAnAsset: true,
  isScheduled: false,
};

/** `carryEntry` takes any text as an origin. */
const UNDECLARED: Allowances = { ...TYPED_OR_IMPORTED, wantsReceipt: false, mayHideAnAsset: false };

/** The name that the origin is declared under. */
export function originName(origin: string): string {
  const colon = origin.indexOf(":");
  return colon < 0 ? origin : origin.slice(0, colon + 1);
}

export function allowancesOf(books: Books, entry: Entry): Allowances {
  if (entry.origin === undefined) return TYPED_OR_IMPORTED;
  const origin = books.rulebook.origins.get(originName(entry.origin)) ?? UNDECLARED;
  return typeof origin === "function" ? origin(books, entry) : origin;
}
