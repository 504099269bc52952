import * as v from "valibot";
import { magnitude } from "../../kernel/amounts";
import { sameIgnoringCase } from "../../values/text";
import { moneyOf, type Books } from "../books";
import * as field from "../fields";
import { netDebitOf } from "../ledger/queries";
import { refusal, type Refusal } from "../refusal";
import { isCarrying } from "../rollover/model";
import { defineRule, NOTHING_DUE, type AccountGuard, type Effect } from "../rule";
import { addAccount } from "./add";
import { anAccountOf, checkPostable } from "./checks";
import { labelOf } from "./model";
import { ROLE_NAMES, ROLES, type Role } from "./role-list";
import { hasSections } from "./sections";
import * as say from "./wording";

const roleInWords = (role: Role): string => ROLES[role].name.toLowerCase();

/**
 * The code of the account that fills the role, or that will once `ensureRole` has run: the default code,
 * or, when the chart lacks that code but has an account of the default name, that account.
 */
export function roleAccount({ roles, chart }: Books, role: Role): string {
  const { code, name } = ROLES[role];
  const assigned = roles.get(role);
  if (assigned !== undefined) return assigned;
  if (chart.has(code)) return code;
  return chart.find((account) => !account.parent && sameIgnoringCase(account.name, name))?.code ?? code;
}

/** What must happen before an entry can post to the role's account. */
export function ensureRole(books: Books, role: Role): Effect[] {
  if (books.roles.has(role)) return [];
  const code = roleAccount(books, role);
  const { name, type } = ROLES[role];
  const assign = { command: assignRole.command({ role, account: code }) };
  if (books.chart.has(code)) return [assign];
  // Every other role's account belongs in the first section of its type.
  const section = role === "retainedEarnings" && hasSections(books.chart) ? role : undefined;
  return [{ command: addAccount.command({ code, name, type, section }) }, assign];
}

function checkFits(books: Books, role: Role, code: string): Refusal[] {
  const otherRole = books.roles.keyOf(code);
  if (otherRole) {
    const message = `Account ${code} is already the account for ${roleInWords(otherRole)}. Choose another for ${roleInWords(role)}.`;
    return [refusal("role-taken", message, "account")];
  }
  return checkPostable(books.chart, code, "account", ROLES[role].type).map((reason) => ({
    ...reason,
    message: `The account for ${roleInWords(role)} (set under Default accounts) can't be ${code}. ${reason.message}`,
  }));
}

function checkEmptied(books: Books, role: Role): Refusal[] {
  const code = books.roles.get(role);
  if (code === undefined || !ROLES[role].isControl || isCarrying(books.rollover)) return [];
  const balance = netDebitOf(books, code);
  if (balance === 0n) return [];
  const message = `Account ${code} still holds ${moneyOf(books, magnitude(balance))} of ${roleInWords(role)}. Clear or move that balance first.`;
  return [refusal("role-not-empty", message, "account")];
}

function checkGuards(books: Books, role: Role, code: string): Refusal[] {
  const account = books.chart.get(code);
  return account ? books.rulebook.roleGuards.flatMap((guard) => guard(books, role, account)) : [];
}

export const assignRole = defineRule(
  "assignRole",
  { role: v.picklist(ROLE_NAMES), account: field.name },
  (books, { role, account }) => {
    if (books.roles.get(role) === account) return NOTHING_DUE;
    const refusals = [
      ...checkFits(books, role, account),
      ...checkEmptied(books, role),
      ...checkGuards(books, role, account),
    ];
    if (refusals.length > 0) return refusals;
    return {
      sentence: say.roleAssigned(books, { role, account }),
      apply: (now) => ({ ...now, roles: now.roles.set(role, account) }),
    };
  },
);

export const roleAccountsStayFit: AccountGuard = (books, account) => {
  const role = books.roles.keyOf(account.code);
  if (!role || (account.active && account.type === ROLES[role].type)) return [];
  const message = `${labelOf(account)} is the account for ${roleInWords(role)}, so it must stay active and ${anAccountOf(ROLES[role].type)}. Choose another under Default accounts first.`;
  return [refusal("account-in-use", message)];
};
