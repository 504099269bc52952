import { normalBalance, sum } from "../../../kernel/balance";
import type { Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import { isDebitNormal, type Account } from "../../../books/chart/model";
import type { PostedLine } from "../../../books/ledger/ledger";
import { inflowOf } from "../../bank/rules/lookup";
import { NEVER_RECONCILED, type Reconciled, type Reconciliation } from "./model";

export function reconciledOf(books: Books, code: string): Reconciled {
  return books.reconciled.get(code) ?? NEVER_RECONCILED;
}

export function latestReconciliation(books: Books, code: string): Reconciliation | undefined {
  return reconciledOf(books, code).history.last();
}

/** Debits less credits as a statement shows them: what the bank holds, or what is owed on a card. */
export function asOnStatement(account: Account, netDebit: Money): Money {
  return normalBalance(netDebit, isDebitNormal(account.type));
}

export function totalOf(account: Account, items: readonly PostedLine[]): Money {
  return asOnStatement(account, sum(items.map(inflowOf)));
}

/** Where the next statement starts. */
export function beginningBalance(books: Books, account: Account): Money {
  return asOnStatement(account, latestReconciliation(books, account.code)?.netDebit ?? 0n);
}

/** What the statement's balance would be if these were the lines on it. */
export function clearedBalance(books: Books, account: Account, items: readonly PostedLine[]): Money {
  return beginningBalance(books, account) + totalOf(account, items);
}
