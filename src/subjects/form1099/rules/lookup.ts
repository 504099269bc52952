import { partsOf, type Day } from "../../../values/day";
import type { Books } from "../../../books/books";
import { takeoverDay } from "../../../books/periods/opening";
import type { Party } from "../../parties/rules/model";
import { NEW_PAYEE, type Payee } from "./model";

export function payeeOf({ payees }: Books, { id }: Party): Payee {
  return payees.records.get(id) ?? NEW_PAYEE;
}

export function changingPayee(party: Party, changes: Partial<Payee>): (books: Books) => Books {
  return (now) => {
    const records = now.payees.records.set(party.id, { ...payeeOf(now, party), ...changes });
    return { ...now, payees: { ...now.payees, records } };
  };
}

/** The day on which the books took over a calendar year that had begun. */
export function startWithinYear(books: Books): Day | undefined {
  const day = takeoverDay(books);
  return day && (partsOf(day).month > 1 || partsOf(day).day > 1) ? day : undefined;
}
