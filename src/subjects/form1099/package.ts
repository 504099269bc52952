import type { Books } from "../../books/books";
import type { Day } from "../../values/day";
import { section, when, type SectionProvider } from "../package-section";
import { wasPaid } from "./report";
import { lacksEarlierAmount, worksheetOf } from "./worksheet";

/** Without a cash account nobody seems to have been paid, and the cover should say why. */
function hasPayees(books: Books, to: Day): boolean {
  const { lines, unlisted } = worksheetOf(books, to);
  const hasCash = books.chart.some(({ flow }) => flow === "cash");
  return unlisted.length > 0 || lines.some((line) => wasPaid(line) || lacksEarlierAmount(line) || !hasCash);
}

/** A party has no date, so listing them all would show a later year's payees. */
export const payeesSection: SectionProvider = {
  heading: "For the tax return",
  order: 40,
  sections: (books, { to }) =>
    when(hasPayees(books, to), section("1099 worksheet", { name: "1099", to, of: "paid" })),
};
