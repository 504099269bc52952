import type { Books } from "../../books/books";
import { flatten, outline, type Account } from "../../books/chart/model";
import { givenSectionOf } from "../../books/chart/sections";
import { accountLedger } from "../../books/ledger/ledger";
import { investingAccounts } from "../assets/queries";

/**
 * The assets and liabilities that count as operating only because nobody has said otherwise. A card, and an account
 * that has a role or is in the asset register, is known for what it is.
 */
export function unclassifiedAccounts(books: Books): Account[] {
  const { chart } = books;
  const known = new Set([...books.roles.values(), ...investingAccounts(books)]);
  return flatten(outline(chart)).filter(
    (account) =>
      (account.type === "asset" || account.type === "liability") &&
      !(account.header || account.flow || account.card || known.has(account.code)) &&
      !givenSectionOf(chart, account),
  );
}

/** Those of them that have been posted to, and so may already be in the wrong place. */
export function unclassifiedInUse(books: Books): Account[] {
  return unclassifiedAccounts(books).filter(({ code }) => accountLedger(books, code)?.lines.length);
}
