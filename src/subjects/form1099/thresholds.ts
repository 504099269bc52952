import type { Money } from "../../values/money";
import type { Books } from "../../books/books";

export interface Threshold {
  readonly amount: Money;
  readonly source: string;
}

/** In dollars. From 2027 the figure is indexed to inflation each year, so a later one is never guessed. */
const PUBLISHED = [
  { through: 2025, dollars: 600n, source: "26 U.S.C. §6041(a)" },
  { through: 2026, dollars: 2000n, source: "26 U.S.C. §6041(a), as amended by Pub. L. 119-21 §70433" },
  { through: 2027, dollars: 2100n, source: "Rev. Proc. 2026-35 §3.52, read from a third party's copy" },
];

/** What the user recorded comes first, so that a figure can be corrected without a new version. */
export function thresholdOf({ payees, company }: Books, year: number): Threshold | undefined {
  const recorded = payees.thresholds.get(year);
  if (recorded !== undefined) return { amount: recorded, source: "as recorded in these books" };
  const published = PUBLISHED.find(({ through }) => year <= through);
  return published && { amount: published.dollars * 10n ** BigInt(company.digits), source: published.source };
}
