import { partsOf, type Day } from "../../../values/day";
import type { Books } from "../../../books/books";
import { takeoverDay } from "../../../books/periods/opening";
import type { Party } from "../../parties/rules/model";
import { NEW_PAYEE, type Payee } from "./model";

export function payeeOf({ payees }: Books, { id }: Party): Payee {
  return payees.records.get(id) ?? NEW_PAYEE;
}

/** The day on which the books took over a calendar year that had begun. */
export function startWithinYear(books: Books): Day | undefined {
  const day = takeoverDay(books);
  return day && (partsOf(day).month > 1 || partsOf(day).day > 1) ? day : undefined;
}
