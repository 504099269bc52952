import type { Books } from "../../src/books/books";
import { open1099Items } from "../../src/subjects/form1099/worksheet";
import { addMonths, dayOf, earlierOf, partsOf, type Day } from "../../src/values/day";
import { countOf } from "../../src/values/text";
import type { AttentionProvider } from "../home/attention-item";

/** The year whose forms are being worked on. Last year's are filed by the end of March. */
export function filingYear({ span }: Books, today: Day): number {
  const day = earlierOf(addMonths(today, -3), span?.last ?? today);
  return Math.max(partsOf(day).year, partsOf(span?.first ?? day).year);
}

export const forms1099Open: AttentionProvider = ({ books, today }) => {
  const year = filingYear(books, today);
  const open = open1099Items(books, dayOf(year, 12, 31));
  const counts = [
    [open.missingW9s, "missing W-9"],
    [open.undeterminedPayments, "undetermined payment"],
    [open.missingDecisions, "undecided payee"],
    [open.missingYearToDate, "missing year-to-date amount"],
  ] as const;
  const parts = counts.filter(([count]) => count > 0).map(([count, what]) => countOf(count, what));
  if (parts.length === 0) return undefined;
  return { title: `Get ready for the ${year} 1099s`, detail: `${parts.join(", ")}.`, screen: "1099" };
};
