import { section, type SectionProvider } from "../package-section";
import { budgetCovering } from "./lookup";

export const budgetSections: SectionProvider = {
  heading: "Statements",
  order: 90,
  sections(books, period) {
    const budget = budgetCovering(books, period);
    if (!budget) return [];
    return [section("Budget against actual", { name: "budget-vs-actual", to: period.to, of: budget.name })];
  },
};
