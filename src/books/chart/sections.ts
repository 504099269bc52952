import {
  ACCOUNT_TYPES,
  SECTIONS_OF_TYPE,
  type Account,
  type AccountType,
  type Chart,
  type Flow,
  type Section,
} from "./model";

export { SECTIONS_OF_TYPE, type Section };

export const SECTIONS: readonly Section[] = Object.values(SECTIONS_OF_TYPE).flat();

export const SECTION_NAMES: Readonly<Record<Section, string>> = {
  currentAsset: "Current assets",
  fixedAsset: "Fixed assets",
  otherAsset: "Other assets",
  currentLiability: "Current liabilities",
  longTermLiability: "Long-term liabilities",
  capital: "Capital",
  distributions: "Distributions",
  retainedEarnings: "Retained earnings",
  sales: "Sales",
  otherIncome: "Other income",
  operatingExpense: "Operating expenses",
  costOfSales: "Cost of sales",
  otherExpense: "Other expenses",
  incomeTax: "Income tax",
};

export function fitsType(section: Section, type: AccountType): boolean {
  return SECTIONS_OF_TYPE[type].some((own) => own === section);
}

export function typeOfSection(section: Section): AccountType {
  return ACCOUNT_TYPES.reduce((found, type) => (fitsType(section, type) ? type : found));
}

/** Its own, else its nearest parent's. Undefined when nobody has given it one. */
export function givenSectionOf(
  chart: Chart,
  account: Pick<Account, "section" | "parent">,
): Section | undefined {
  const parent = chart.get(account.parent ?? "");
  return account.section ?? (parent && givenSectionOf(chart, parent));
}

/** The section that it was given, else the first of its type. */
export function sectionOf(chart: Chart, account: Pick<Account, "type" | "section" | "parent">): Section {
  return givenSectionOf(chart, account) ?? SECTIONS_OF_TYPE[account.type][0];
}

export function hasSections(chart: Chart): boolean {
  return chart.some(({ section }) => section !== undefined);
}

const FLOWS_OF_SECTIONS: Readonly<Partial<Record<Section, Flow>>> = {
  fixedAsset: "investing",
  otherAsset: "investing",
  longTermLiability: "financing",
};

export function flowOfSection(section: Section): Flow {
  return FLOWS_OF_SECTIONS[section] ?? "operating";
}

/** Its own flow, else its section's. Only the statement of cash flows goes by this, and all else by `flow`. */
export function cashFlowOf(
  chart: Chart,
  account: Pick<Account, "type" | "section" | "parent" | "flow">,
): Flow {
  return account.flow ?? flowOfSection(sectionOf(chart, account));
}
