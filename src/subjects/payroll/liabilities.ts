import type { Day } from "../../values/day";
import type { Money } from "../../values/money";
import type { Books } from "../../books/books";
import { roleAccount } from "../../books/chart/roles";
import { checkDefaultFits } from "../../books/input-checks/role-defaults";
import { netDebitOf } from "../../books/ledger/queries";
import { LIABILITY_ROLES, type Liability } from "./rules/model";

/** Undefined while the role's usual code belongs to some other account. */
export function accountOf(books: Books, liability: Liability): string | undefined {
  const role = LIABILITY_ROLES[liability];
  return checkDefaultFits(books, role).length > 0 ? undefined : roleAccount(books, role);
}

export function owedOn(books: Books, liability: Liability, to?: Day): Money {
  const code = accountOf(books, liability);
  return code === undefined ? 0n : -netDebitOf(books, code, { to });
}
