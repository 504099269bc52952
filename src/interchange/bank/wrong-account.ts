import type { Books } from "../../books/books";
import { labelOf, type Account } from "../../books/chart/model";
import { markOfKey, type LineMark } from "../../subjects/bank/rules/line-key";
import { bankAccounts } from "../../subjects/reconciliations/accounts";
import { countOf } from "../../values/text";
import type { Finding } from "../source";
import { earlierLines, type Waiting } from "./matching/counterparts";

/** Two accounts may well be charged the same fee on the same day. */
const BEYOND_CHANCE = 3;

const likenessOf = ({ date, amount, payee }: LineMark): string => `${date} ${amount} ${payee}`;

/** A table seldom names its account, so lines that another account has already are the only sign of a wrong choice. */
export function checkOtherAccounts(
  books: Books,
  account: Account,
  waiting: readonly Waiting[],
  newKeys: readonly string[],
): Finding[] {
  const lines = newKeys.flatMap((key) => markOfKey(key) ?? []).map(likenessOf);
  return bankAccounts(books)
    .filter(({ code }) => code !== account.code)
    .flatMap((other): Finding[] => {
      const held = new Set(earlierLines(books, other, waiting).map(likenessOf));
      const count = lines.filter((line) => held.has(line)).length;
      if (count < BEYOND_CHANCE && count * 2 <= lines.length) return [];
      const message = `${countOf(count, "line of this file is", "lines of this file are")} already in ${labelOf(other)}. Check that you chose the right account.`;
      return [{ severity: "warning", message }];
    });
}
