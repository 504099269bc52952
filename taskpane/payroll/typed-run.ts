import { currentTags, type Books, type Dimensions } from "../../src/api";
import type { Liability } from "../../src/subjects/payroll/api";

export const BLANK_PAYCHECK = {
  party: "",
  gross: "",
  federal: "",
  socialSecurity: "",
  medicare: "",
  state: "",
  other: "",
  employerSocialSecurity: "",
  employerMedicare: "",
  employerOther: "",
  net: "",
  account: "",
  project: "",
};
export type TypedPaycheck = typeof BLANK_PAYCHECK & { readonly dimensions?: Dimensions };

export const LIABILITY_LABELS: Record<Liability, string> = {
  federal: "Federal income tax",
  socialSecurity: "Social Security",
  medicare: "Medicare",
  state: "State income tax",
  other: "Other",
};

/** The last run's employees with their accounts, projects and tags. Its amounts are never carried over. */
export function usualPaychecks(books: Books): TypedPaycheck[] {
  const last = books.payroll.maxBy((_, entry) => entry);
  if (!last) return [BLANK_PAYCHECK];
  return last.paychecks.map(({ party = "", account = "", project = "", dimensions }) => ({
    ...BLANK_PAYCHECK,
    party,
    account,
    project,
    dimensions: currentTags(books, dimensions),
  }));
}

export function usualBank({ payroll }: Books): string {
  return payroll.maxBy((_, entry) => entry)?.paidFrom ?? "";
}
