import { ancestorsOf, type Account, type AccountType, type Chart } from "./model";

/** The first of each type is that of an account which has none, and whose parents have none. */
export const SECTIONS_OF_TYPE = {
  asset: ["currentAsset", "fixedAsset", "otherAsset"],
  liability: ["currentLiability", "longTermLiability"],
  equity: ["capital", "distributions", "retainedEarnings"],
  revenue: ["sales", "otherIncome"],
  expense: ["operatingExpense", "costOfSales", "otherExpense", "incomeTax"],
} as const satisfies Record<AccountType, readonly string[]>;

/** Where an account stands on a classified balance sheet or a multi-step profit and loss. */
export type Section = (typeof SECTIONS_OF_TYPE)[AccountType][number];

export const SECTIONS: readonly Section[] = Object.values(SECTIONS_OF_TYPE).flat();

export function fitsType(section: Section, type: AccountType): boolean {
  return SECTIONS_OF_TYPE[type].some((own) => own === section);
}

/** Its own, else its nearest parent's, else the first of its type. */
export function sectionOf(chart: Chart, account: Account): Section {
  const classified = [account, ...ancestorsOf(chart, account)].find(({ section }) => section !== undefined);
  return classified?.section ?? SECTIONS_OF_TYPE[account.type][0];
}

export function hasSections(chart: Chart): boolean {
  return chart.some(({ section }) => section !== undefined);
}
