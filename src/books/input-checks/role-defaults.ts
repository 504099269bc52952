import type { Books } from "../books";
import { refusal, type Refusal } from "../refusal";
import { labelOf } from "../chart/model";
import { ROLES, type Role } from "../chart/role-list";
import { roleAccount } from "../chart/roles";

/** What an account that already has a role's default code must be called, to take the role unasked. */
const KNOWN_BY: Partial<Record<Role, RegExp>> = {
  receivables: /rec(eivable|\b)|debtor|\ba\W?r\b|customer|client|invoice/i,
  payables:
    /^(?!.*\b(loans?|notes?|tax(es)?|wages|payroll|card)\b).*payable|creditor|\ba\W?p\b|supplier|vendor|bills/i,
  revenue: /revenue|sales|^income$/i,
  generalExpense: /general|miscellaneous|\bother/i,
  salaries: /salar|\bwage|^payroll( expenses?)?$/i,
  payrollTax: /(payroll|employer).* tax/i,
  federalWithholding: /federal.*withh/i,
  socialSecurity: /social security/i,
  medicare: /medicare/i,
  stateWithholding: /\bstate.*withh/i,
  otherWithholding: /\bother.*(payroll|withh)/i,
};

/** Another chart may use a role's default code for something else, and wages must never land in its Rent. */
export function checkDefaultFits(books: Books, role: Role): Refusal[] {
  const [{ name }, knownBy] = [ROLES[role], KNOWN_BY[role]];
  const account = books.chart.get(roleAccount(books, role));
  if (books.roles.has(role) || !account || !knownBy || knownBy.test(account.name)) return [];
  const message = `The usual code for “${name}” belongs to ${labelOf(account)} in this chart. Choose the account under Accounts, in Default accounts.`;
  return [refusal("role-unassigned", message)];
}
