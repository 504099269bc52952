import { toFraction } from "../../../values/money";
import { moneyOf, type Books } from "../../../books/books";
import { AmountReader } from "../../../books/entries/amounts";
import type { NewEntry } from "../../../books/entries/model";
import { refusal, type Refusal } from "../../../books/refusal";
import type { EntryGuard } from "../../../books/rule";
import { findMethod, findParty, unknownMethod, unknownParty } from "./lookup";
import type { Dealing, PartyShare } from "../../../books/entries/dealing";
import { splitOf } from "./shares";

/** Whether the party is in the directory. An inactive one will do, so that what it owes can be settled. */
export function checkParty(books: Books, name: string, field: string): Refusal[] {
  return findParty(books, name) ? [] : [unknownParty(name, field)];
}

export function checkMethod(books: Books, name: string | undefined): Refusal[] {
  return name === undefined || findMethod(books, name) ? [] : [unknownMethod(name, "method")];
}

function checkShare(books: Books, { party, amount, percent }: PartyShare, at: string): Refusal[] {
  const amounts = new AmountReader(books);
  if (amount !== undefined) amounts.positive(amount, `${at}.amount`);
  if (amount !== undefined && percent !== undefined) {
    amounts.refuse(refusal("bad-field", "A share is an amount or a percent. Keep one.", `${at}.percent`));
  } else if (percent !== undefined && toFraction(percent).numerator <= 0n) {
    amounts.refuse(refusal("amount-not-positive", "Enter a percent above zero.", `${at}.percent`));
  }
  return [...checkParty(books, party, `${at}.party`), ...amounts.refusals];
}

function checkShares(books: Books, entry: NewEntry, parties: readonly PartyShare[]): Refusal[] {
  const ids = parties.map(({ party }) => findParty(books, party)?.id);
  const refusals = parties.flatMap((share, index) => {
    const isRepeat = ids[index] !== undefined && ids.indexOf(ids[index]) < index;
    if (!isRepeat) return checkShare(books, share, `parties.${index}`);
    return [
      refusal("duplicate", `${share.party} is named twice. Give it one share.`, `parties.${index}.party`),
    ];
  });
  if (refusals.length > 0) return refusals;
  const { whole, parts } = splitOf(books, entry, { parties });
  if (parts.length > 0) return [];
  const message = `The parties' shares must come to ${moneyOf(books, whole)}, or 100%. Change a share, or leave one blank to take the rest.`;
  return [refusal("shares-unbalanced", message, "parties")];
}

export function checkDealing(books: Books, entry: NewEntry, { party, parties, method }: Dealing): Refusal[] {
  if (party !== undefined && parties) {
    return [refusal("bad-field", "An entry has one party or a list of parties. Keep one.", "parties")];
  }
  return [
    ...(party === undefined ? [] : checkParty(books, party, "party")),
    ...(parties ? checkShares(books, entry, parties) : []),
    ...checkMethod(books, method),
  ];
}

/** A reversal follows its original, and must always be possible. */
export const dealingIsSound: EntryGuard = (books, entry) =>
  entry.reverses === undefined ? checkDealing(books, entry, entry) : [];
