import type { Books } from "../../../books/books";
import type { SourceAccount } from "../../../interchange/source";
import type { KnownType, TypesOf } from "../../../interchange/table/reading";
import { type AccountChoice, planAccounts } from "./plan";

/** Tells a reader the types that accounts would get, from the books, a chart, the user's choices or their names. */
export function knownTypes(
  books: Books,
  chart: readonly SourceAccount[] = [],
  choices: ReadonlyMap<string, AccountChoice> = new Map(),
): TypesOf {
  return (wanted) => {
    const { accounts, codeOf } = planAccounts(books, [...chart, ...wanted], choices);
    const planned = new Map(accounts.map((account) => [account.code, account]));
    const types = new Map<string, KnownType>();
    for (const { account } of wanted) {
      const { type, basis, isNew } = planned.get(codeOf(account)) ?? {};
      if (type) types.set(account, { type, isGuess: basis === "name" || basis === "use", isInBooks: !isNew });
    }
    return types;
  };
}
