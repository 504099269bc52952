import type { Decision1099, W9 } from "../../src/subjects/form1099/api";

export const DECISION_NAMES: Record<Decision1099, string> = {
  NEC: "1099-NEC",
  MISC: "1099-MISC",
  notReportable: "Not reportable",
  undetermined: "Not decided",
};

export const CLASSIFICATION_NAMES: Record<W9["classification"], string> = {
  individual: "Individual or sole proprietor",
  cCorporation: "C corporation",
  sCorporation: "S corporation",
  partnership: "Partnership",
  trust: "Trust or estate",
  other: "Other",
};

export const TIN_CHOICES = [
  ["SSN", "SSN or ITIN"],
  ["EIN", "EIN"],
] as const;
