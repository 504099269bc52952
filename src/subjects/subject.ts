import type { Books } from "../books/books";
import type { RuleSet } from "../books/rulebook";
import type { Formulas } from "../formulas/formula";
import type { ReportDefinition } from "../reports/report";
import type { Day } from "../values/day";
import type { Carry } from "./carry";
import type { ItemProvider } from "./checklist-item";
import type { HomeItemProvider } from "./home-item";
import type { SectionProvider } from "./package-section";

/** All that a subject adds to the product. Each part is optional. */
export interface Subject extends RuleSet {
  /** For a subject that many books never need. Until they do, the pane keeps its screens and reports out of the way. */
  readonly isUsed?: (books: Books) => boolean;
  readonly reports?: readonly ReportDefinition[];
  /** Excel's signature and help for each are in functions/subjects/. */
  readonly formulas?: Formulas;
  readonly checklistItems?: readonly ItemProvider[];
  /** The accounts of its own whose balance belongs on the other side, which the checklist doesn't question. */
  readonly contraAccounts?: (books: Books) => Iterable<string>;
  readonly homeItems?: readonly HomeItemProvider[];
  /** What it takes into a new workbook. A subject that has commands must say what becomes of each. */
  readonly carry?: Carry;
  readonly packageSections?: readonly SectionProvider[];
  /** What a reader of the package for that day should be aware of, a sentence each. */
  readonly coverRemarks?: (books: Books, to: Day) => string[];
}

declare module "../books/books" {
  interface Books {
    /** So that one subject, such as the checklist, can gather from all without importing them. */
    readonly subjects: readonly Subject[];
  }
}
