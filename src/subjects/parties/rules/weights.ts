import { isSameData } from "../../../values/json";
import { shorten } from "../../../values/text";
import type { Books } from "../../../books/books";
import { movedLineOf, type Division, type Parties, type PartyWeight } from "../../../books/dimensions/hooks";
import { PARTY } from "../../../books/dimensions/model";
import { sourceOf } from "../../../books/entries/lookup";
import type { Entry, Line } from "../../../books/entries/model";
import { dealingOf, findParty, partiesIn, unknownParty } from "./lookup";
import type { Party } from "./model";
import { ownerOf } from "./money";
import { splitOf } from "./shares";

/** A member's equity account, or a debt that is owed to the party. */
function isOwnAccount(books: Books, party: Party, code: string): boolean {
  return party.creditorOf.includes(code) || (ownerOf(books, party)?.equity.includes(code) ?? false);
}

/** A shared entry's lines go by the parties' shares, but for one on an account that is one party's own. */
function weightsOf(books: Books, entry: Entry, line: Line): PartyWeight[] {
  const dealing = dealingOf(books, entry);
  const parties = partiesIn(books, dealing);
  if (parties.length === 0) {
    const moved = movedLineOf(books, entry);
    return moved ? weightsOf(books, moved.entry, moved.line) : [];
  }
  const owners =
    parties.length === 1 ? parties : parties.filter((party) => isOwnAccount(books, party, line.account));
  if (owners.length === 1) return owners.map(({ name }) => ({ party: name, weight: 1n }));
  // Shares that no longer come to the whole give no parts, which leaves the line with no party.
  const { parts } = splitOf(books, sourceOf(books, entry).original, dealing);
  return parts.map((weight, index) => ({ party: parties[index]?.name ?? "", weight }));
}

export const partiesInFilters: Parties = {
  weightsOf,
  agreeIn: (some, others) =>
    some.parties === others.parties &&
    some.chart === others.chart &&
    isSameData(some.rulebook.owners.list(some), others.rulebook.owners.list(others)),
};

export const byParty: Division = {
  name: PARTY,
  valuesOf: ({ parties }) => parties.list.toArray().map(({ name }) => name),
  find: (books, name) => findParty(books, name)?.name,
  whyUnknown: (name) => unknownParty(shorten(name, 60), "where").message,
};
