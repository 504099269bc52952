import type { Books } from "../books/books";
import { outline, type Account, type Branch } from "../books/chart/model";
import { SECTION_NAMES, sectionOf, type Section } from "../books/chart/sections";
import { accountsToShow, addAccounts, type AmountsOf, type Shown } from "./account-rows";
import type { ReportBuilder } from "./builder";

/** The name of each section's total, as a figure and as a row. Those of equity have none. */
export const SECTION_TOTALS = {
  currentAsset: "currentAssets",
  fixedAsset: "fixedAssets",
  otherAsset: "otherAssets",
  currentLiability: "currentLiabilities",
  longTermLiability: "longTermLiabilities",
  sales: "sales",
  costOfSales: "costOfSales",
  operatingExpense: "operatingExpenses",
  otherIncome: "otherIncome",
  otherExpense: "otherExpenses",
  incomeTax: "incomeTax",
} as const satisfies Partial<Record<Section, string>>;

export type TotalledSection = keyof typeof SECTION_TOTALS;

export function totalLabel(section: Section): string {
  return `Total ${SECTION_NAMES[section].toLowerCase()}`;
}

/** The chart cut down to one section. A subaccount whose parent stands in another moves up to take its place. */
export function branchesIn({ chart }: Books, section: Section): Branch[] {
  const isIn = (account: Account): boolean => sectionOf(chart, account) === section;
  const kept = (branches: readonly Branch[]): Branch[] =>
    branches.flatMap(({ account, children }) =>
      isIn(account) ? [{ account, children: kept(children) }] : kept(children),
    );
  return kept(outline(chart));
}

/** What else charts call the group that is a whole section. */
const OTHER_NAMES: Partial<Record<Section, readonly string[]>> = {
  fixedAsset: ["property and equipment", "property, plant and equipment"],
  sales: ["operating revenue", "sales revenue"],
  costOfSales: ["cost of goods sold", "cogs"],
};

function shownIn(books: Books, section: Section, amountsOf: AmountsOf): Shown[] {
  const names = [SECTION_NAMES[section].toLowerCase(), ...(OTHER_NAMES[section] ?? [])];
  const repeatsHeading = (label: string): boolean => names.includes(label.replace(/^\d+ /, "").toLowerCase());
  return accountsToShow(branchesIn(books, section), amountsOf, repeatsHeading);
}

/**
 * Adds a section's heading, accounts and total, and gives the total's row. One with nothing in it is left out,
 * unless it has `addOtherRows`, which ends it with lines that are no account's.
 */
export function addSection(
  report: ReportBuilder,
  books: Books,
  section: TotalledSection,
  amountsOf: AmountsOf,
  addOtherRows?: () => number[],
): number[] {
  const accounts = shownIn(books, section, amountsOf);
  if (accounts.length === 0 && !addOtherRows) return [];
  report.heading(SECTION_NAMES[section]);
  const rows = [...addAccounts(report, accounts), ...(addOtherRows?.() ?? [])];
  const total = report.subtotal(totalLabel(section), rows, { name: SECTION_TOTALS[section] });
  report.gap();
  return [total];
}
