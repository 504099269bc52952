import { Map, OrderedMap, type List } from "immutable";
import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Dimensions, SplitPart } from "../../../books/dimensions/model";

export const CONTROL_ROLES = ["receivables", "payables"] as const;
export type ControlRole = (typeof CONTROL_ROLES)[number];

interface KindDefinition {
  readonly role: ControlRole;
  readonly noun: string;
  readonly title: string;
  /** It lowers its control account's balance. */
  readonly isCredit: boolean;
}

/** Each is also the name of the command that issues it. */
export const KINDS = {
  invoice: { role: "receivables", noun: "invoice", title: "Invoice", isCredit: false },
  creditNote: { role: "receivables", noun: "credit note", title: "Credit note", isCredit: true },
  bill: { role: "payables", noun: "bill", title: "Bill", isCredit: false },
  vendorCredit: { role: "payables", noun: "vendor credit", title: "Vendor credit", isCredit: true },
} as const satisfies Record<string, KindDefinition>;

export type DocumentKind = keyof typeof KINDS;

export function kindIn(role: ControlRole, isCredit: boolean): DocumentKind {
  if (role === "receivables") return isCredit ? "creditNote" : "invoice";
  return isCredit ? "vendorCredit" : "bill";
}

/** Whether issuing it debits its control account. */
export function debitsControl(kind: DocumentKind): boolean {
  return kind === "invoice" || kind === "vendorCredit";
}

export interface DocumentLine {
  readonly account: string;
  readonly amount: Money;
  /** Decimals. When both are given, their product is the amount. */
  readonly quantity?: string;
  readonly price?: string;
  readonly memo?: string;
  readonly project?: string;
  /** As they were given. For those of today, see `linesAsTagged`. */
  readonly dimensions?: Dimensions;
  readonly split?: readonly SplitPart[];
}

/** Something that lowered what is open on a document, for as long as its entry stands. */
export interface Settlement {
  readonly kind: "payment" | "writeOff" | "credit";
  readonly entry: number;
  /** A payment's includes its discount. */
  readonly amount: Money;
  readonly discount?: Money;
  /** The other document, when a credit was applied. */
  readonly other?: string;
}

/** What may be taken off for paying early. */
export interface DiscountOffer {
  readonly most: Money;
  readonly through: Day;
}

export interface Document {
  readonly id: string;
  readonly kind: DocumentKind;
  /** The party's name at the time. */
  readonly party: string;
  readonly date: Day;
  readonly due: Day;
  readonly terms?: string;
  readonly offer?: DiscountOffer;
  /** The other party's own number for it. */
  readonly ref?: string;
  readonly memo?: string;
  readonly lines: readonly DocumentLine[];
  readonly total: Money;
  /** The code of the control account that it was posted to, and is settled in. */
  readonly control: string;
  /** The entry that issued it. An open item has none: it was in the control account already. */
  readonly entry?: number;
  /** The day from which an open item counts, until it is taken off the list. */
  readonly listedOn?: Day;
  readonly settlements: List<Settlement>;
}

export interface Documents {
  readonly byId: OrderedMap<string, Document>;
  /** The ids of the documents that an entry issued or settled. */
  readonly byEntry: Map<number, readonly string[]>;
  /** The ids of the bills with each vendor and reference, to catch one that is entered twice. */
  readonly byReference: Map<string, readonly string[]>;
  /** The accounts that hold a document. */
  readonly controls: Map<string, ControlRole>;
}

export const NO_DOCUMENTS: Documents = {
  byId: OrderedMap(),
  byEntry: Map(),
  byReference: Map(),
  controls: Map(),
};

declare module "../../../books/books" {
  interface Books {
    readonly documents: Documents;
  }
}
