import type { Books } from "../../books/books";
import { addDays, dayOf, partsOf, type Day } from "../../values/day";
import { KEPT, LEFT, type Carry, type Figure, type Item } from "../carry";
import { openItemsOf } from "./home";
import { paymentsOf } from "./payments";
import { firstSalesHeld } from "./refunds";
import { worksheetOf } from "./worksheet";

/** The forms go by the calendar year, which may have begun before the cut-over. */
function inPlay(books: Books, through: Day): Item[] {
  const from = dayOf(partsOf(addDays(through, 1)).year, 1, 1);
  const payments = from <= through ? paymentsOf(books, { from, to: through }, () => true) : [];
  return [...payments.map(({ entry }) => entry), ...firstSalesHeld(books)].map(({ number }) => number);
}

/** The last calendar year that is over by the year end stays in the old workbook, which will take no record. */
function unfinished(books: Books, through: Day): string[] {
  const year = partsOf(addDays(through, 1)).year - 1;
  const open = books.span && partsOf(books.span.first).year <= year ? openItemsOf(books, year) : [];
  if (open.length === 0) return [];
  return [
    `The ${year} 1099s aren't ready: ${open.join(", ")}. Neither workbook can resolve them afterwards.`,
  ];
}

export const carry: Carry = {
  commands: {
    decide1099: KEPT,
    recordW9: KEPT,
    withdrawW9: KEPT,
    set1099Threshold: KEPT,
    setPayeeYearToDate: KEPT,
    // Its calendar year is over by the next cut-over.
    setPaymentsLeftBehind: LEFT,
  },
  inPlay,
  unfinished,
  figuresOfYear: (books, year) =>
    worksheetOf(books, dayOf(year, 12, 31)).lines.flatMap(({ party, paid, undetermined }): Figure[] => [
      [`The Form 1099 amount for ${party.name}`, paid],
      [`The undetermined Form 1099 amount for ${party.name}`, undetermined],
    ]),
};
