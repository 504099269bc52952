import type { RuleSet } from "../books/rulebook";

/** All that a subject adds to the product. Each part is optional. */
export type Subject = RuleSet;

declare module "../books/books" {
  interface Books {
    /** So that one subject, such as the checklist, can gather from all without importing them. */
    readonly subjects: readonly Subject[];
  }
}
