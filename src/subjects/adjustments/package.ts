import { section, when, type SectionProvider } from "../package-section";
import { adjustmentsIn } from "./adjustments";

export const adjustmentSections: SectionProvider = {
  heading: "Trial balance and ledger",
  order: 10,
  sections: (books, { from, to }) => [
    section("Working trial balance", { name: "working-trial-balance", to }),
    ...when(
      adjustmentsIn(books, { from, to }).length > 0,
      section("Adjusting entries", { name: "adjusting-entries", to }),
    ),
  ],
};
