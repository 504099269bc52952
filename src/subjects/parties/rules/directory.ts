import * as v from "valibot";
import { canonicalJson } from "../../../values/json";
import type { Books } from "../../../books/books";
import { anAccountOf, unknownAccount } from "../../../books/chart/checks";
import { labelOf } from "../../../books/chart/model";
import * as field from "../../../books/fields";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { partyName, partyText } from "./fields";
import { findParty, nameKey, unknownParty } from "./lookup";
import { FORMS_1099, PARTY_ROLES, type Party, type PartyRole } from "./model";
import * as say from "./wording";

/** Other words for three of the roles. */
const OTHER_SPELLINGS = new Map<unknown, PartyRole>([
  ["payoutPlatform", "platform"],
  ["taxAgency", "government"],
  ["financialInstitution", "bank"],
]);

const role = v.pipe(
  v.unknown(),
  v.transform((given) => OTHER_SPELLINGS.get(given) ?? given),
  v.picklist(PARTY_ROLES),
);
const roles = v.pipe(
  v.array(role),
  v.transform((given) => [...new Set(given)]),
);
const accounts = v.array(field.name);
const form1099 = v.picklist(FORMS_1099);

function withParty(books: Books, party: Party): Books {
  const list = books.parties.list.set(party.id - 1, party);
  const ids = books.parties.ids.set(nameKey(party.name), party.id);
  return { ...books, parties: { ...books.parties, list, ids } };
}

const nextId = ({ parties }: Books): number => parties.list.size + 1;

/** A member and the party of that name are one person. `formerName` is a name that this one corrects. */
export function withMemberAsParty(books: Books, name: string, formerName?: string): Books {
  if (findParty(books, name)) return books;
  const former = formerName === undefined ? undefined : findParty(books, formerName);
  const id = former?.isImplied ? former.id : nextId(books);
  return withParty(books, { id, name, roles: ["member"], creditorOf: [], active: true, isImplied: true });
}

function checkName(books: Books, { id, name }: Party): Refusal[] {
  const holder = findParty(books, name);
  if (!holder || holder.id === id) return [];
  const message =
    nameKey(holder.name) === nameKey(name)
      ? `There is already a party named “${holder.name}”. Give that one another role, or choose another name.`
      : `“${name}” is a former name of ${holder.name}, whose entries still carry it. Choose another name.`;
  return [refusal("duplicate", message, "name")];
}

function checkOwed({ chart }: Books, codes: readonly string[] = []): Refusal[] {
  return codes.flatMap((code) => {
    const account = chart.get(code);
    if (!account) return [unknownAccount(code, "creditorOf")];
    if (account.type === "liability") return [];
    const message = `${labelOf(account)} is ${anAccountOf(account.type)}, and only a liability is owed to someone. Choose a liability account.`;
    return [refusal("account-type", message, "creditorOf")];
  });
}

export const addParty = defineRule(
  "addParty",
  {
    name: partyName,
    roles,
    creditorOf: v.optional(accounts),
    form1099: v.optional(form1099),
    address: v.optional(partyText),
    email: v.optional(partyName),
  },
  (books, command) => {
    const known = findParty(books, command.name);
    const id = known?.isImplied && nameKey(known.name) === nameKey(command.name) ? known.id : nextId(books);
    const party: Party = { ...command, id, creditorOf: command.creditorOf ?? [], active: true };
    const refusals = [...checkName(books, party), ...checkOwed(books, command.creditorOf)];
    if (refusals.length > 0) return refusals;
    return { sentence: say.added(books, party), apply: (now) => withParty(now, party) };
  },
);

const PROPERTIES = ["name", "roles", "creditorOf", "form1099", "address", "email", "active"] as const;

export const updateParty = defineRule(
  "updateParty",
  {
    party: field.name,
    name: v.optional(partyName),
    roles: v.optional(roles),
    creditorOf: v.optional(accounts),
    form1099: v.nullish(form1099),
    address: v.nullish(partyText),
    email: v.nullish(partyName),
    active: v.optional(v.boolean()),
  },
  (books, command) => {
    const before = findParty(books, command.party);
    if (!before) return [unknownParty(command.party, "party")];
    const after: Party = {
      id: before.id,
      name: command.name ?? before.name,
      roles: command.roles ?? before.roles,
      creditorOf: command.creditorOf ?? before.creditorOf,
      form1099: field.changed(command.form1099, before.form1099),
      address: field.changed(command.address, before.address),
      email: field.changed(command.email, before.email),
      active: command.active ?? before.active,
    };
    const changes = PROPERTIES.filter((key) => canonicalJson(after[key]) !== canonicalJson(before[key]));
    if (changes.length === 0) return NOTHING_DUE;
    const refusals = [...checkName(books, after), ...checkOwed(books, command.creditorOf)];
    if (refusals.length > 0) return refusals;
    return {
      sentence: say.changed(books, { name: before.name, changes }),
      apply: (now) => withParty(now, after),
    };
  },
);
