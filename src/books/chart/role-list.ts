import type { AccountType } from "./model";

interface RoleDefinition {
  /** The code and name of the account that is created when the role is first needed. */
  readonly code: string;
  readonly name: string;
  readonly type: AccountType;
  /** A control account must agree with what it controls, so the role moves only when it is empty. */
  readonly isControl: boolean;
}

/** The accounts that commands post to by themselves. */
export const ROLES = {
  retainedEarnings: { code: "3999", name: "Retained earnings", type: "equity", isControl: true },
  receivables: { code: "1200", name: "Accounts receivable", type: "asset", isControl: true },
  payables: { code: "2000", name: "Accounts payable", type: "liability", isControl: true },
  receivablesAdjustments: {
    code: "1200-ADJ",
    name: "Receivables adjustments",
    type: "asset",
    isControl: false,
  },
  payablesAdjustments: {
    code: "2000-ADJ",
    name: "Payables adjustments",
    type: "liability",
    isControl: false,
  },
  revenue: { code: "4000", name: "Revenue", type: "revenue", isControl: false },
  generalExpense: { code: "6999", name: "General expense", type: "expense", isControl: false },
  salaries: { code: "6100", name: "Salaries and wages", type: "expense", isControl: false },
  payrollTax: { code: "6110", name: "Payroll taxes", type: "expense", isControl: false },
  federalWithholding: {
    code: "2110",
    name: "Federal income tax withheld",
    type: "liability",
    isControl: true,
  },
  socialSecurity: { code: "2120", name: "Social Security payable", type: "liability", isControl: true },
  medicare: { code: "2130", name: "Medicare payable", type: "liability", isControl: true },
  stateWithholding: { code: "2140", name: "State income tax withheld", type: "liability", isControl: true },
  otherWithholding: { code: "2150", name: "Other payroll liabilities", type: "liability", isControl: true },
} as const satisfies Record<string, RoleDefinition>;

export type Role = keyof typeof ROLES;

export const ROLE_NAMES = Object.keys(ROLES) as Role[];
