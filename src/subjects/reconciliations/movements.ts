import type { Books } from "../../books/books";
import { sourceOf } from "../../books/entries/lookup";
import type { PostedLine } from "../../books/ledger/ledger";
import { BROUGHT_FORWARD } from "../../books/rollover/model";
import { groupsOf } from "../../values/lists";
import { idOf } from "../bank/rules/lookup";
import { documentOf, settlementNoun } from "../documents/rules/lookup";
import { REMITTANCE_ORIGIN, RUN_ORIGIN } from "../payroll/rules/model";

/** A payment, a payroll or a balance brought forward has a line for each set of tags, and so has its reversal. */
function isDividedByTags(books: Books, { entry }: PostedLine): boolean {
  if (books.dimensions.isEmpty()) return false;
  const document = documentOf(books, entry);
  if (document) return settlementNoun(document, sourceOf(books, entry).original.number) !== undefined;
  return [RUN_ORIGIN, REMITTANCE_ORIGIN, BROUGHT_FORWARD].includes(entry.origin ?? "");
}

/** An account's lines as its statement has them: those that only tags keep apart are one sum of money. */
export function movementsIn(books: Books, items: readonly PostedLine[]): [PostedLine, ...PostedLine[]][] {
  return groupsOf(items, (item) =>
    isDividedByTags(books, item) ? `${item.entry.number} ${item.line.debit > 0n}` : idOf(item),
  );
}
