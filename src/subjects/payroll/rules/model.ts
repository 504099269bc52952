import type { Map } from "immutable";
import type { Liabilities, Pay } from "../../../kernel/payroll";
import type { Role } from "../../../books/chart/role-list";
import type { Dimensions } from "../../../books/dimensions/model";

export const RUN_ORIGIN = "payroll";
export const REMITTANCE_ORIGIN = "payroll-remittance";

export const LIABILITIES = ["federal", "socialSecurity", "medicare", "state", "other"] as const;
export type Liability = keyof Liabilities;

export const LIABILITY_ROLES = {
  federal: "federalWithholding",
  socialSecurity: "socialSecurity",
  medicare: "medicare",
  state: "stateWithholding",
  other: "otherWithholding",
} as const satisfies Record<Liability, Role>;

export interface Paycheck extends Pay {
  /** Left out when the run is entered as one total. */
  readonly party?: string;
  /** In place of the account for salaries, as for an officer. */
  readonly account?: string;
  readonly project?: string;
  readonly dimensions?: Dimensions;
}

export interface PayrollRun {
  readonly paychecks: readonly Paycheck[];
  /** For each paycheck, the places in the entry of the lines that hold its wages and the employer's taxes on them. */
  readonly places: readonly { readonly wages: number; readonly taxes: number }[];
  readonly paidFrom: string;
  /** The entry that paid its liabilities, when the provider took them with the run. */
  readonly remittance?: number;
}

declare module "../../../books/books" {
  interface Books {
    /** By the number of the entry. */
    readonly payroll: Map<number, PayrollRun>;
  }
}
