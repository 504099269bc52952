import type { Flow } from "../books/chart/model";
import { ROLES, type Role } from "../books/chart/role-list";
import { typeOfSection, type Section } from "../books/chart/sections";
import { makeCommand } from "../subjects/make-command";
import type { Command, CommandNamed } from "../subjects/registry";

interface Marks {
  readonly flow?: Flow;
  readonly card?: boolean;
}

/** A code, a name and any marks. */
export type Listing = readonly [string, string, Marks?];

export const CASH: Marks = { flow: "cash" };
export const OPERATING: Marks = { flow: "operating" };
export const INVESTING: Marks = { flow: "investing" };
export const FINANCING: Marks = { flow: "financing" };

export function roleListing(role: Role): Listing {
  return [ROLES[role].code, ROLES[role].name];
}

type Adding = CommandNamed<"addAccount">;

function adding(section: Section, [code, name, marks]: Listing, place: Partial<Adding>): Adding {
  return makeCommand({ do: "addAccount", code, name, type: typeOfSection(section), ...marks, ...place });
}

export function accounts(section: Section, listings: readonly Listing[]): Command[] {
  return listings.map((listing) => adding(section, listing, { section }));
}

/** A header, and the accounts under it, which follow its section. */
export function group(section: Section, header: Listing, listings: readonly Listing[]): Command[] {
  const under = listings.map((listing) => adding(section, listing, { parent: header[0] }));
  return [adding(section, header, { section, header: true }), ...under];
}
