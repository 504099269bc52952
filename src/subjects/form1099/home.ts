import type { Books } from "../../books/books";
import { lastWorkedDay } from "../../books/entries/last-posting";
import { addMonths, dayOf, earlierOf, partsOf, type Day } from "../../values/day";
import { countOf } from "../../values/text";
import type { HomeItemProvider } from "../home-item";
import { open1099Items } from "./worksheet";

/** The year whose forms are being worked on. Last year's are filed by the end of March. */
export function filingYear(books: Books, today: Day): number {
  const day = earlierOf(addMonths(today, -3), lastWorkedDay(books) ?? today);
  return Math.max(partsOf(day).year, partsOf(books.span?.first ?? day).year);
}

/** What stands in the way of the year's forms, as in "2 missing W-9s". */
export function openItemsOf(books: Books, year: number): string[] {
  const open = open1099Items(books, dayOf(year, 12, 31));
  const counts = [
    [open.missingW9s, "missing W-9"],
    [open.undeterminedPayments, "undetermined payment"],
    [open.missingDecisions, "undecided payee"],
    [open.missingYearToDate, "missing year-to-date amount"],
  ] as const;
  return counts.filter(([count]) => count > 0).map(([count, what]) => countOf(count, what));
}

export const forms1099Open: HomeItemProvider = {
  order: 160,
  item({ books, today }) {
    if (books.rollover.retiredAfter) return undefined;
    const year = filingYear(books, today);
    const parts = openItemsOf(books, year);
    if (parts.length === 0) return undefined;
    return { title: `Get ready for the ${year} 1099s`, detail: `${parts.join(", ")}.`, screen: "1099" };
  },
};
