import type { Map } from "immutable";
import type { Books } from "../../../books/books";
import type { Account } from "../../../books/chart/model";

declare module "../../../books/books" {
  interface Books {
    /** From a merged account's code to that of the account that it went into. */
    readonly merges: Map<string, string>;
  }
}

/** The account that takes the lines stands for itself from then on, so merges never go in a circle. */
export function withMerge(books: Books, from: Account, into: Account): Books {
  return { ...books, merges: books.merges.delete(into.code).set(from.code, into.code) };
}

/** The account that stands for this one today: the last that it was merged into, unless it is in use again. */
export function afterMerges(books: Books, account: Account): Account {
  const into = account.active ? undefined : books.chart.get(books.merges.get(account.code) ?? "");
  return into ? afterMerges(books, into) : account;
}

/** The same for a code. Undefined if the chart lacks it. */
export function survivorOf(books: Books, code: string): Account | undefined {
  const account = books.chart.get(code);
  return account && afterMerges(books, account);
}
