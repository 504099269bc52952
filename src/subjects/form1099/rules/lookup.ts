import { partsOf, type Day } from "../../../values/day";
import type { Books } from "../../../books/books";
import type { Party } from "../../parties/rules/model";
import { takeoverDay } from "../../../books/periods/opening";
import { NEW_PAYEE, type Decision1099, type Payee } from "./model";

export function payeeOf({ payees }: Books, { id }: Party): Payee {
  return payees.records.get(id) ?? NEW_PAYEE;
}

export function isOnWorksheet(books: Books, party: Party): boolean {
  return party.form1099 !== undefined || payeeOf(books, party).decisions.length > 0;
}

export function decisionOn(books: Books, party: Party, day: Day): Decision1099 {
  const dated = payeeOf(books, party).decisions.findLast(({ from }) => from <= day);
  return dated?.decision ?? party.form1099 ?? "undetermined";
}

/** The day on which the books took over a calendar year that had begun. */
export function startWithinYear(books: Books): Day | undefined {
  const day = takeoverDay(books);
  return day && (partsOf(day).month > 1 || partsOf(day).day > 1) ? day : undefined;
}
