import { markOfKey, type LineMark } from "../../subjects/bank/rules/line-key";
import { idOf, inflowOf } from "../../subjects/bank/rules/lookup";
import { bookedLines } from "../../subjects/bank/booked-lines";
import type { Books } from "../../books/books";
import { accountsOf, type Account } from "../../books/chart/model";
import { stands } from "../../books/entries/lookup";
import type { Entry } from "../../books/entries/model";
import type { PostedLine } from "../../books/ledger/ledger";
import { postingsOf } from "../../books/ledger/queries";
import { moveOf, onlyCancels } from "../../subjects/reclassification/rules/moves";
import { reconciledOf } from "../../subjects/reconciliations/rules/items";
import type { Day } from "../../values/day";
import type { Money } from "../../values/money";
import type { Movement } from "./pairing";
import { payeeWords } from "./payee";

/** An entry on Drafts. */
export interface Waiting {
  readonly key?: string;
  readonly date?: Day;
  readonly memo: string;
  readonly ref?: string;
  /** Rows count from 0. An account that hasn't been filled in is "". */
  readonly lines: readonly { readonly row: number; readonly account: string; readonly netDebit: Money }[];
}

/** Where a bank's line may be accounted for already. */
export type Whereabouts =
  | { readonly in: "journal"; readonly entry: Entry; readonly postings: readonly PostedLine[] }
  | { readonly in: "drafts"; readonly row: number }
  /** Another account's bank line, which waits with its account blank and may be a transfer's other side. */
  | { readonly in: "transfer"; readonly row: number; readonly key: string; readonly account: Account };

export interface Counterpart extends Movement {
  readonly where: Whereabouts;
  readonly memo: string;
  readonly words: readonly string[];
  readonly ref?: string;
  /** The date of the statement that cleared it. */
  readonly clearedOn?: Day;
}

export type EarlierLine = Counterpart & LineMark;

/** The lines that this account's earlier files brought, whether posted, matched or still on Drafts. */
export function earlierLines(books: Books, account: Account, waiting: readonly Waiting[]): EarlierLine[] {
  const booked = bookedLines(books, account).map(({ entry, postings, ...mark }): EarlierLine => {
    const { memo, ref } = entry;
    return { ...mark, where: { in: "journal", entry, postings }, memo, ref, words: payeeWords(memo) };
  });
  const drafted = waiting.flatMap(({ key = "", memo, ref, lines }): EarlierLine[] => {
    const mark = markOfKey(key);
    if (mark?.accountId !== account.id) return [];
    return [
      { ...mark, where: { in: "drafts", row: lines[0]?.row ?? 0 }, memo, ref, words: payeeWords(memo) },
    ];
  });
  return [...booked, ...drafted];
}

/** No bank sees an opening balance, a reversal, or a line that was reversed or moved to another account. */
function movesMoney(books: Books, posted: PostedLine): boolean {
  const { entry } = posted;
  if (entry.opening || entry.reverses !== undefined || !stands(books, entry)) return false;
  return !moveOf(books, posted) && !onlyCancels(books, posted);
}

function unclaimedPostings(books: Books, account: Account, amounts: ReadonlySet<Money>): Counterpart[] {
  const claimed = new Set(bookedLines(books, account).flatMap(({ postings }) => postings.map(idOf)));
  const { clearedOn } = reconciledOf(books, account.code);
  return postingsOf(books, [account.code])
    .filter(
      (posted) => amounts.has(inflowOf(posted)) && !claimed.has(idOf(posted)) && movesMoney(books, posted),
    )
    .map((posted) => {
      const { entry } = posted;
      const where = { in: "journal", entry, postings: [posted] } as const;
      const { date, memo, ref } = entry;
      return {
        where,
        date,
        amount: inflowOf(posted),
        memo,
        ref,
        words: payeeWords(memo),
        clearedOn: clearedOn.get(idOf(posted)),
      };
    });
}

function draftedPostings(books: Books, account: Account, waiting: readonly Waiting[]): Counterpart[] {
  const byId = new Map(accountsOf(books.chart).map((each) => [each.id, each]));
  return waiting.flatMap(({ key = "", date, memo, ref, lines }) => {
    const source = byId.get(markOfKey(key)?.accountId ?? 0);
    if (!date || source === account) return [];
    return lines.flatMap(({ row, account: code, netDebit: amount }): Counterpart[] => {
      const draft = { date, amount, memo, ref, words: payeeWords(memo) };
      if (code === account.code) return [{ ...draft, where: { in: "drafts", row } }];
      if (code !== "" || !source || lines.length !== 2) return [];
      return [{ ...draft, where: { in: "transfer", row, key, account: source } }];
    });
  });
}

/** The account's lines on Drafts, and its posted lines of these amounts, that no bank line has been matched to. */
export function openCounterparts(
  books: Books,
  account: Account,
  waiting: readonly Waiting[],
  amounts: ReadonlySet<Money>,
): Counterpart[] {
  return [...unclaimedPostings(books, account, amounts), ...draftedPostings(books, account, waiting)];
}
