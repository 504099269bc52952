import { withPriorYear, type SectionProvider } from "../package-section";

export const cashFlowSections: SectionProvider = {
  heading: "Statements",
  order: 20,
  sections: (books, period) => withPriorYear(books, period, "Cash flows", "cash-flow"),
};
