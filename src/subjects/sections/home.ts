import type { Books } from "../../books/books";
import { hasSections } from "../../books/chart/sections";
import { countOf } from "../../values/text";
import type { HomeItem, HomeItemProvider } from "../home-item";
import { unclassifiedInUse } from "./unclassified";

/** Why the user should review the sections, if they should. */
export function sectionsAdvice(books: Books): Pick<HomeItem, "title" | "detail"> | undefined {
  if (books.rollover.retiredAfter) return undefined;
  const { length } = unclassifiedInUse(books);
  if (length > 0) {
    return {
      title: `${countOf(length, "asset or liability has", "assets and liabilities have")} no section`,
      detail: "A loan or a machine among them is shown as current, and its cash flows as operating.",
    };
  }
  if (hasSections(books.chart) || books.entries.isEmpty()) return undefined;
  return {
    title: "The accounts have no sections",
    detail: "With them, the statements show gross profit and working capital.",
  };
}

export const sectionsMissing: HomeItemProvider = {
  order: 95,
  item({ books }) {
    const advice = sectionsAdvice(books);
    return advice && { ...advice, screen: "sections", isAdvice: true };
  },
};
