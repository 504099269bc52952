import { monthOfName } from "../../../values/typed-day";
import { directionOfTitle } from "../directions";
import { soundsLikeCashAccount } from "../guess/cashbook-roles";
import type { Reading } from "../reading";
import { headerPlaceOf, type Table } from "../table";

const DEFAULT_CASH = "Cash";

/** A tab's name without its period: "Checking 2026" is Checking, and "Petty Cash Book" is Petty Cash. */
function accountIn(name: string): string {
  const isPeriod = (word: string): boolean =>
    /^(fy)?(19|20)\d\d$/i.test(word) || monthOfName(word) !== undefined;
  return name
    .split(/\s+/)
    .filter((word) => !isPeriod(word) && !/^(book|register)$/i.test(word))
    .join(" ");
}

/**
 * The account that each sheet follows. Tabs named after their accounts keep those apart, and so does a lone tab
 * named after an account that the books have. Other tabs are one account's months.
 */
export function cashAccountsOf(tables: readonly Table[], { choices, typesOf }: Reading): string[] {
  const accounts = tables.map((table) => ({ account: accountIn(table.name), place: headerPlaceOf(table) }));
  const names = accounts.map(({ account }) => account);
  const areNames = names.every((name) => /\p{L}/u.test(name) && directionOfTitle(name) === undefined);
  const isNamedAfterCash = areNames && names.some(soundsLikeCashAccount);
  const types = isNamedAfterCash ? typesOf(accounts) : undefined;
  const areHeld = names.every((name) => types?.get(name)?.isInBooks);
  const areApart = isNamedAfterCash && (new Set(names).size > 1 || areHeld);
  return names.map((name) => choices.cashAccount ?? (areApart ? name : DEFAULT_CASH));
}
