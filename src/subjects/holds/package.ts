import { section, when, type SectionProvider } from "../package-section";
import { holdsOpenOn } from "./rules/model";

export const holdSections: SectionProvider = {
  heading: "Support for the balances",
  order: 60,
  sections: (books, { to }) => [
    ...when(!books.limits.isEmpty(), section("Limits", { name: "limits", to })),
    ...when(holdsOpenOn(books, to).length > 0, section("Open holds", { name: "holds", to })),
  ],
};
