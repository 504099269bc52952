import { Map, type List } from "immutable";
import { caution, cautionOn, type Caution, type CautionCheck } from "../../../books/caution";
import { addParty, updateParty } from "../rules/directory";
import { findParty } from "../rules/lookup";
import type { Party } from "../rules/model";

export const SIMILAR_NAME = "similar-name";

/** What people put in a name one day and leave out the next. */
const FILLERS =
  /^the | and(?= )|( (co|company|corp|corporation|inc|incorporated|llc|llp|lp|ltd|limited|pc|pllc))+$/g;

/** A name without its case, accents, punctuation, spaces or legal form. */
export function gistOf(name: string): string {
  const plain = name
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f.'’]/g, "");
  const words = plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [plain];
  return words.join(" ").replace(FILLERS, "").replaceAll(" ", "");
}

type Gists = Map<string, Party>;

/** Each addition carries it on to the next list, so an import of many names reads none twice. */
const known = new WeakMap<List<Party>, Gists>();

function gistsOf(list: List<Party>): Gists {
  return known.get(list) ?? Map(list.map((party) => [gistOf(party.name), party] as const));
}

function doubtOf(party: Party, gists: Gists): Caution[] {
  const other = gists.get(gistOf(party.name));
  if (!other || other.id === party.id) return [];
  const message = `“${party.name}” is much like “${other.name}”, which is already on the list. If they are the same, their balances and 1099 totals would be split between two names. Use that one${other.active ? "" : ", and make it active again"}.`;
  return [caution(SIMILAR_NAME, message, "name")];
}

const addedLikeAnother = cautionOn(addParty, ({ before, after }, { name }) => {
  const party = findParty(after, name);
  if (!party) return [];
  const gists = gistsOf(before.parties.list);
  known.set(before.parties.list, gists).set(after.parties.list, gists.set(gistOf(name), party));
  return doubtOf(party, gists);
});

const renamedLikeAnother = cautionOn(updateParty, ({ before, after }, command) => {
  const [was, now] = [before, after].map((books) => findParty(books, command.party));
  if (!was || !now || gistOf(was.name) === gistOf(now.name)) return [];
  return doubtOf(now, gistsOf(before.parties.list));
});

export const PARTY_CAUTIONS: readonly CautionCheck[] = [addedLikeAnother, renamedLikeAnother];
