import type { Books } from "../books";
import { refusal, type Refusal } from "../refusal";
import { labelOf } from "../chart/model";
import { ROLES, type Role, type RoleDefinition } from "../chart/role-list";
import { roleAccount } from "../chart/roles";

/** Another chart may use a role's default code for something else, and wages must never land in its Rent. */
export function checkDefaultFits(books: Books, role: Role): Refusal[] {
  const { name, knownBy }: RoleDefinition = ROLES[role];
  const account = books.chart.get(roleAccount(books, role));
  if (books.roles.has(role) || !account || !knownBy || knownBy.test(account.name)) return [];
  const message = `The usual code for “${name}” belongs to ${labelOf(account)} in this chart. Choose the account under Accounts, in Roles.`;
  return [refusal("role-unassigned", message)];
}
