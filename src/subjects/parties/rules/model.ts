import { List, Map } from "immutable";
import type { Dealing } from "../../../books/entries/dealing";

export const PARTY_ROLES = [
  "customer",
  "vendor",
  "contractor",
  "landlord",
  "employee",
  "member",
  "lender",
  "bank",
  "platform",
  "government",
  "other",
] as const;
export type PartyRole = (typeof PARTY_ROLES)[number];

export const FORMS_1099 = ["NEC", "MISC"] as const;
export type Form1099 = (typeof FORMS_1099)[number];

export interface Party {
  /** From 1, in the order added. It outlasts a change of name. */
  readonly id: number;
  readonly name: string;
  readonly roles: readonly PartyRole[];
  /** The liability accounts that are owed to this party. */
  readonly creditorOf: readonly string[];
  /** The form that applies until a dated decision says otherwise. */
  readonly form1099?: Form1099;
  readonly address?: string;
  readonly email?: string;
  readonly active: boolean;
  /** A member whom only `setMembers` has named, so `addParty` may still give their details. */
  readonly isImplied?: boolean;
}

export const METHOD_KINDS = ["bank", "businessCard", "memberCard", "memberCheck", "platform"] as const;
export type MethodKind = (typeof METHOD_KINDS)[number];

/** A way of paying, which an account alone can't tell: a check and a debit card draw on the same one. */
export interface Method {
  readonly name: string;
  readonly kind: MethodKind;
  readonly account: string;
  readonly last4?: string;
  readonly active: boolean;
}

export interface Directory {
  /** By id. */
  readonly list: List<Party>;
  /** From each name that a party has ever had, in lower case, to its id. Entries keep the name of their day. */
  readonly ids: Map<string, number>;
  /** By name in lower case. */
  readonly methods: Map<string, Method>;
  /** What later records set, by the number of the entry. Its reversals follow it. */
  readonly dealings: Map<number, Dealing>;
}

export const NO_PARTIES: Directory = { list: List(), ids: Map(), methods: Map(), dealings: Map() };

declare module "../../../books/books" {
  interface Books {
    readonly parties: Directory;
  }
}
