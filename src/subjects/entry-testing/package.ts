import { section, type SectionProvider } from "../package-section";

export const entryTestingSection: SectionProvider = {
  heading: "Controls",
  order: 30,
  sections: (_, { to }) => [section("Entry testing", { name: "entry-testing", to })],
};
