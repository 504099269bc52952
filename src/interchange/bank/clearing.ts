import { idOf } from "../../subjects/bank/rules/lookup";
import { bookedLines } from "../../subjects/bank/booked-lines";
import type { Books } from "../../books/books";
import type { Account } from "../../books/chart/model";
import type { PostedLine } from "../../books/ledger/ledger";
import { cancellingItems, openItems } from "../../subjects/reconciliations/open-items";
import type { Day } from "../../values/day";
import { recognise } from "./recognise";
import type { BankLine, BankStatement } from "./statement";

export interface Clearing {
  /** The open lines of the books that the bank had posted by the statement's date. */
  readonly items: readonly PostedLine[];
  /** The bank's lines that no posted entry accounts for. */
  readonly missing: readonly BankLine[];
}

/** Ticks for a statement, from the files imported so far and from its own file, if there is one. */
export function autoMatch(books: Books, account: Account, through: Day, statement?: BankStatement): Clearing {
  const seen = bookedLines(books, account)
    .filter(({ date }) => date <= through)
    .flatMap(({ postings }) => postings);
  const missing: BankLine[] = [];
  const recognitions = statement && recognise(books, account, statement, []);
  for (const line of statement?.lines.filter(({ date }) => date <= through) ?? []) {
    const where = recognitions?.get(line)?.counterpart.where;
    if (where?.in === "journal") seen.push(...where.postings);
    else missing.push(line);
  }
  const open = openItems(books, account.code);
  const cancelling = cancellingItems(
    books,
    open.filter(({ entry }) => entry.date <= through),
  );
  const ids = new Set(seen.map(idOf));
  // An opening balance is in the bank's balance, though on none of its lines.
  const isBroughtForward = ({ entry }: PostedLine): boolean =>
    entry.opening === true && entry.date <= through;
  return {
    items: open.filter((item) => ids.has(idOf(item)) || cancelling.has(item) || isBroughtForward(item)),
    missing,
  };
}
