import type { Books } from "../../books/books";
import { accountsOf, labelOf } from "../../books/chart/model";
import { categoriser, type Category } from "../../interchange/bank/categorise";
import { feeAccountOf } from "../../subjects/bank/fee-account";
import { markOfKey } from "../../subjects/bank/rules/line-key";
import type { Draft } from "../drafts/check";
import type { DraftCell, DraftTags } from "../drafts/drafts";
import { textOf } from "../drafts/read";
import type { Session } from "../session";
import { readTags } from "../typed-tags";
import { readRules } from "./rules";
import { booksOf, waitingOf } from "./waiting";

/** A party or method that the user has typed stays, and then neither is proposed. So it is with tags. */
function cellsOf(
  books: Books,
  category: Category,
  row: number,
  drafts: readonly Draft[],
): (DraftCell | DraftTags)[] {
  const { rows = [] } = drafts.find((draft) => draft.rows.some((one) => one.row === row)) ?? {};
  const isNamed = rows.some(({ values }) => textOf(values.party) || textOf(values.method));
  const payee = (["party", "method"] as const).flatMap((field) => {
    const cell = category[field];
    return cell === undefined || isNamed ? [] : [{ row, field, cell }];
  });
  const typed = readTags(
    books,
    rows.flatMap(({ others }) => others),
  );
  const dimensions = typed.dimensions || typed.faults.length > 0 ? undefined : category.dimensions;
  const tags = dimensions ? rows.map((each) => ({ row: each.row, dimensions })) : [];
  return [{ row, field: "account", cell: labelOf(category.account) }, ...payee, ...tags];
}

/** Fills the blank accounts of the bank lines on Drafts, by the rules and the books as they are now. Gives how many cells. */
export async function categoriseWaiting(session: Session): Promise<number> {
  const books = booksOf(session);
  const { rules } = await readRules(session.workbook, books);
  return session.drafts.fill((drafts) => {
    const waiting = waitingOf(books, drafts);
    return accountsOf(books.chart).flatMap((account) => {
      const own = waiting.filter(({ key = "" }) => markOfKey(key)?.accountId === account.id);
      const categorise = own.length > 0 ? categoriser(books, account, rules) : undefined;
      const expected = [account.code, feeAccountOf(books, account)?.code];
      return own.flatMap(({ memo, lines }) => {
        // A line that the user has begun to split is left to them.
        const [blank, ...split] = lines.filter((line) => !expected.includes(line.account));
        if (blank?.account !== "" || split.length > 0) return [];
        const category = categorise?.({ description: memo, amount: -blank.netDebit });
        return category ? cellsOf(books, category, blank.row, drafts) : [];
      });
    });
  });
}
