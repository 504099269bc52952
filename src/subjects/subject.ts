import type { RuleSet } from "../books/rulebook";
import type { ReportDefinition } from "../reports/report";

/** All that a subject adds to the product. Each part is optional. */
export interface Subject extends RuleSet {
  readonly reports?: readonly ReportDefinition[];
}

declare module "../books/books" {
  interface Books {
    /** So that one subject, such as the checklist, can gather from all without importing them. */
    readonly subjects: readonly Subject[];
  }
}
