import { Map } from "immutable";
import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import { FORMS_1099 } from "../../parties/rules/model";

export const DECISIONS = [...FORMS_1099, "notReportable", "undetermined"] as const;
export type Decision1099 = (typeof DECISIONS)[number];

export interface DatedDecision {
  readonly from: Day;
  readonly decision: Decision1099;
  readonly reason?: string;
}

/** Line 3a of Form W-9. */
export const CLASSIFICATIONS = [
  "individual",
  "cCorporation",
  "sCorporation",
  "partnership",
  "trust",
  "other",
] as const;
export const TIN_TYPES = ["SSN", "EIN"] as const;

/** What a signed Form W-9 says, short of the full number. */
export interface W9 {
  readonly received: Day;
  readonly legalName?: string;
  readonly classification: (typeof CLASSIFICATIONS)[number];
  readonly tinType: (typeof TIN_TYPES)[number];
  readonly last4: string;
}

/** What a payee was paid in the calendar year before these books began. */
export interface PaidEarlier {
  readonly paid: Money;
  readonly card: Money;
}

export interface Payee {
  /** By date. */
  readonly decisions: readonly DatedDecision[];
  readonly w9?: W9;
  readonly yearToDate?: PaidEarlier;
  /** What owners paid it earlier in the year of a format-1 cut-over. */
  readonly leftBehind?: PaidEarlier;
}

export const NEW_PAYEE: Payee = { decisions: [] };

export interface Payees {
  /** By the party's id. */
  readonly records: Map<number, Payee>;
  /** The thresholds that the user recorded, by year. */
  readonly thresholds: Map<number, Money>;
}

export const NO_PAYEES: Payees = { records: Map(), thresholds: Map() };

declare module "../../../books/books" {
  interface Books {
    readonly payees: Payees;
  }
}
