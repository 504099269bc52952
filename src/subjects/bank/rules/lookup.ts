import type { Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import { unknownAccount } from "../../../books/chart/checks";
import { labelOf, type Account } from "../../../books/chart/model";
import { entryNumbered } from "../../../books/entries/lookup";
import type { Entry } from "../../../books/entries/model";
import type { PostedLine } from "../../../books/ledger/ledger";
import { refusal, type Refusal } from "../../../books/refusal";
import { NO_FEED, type Feed, type LineNumber } from "./model";

export function feedOf(books: Books, code: string): Feed {
  return books.feeds.get(code) ?? NO_FEED;
}

export function withFeed(books: Books, code: string, changes: Partial<Feed>): Books {
  return { ...books, feeds: books.feeds.set(code, { ...feedOf(books, code), ...changes }) };
}

/** Loans and clearing accounts have statements too. */
export function mayHaveStatement({ type, header }: Account): boolean {
  return !header && (type === "asset" || type === "liability");
}

export function statementAccount(books: Books, code: string): Account | Refusal[] {
  const account = books.chart.get(code);
  if (!account) return [unknownAccount(code, "account")];
  if (mayHaveStatement(account)) return account;
  const message = `${labelOf(account)} has no statement. Choose a bank, card or other asset or liability account that takes postings.`;
  return [refusal(account.header ? "header-account" : "account-type", message, "account")];
}

/** Debits less credits, which is money in less money out. */
export function inflowOf({ line }: PostedLine): Money {
  return line.debit - line.credit;
}

/** For sets and maps of posted lines. */
export function idOf({ entry, index }: PostedLine): string {
  return `${entry.number}.${index + 1}`;
}

export function linesOn(entry: Entry | undefined, code: string): PostedLine[] {
  return entry?.lines.flatMap((line, index) => (line.account === code ? [{ entry, line, index }] : [])) ?? [];
}

export function lineNumbered(
  books: Books,
  code: string,
  { entry, line }: LineNumber,
): PostedLine | undefined {
  return linesOn(entryNumbered(books, entry), code).find(({ index }) => index === line - 1);
}
