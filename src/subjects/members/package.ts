import type { Books } from "../../books/books";
import { section, when, withPriorYear, type SectionProvider } from "../package-section";

const hasMembers = ({ members }: Books): boolean => members.agreements.length > 0;

export const equitySections: SectionProvider = {
  heading: "Statements",
  order: 30,
  sections: (books, period) =>
    hasMembers(books) ? withPriorYear(books, period, "Members equity", "members-equity") : [],
};

export const k1Section: SectionProvider = {
  heading: "For the tax return",
  order: 30,
  sections: (books, { to }) => when(hasMembers(books), section("K-1 worksheet", { name: "k1", to })),
};
