import type { Books } from "../../books/books";
import { addDays, dayOf, partsOf, type Day } from "../../values/day";
import { KEPT, LEFT, type Carry, type Figure, type Item } from "../carry";
import { paymentsOf } from "./payments";
import { firstSalesHeld } from "./refunds";
import { worksheetOf } from "./worksheet";

/** The forms go by the calendar year, which may have begun before the cut-over. */
function inPlay(books: Books, through: Day): Item[] {
  const from = dayOf(partsOf(addDays(through, 1)).year, 1, 1);
  const payments = from <= through ? paymentsOf(books, { from, to: through }, () => true) : [];
  return [...payments.map(({ entry }) => entry), ...firstSalesHeld(books)].map(({ number }) => number);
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
  figuresOfYear: (books, year) =>
    worksheetOf(books, dayOf(year, 12, 31)).lines.flatMap(({ party, paid, undetermined }): Figure[] => [
      [`The Form 1099 amount for ${party.name}`, paid],
      [`The undetermined Form 1099 amount for ${party.name}`, undetermined],
    ]),
};
