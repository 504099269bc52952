import type { Day } from "../../values/day";
import type { Books } from "../../books/books";
import type { Party } from "../parties/rules/model";
import type { Decision1099 } from "./rules/model";
import { payeeOf } from "./rules/lookup";

export function isOnWorksheet(books: Books, party: Party): boolean {
  return party.form1099 !== undefined || payeeOf(books, party).decisions.length > 0;
}

export function decisionOn(books: Books, party: Party, day: Day): Decision1099 {
  const dated = payeeOf(books, party).decisions.findLast(({ from }) => from <= day);
  return dated?.decision ?? party.form1099 ?? "undetermined";
}
