import { section, when, type SectionProvider } from "../package-section";
import { formInUse } from "./mapping";

export const taxLinesSection: SectionProvider = {
  heading: "For the tax return",
  order: 10,
  sections: (books, { to }) => when(formInUse(books.chart), section("Tax lines", { name: "tax-lines", to })),
};
