import type { AccountType, Flow } from "../books/chart/model";
import { ROLES, type Role } from "../books/chart/role-list";
import { makeCommand } from "../subjects/make-command";
import type { Command, CommandNamed } from "../subjects/registry";

interface Marks {
  readonly flow?: Flow;
  readonly card?: boolean;
}

/** A code, a name and any marks. */
export type Listing = readonly [string, string, Marks?];

export const CASH: Marks = { flow: "cash" };
export const INVESTING: Marks = { flow: "investing" };
export const FINANCING: Marks = { flow: "financing" };

export function roleListing(role: Role): Listing {
  return [ROLES[role].code, ROLES[role].name];
}

export function accounts(type: AccountType, listings: readonly Listing[]): CommandNamed<"addAccount">[] {
  return listings.map(([code, name, marks]) => makeCommand({ do: "addAccount", code, name, type, ...marks }));
}

/** A header, and the accounts under it. */
export function group(type: AccountType, [code, name]: Listing, listings: readonly Listing[]): Command[] {
  const under = accounts(type, listings).map((command) => makeCommand({ ...command, parent: code }));
  return [makeCommand({ do: "addAccount", code, name, type, header: true }), ...under];
}
