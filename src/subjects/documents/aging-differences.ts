import { moneyOf, type Books } from "../../books/books";
import { anAccountOf } from "../../books/chart/checks";
import { labelOf } from "../../books/chart/model";
import { ROLES } from "../../books/chart/role-list";
import { isTypeFinal } from "../../books/chart/update";
import type { Aging, FormerAccount } from "./aging";
import type { ControlRole } from "./rules/model";

function differenceIn(books: Books, role: ControlRole, former: FormerAccount): string[] {
  const { account, open, hasRoleType, balance } = former;
  const name = `${labelOf(account)}, a former account for ${role},`;
  if (open === undefined) {
    return balance === 0n ? [] : [`${name} holds ${moneyOf(books, balance)}, which isn't aged.`];
  }
  if (open === balance) return [];
  const documents = `${moneyOf(books, open)} of open documents`;
  return hasRoleType
    ? [
        `${name} has ${documents} and a balance of ${moneyOf(books, balance)}.`,
        "Reverse the entries that were posted to it by hand, or settle those documents.",
      ]
    : [
        `${name} has ${documents}, but is now ${anAccountOf(account.type)}.`,
        isTypeFinal(books, account)
          ? `A close has made its type final. Settle those documents, and tell your CPA that this will count as ${account.type}.`
          : `Make it ${anAccountOf(ROLES[role].type)} again under Accounts, or settle those documents.`,
      ];
}

/** Where the ledger and the documents part ways, and what to do about it. */
export function agingDifferences(books: Books, role: ControlRole, { formerAccounts }: Aging): string[] {
  return formerAccounts.flatMap((former) => differenceIn(books, role, former));
}
