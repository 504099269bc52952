import { maskNineDigits } from "../../../values/tin";
import type { Books } from "../../../books/books";
import { sourceOf } from "../../../books/entries/lookup";
import type { Entry } from "../../../books/entries/model";
import { refusal, type Refusal } from "../../../books/refusal";
import type { Dealing, PartyShare } from "../../../books/entries/dealing";
import type { Method, Party } from "./model";

/** Names are the same whatever their letter case and the space around them. */
export function nameKey(name: string): string {
  return name.trim().toLowerCase();
}

/** By its name, or one that it had before. */
export function findParty({ parties }: Books, name: string): Party | undefined {
  const id = parties.ids.get(nameKey(name));
  return id === undefined ? undefined : parties.list.get(id - 1);
}

export function findMethod({ parties }: Books, name: string | undefined): Method | undefined {
  return name === undefined ? undefined : parties.methods.get(nameKey(name));
}

export function unknownParty(name: string, field: string): Refusal {
  const message = `There is no “${maskNineDigits(name)}” under Customers and vendors. Check the spelling, or add it there.`;
  return refusal("unknown-party", message, field);
}

export function unknownMethod(name: string, field: string): Refusal {
  const message = `There is no payment method “${maskNineDigits(name)}”. Check the spelling, or add it under Customers and vendors.`;
  return refusal("unknown-method", message, field);
}

/** An entry's parties and method as they stand now, which a later record may have set. */
export function dealingOf(books: Books, entry: Entry): Dealing {
  const { number, party, parties, method } = sourceOf(books, entry).original;
  return books.parties.dealings.get(number) ?? { party, parties, method };
}

export function sharesOf({ party, parties }: Dealing): readonly PartyShare[] {
  return parties ?? (party === undefined ? [] : [{ party }]);
}

/** The parties that the dealing names, in its order. */
export function partiesIn(books: Books, dealing: Dealing): Party[] {
  return sharesOf(dealing).flatMap(({ party }) => findParty(books, party) ?? []);
}
