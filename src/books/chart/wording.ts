import { wording } from "../wording";
import type { Account } from "./model";
import type { Role } from "./role-list";
import type { Section } from "./sections";

export const added = wording(
  (account: Account, spell) => `Added the ${account.type} account ${spell.account(account)}`,
);

export const renamed = wording(
  ({ account, name }: { account: Account; name: string }) =>
    `Renamed account ${account.code} from “${account.name}” to “${name}”`,
);

const PROPERTIES = {
  type: "type",
  parent: "parent",
  section: "section",
  flow: "cash flow",
  card: "card",
  taxLine: "tax line",
  active: "active",
};

interface Update {
  readonly after: Account;
  readonly changes: readonly (keyof typeof PROPERTIES)[];
}

function valueInWords(value: string | boolean | undefined): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return value ?? "none";
}

const SECTIONS: Record<Section, string> = {
  currentAsset: "current assets",
  fixedAsset: "fixed assets",
  otherAsset: "other assets",
  currentLiability: "current liabilities",
  longTermLiability: "long-term liabilities",
  capital: "capital",
  distributions: "distributions",
  retainedEarnings: "retained earnings",
  sales: "sales",
  otherIncome: "other income",
  operatingExpense: "operating expenses",
  costOfSales: "cost of sales",
  otherExpense: "other expenses",
  incomeTax: "income tax",
};

export const changed = wording(({ after, changes }: Update, spell) => {
  const values = { ...after, section: after.section && SECTIONS[after.section] };
  const summary = changes.map((property) => `${PROPERTIES[property]}: ${valueInWords(values[property])}`);
  return `Changed account ${spell.account(after)} (${summary.join("; ")})`;
});

const ROLES: Record<Role, string> = {
  retainedEarnings: "retained earnings",
  receivables: "accounts receivable",
  payables: "accounts payable",
  receivablesAdjustments: "receivables adjustments",
  payablesAdjustments: "payables adjustments",
  revenue: "revenue",
  generalExpense: "general expense",
  salaries: "salaries and wages",
  payrollTax: "payroll taxes",
  federalWithholding: "federal income tax withheld",
  socialSecurity: "social security payable",
  medicare: "medicare payable",
  stateWithholding: "state income tax withheld",
  otherWithholding: "other payroll liabilities",
};

export const roleAssigned = wording(
  ({ role, account }: { role: Role; account: string }) => `Made ${account} the account for ${ROLES[role]}`,
);
