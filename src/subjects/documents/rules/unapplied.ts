import { normalBalance, sum } from "../../../kernel/balance";
import { net } from "../../../kernel/entry";
import { LAST_DAY, type Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import { postingsOf } from "../../../books/ledger/queries";
import { controlAccountOf } from "./control";
import { documentsOf, entriesOf } from "./lookup";
import { KINDS, type ControlRole, type Document } from "./model";
import { listedItemPasses } from "./tags";

/** Negative for a credit. */
export const signed = ({ kind }: Document, amount: Money): Money => (KINDS[kind].isCredit ? -amount : amount);

/** The control account's postings that no document made, less what has been listed of them as open items. */
export function unappliedOn(books: Books, role: ControlRole, to: Day = LAST_DAY): Money {
  const account = controlAccountOf(books, role);
  if (account === undefined) return 0n;
  const documents = documentsOf(books, role).filter(({ control }) => control === account);
  const claimed = new Set(documents.flatMap((document) => entriesOf(books, document)));
  const others = postingsOf(books, [account], { to }).filter(({ entry }) => !claimed.has(entry));
  const listed = documents
    .filter(({ listedOn }) => listedOn !== undefined && listedOn <= to)
    .filter((item) => listedItemPasses(books, item))
    .map((document) => signed(document, document.total));
  return normalBalance(net(others.map(({ line }) => line)), role === "receivables") - sum(listed);
}
