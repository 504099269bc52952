import type { Books } from "../../books/books";
import { accountsOf, isTemporary, type Account, type AccountType } from "../../books/chart/model";
import { sectionOf, type Section } from "../../books/chart/sections";
import { activityOf, balanceOf, netDebitOf } from "../../books/ledger/queries";
import { sum } from "../../kernel/balance";
import type { Amount, ReportPeriod } from "../../reports/report";
import type { Day } from "../../values/day";

export function accountsIn({ chart }: Books, ...sections: Section[]): Account[] {
  return accountsOf(chart).filter((account) => sections.includes(sectionOf(chart, account)));
}

export function accountsOfType({ chart }: Books, ...types: AccountType[]): Account[] {
  return accountsOf(chart).filter(({ type }) => types.includes(type));
}

export function cashAccounts({ chart }: Books): Account[] {
  return accountsOf(chart).filter(({ flow }) => flow === "cash");
}

const codesOf = (accounts: readonly Account[]): string[] => accounts.map(({ code }) => code);

/** On their normal side, which they must share. */
export function balanceTotal(books: Books, accounts: readonly Account[], to: Day): Amount {
  const amount = sum(accounts.map((account) => balanceOf(books, account, { to })));
  return { amount, trace: { accounts: codesOf(accounts), to, includesClosing: true } };
}

/** On their normal side, which they must share. Closing entries are left out. */
export function activityTotal(
  books: Books,
  accounts: readonly Account[],
  { from, to }: ReportPeriod,
): Amount {
  const amount = sum(accounts.map((account) => activityOf(books, account, { from, to })));
  return { amount, trace: { accounts: codesOf(accounts), from, to, includesClosing: false } };
}

/** Credits less debits, as a profit is. */
export function earningsTotal(books: Books, accounts: readonly Account[], period: ReportPeriod): Amount {
  const of = (type: AccountType): bigint =>
    activityTotal(
      books,
      accounts.filter((account) => account.type === type),
      period,
    ).amount;
  return { ...activityTotal(books, accounts, period), amount: of("revenue") - of("expense") };
}

/** With the earnings that aren't closed yet, as on the balance sheet. */
export function equityTotal(books: Books, to: Day): Amount {
  const accounts = codesOf(
    accountsOf(books.chart).filter(({ type }) => type === "equity" || isTemporary(type)),
  );
  const amount = -sum(accounts.map((code) => netDebitOf(books, code, { to })));
  return { amount, trace: { accounts, to, includesClosing: true } };
}

/** Less any overdraft that is kept as a liability. */
export function netCash(books: Books, to: Day): Amount {
  const accounts = codesOf(cashAccounts(books));
  const amount = sum(accounts.map((code) => netDebitOf(books, code, { to })));
  return { amount, trace: { accounts, to, includesClosing: true } };
}
