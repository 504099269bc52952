import { magnitude, upTo } from "../../../kernel/amounts";
import { sum } from "../../../kernel/balance";
import { net, totalDebits } from "../../../kernel/entry";
import { moneyPaid } from "../../../kernel/parties";
import type { Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import type { Account } from "../../../books/chart/model";
import type { NewEntry } from "../../../books/entries/model";
import type { Owner } from "../../../books/periods/owners";
import { findParty } from "./lookup";
import type { Party } from "./model";

export function isFinancing({ type, flow }: Account): boolean {
  return type === "liability" && flow === "financing";
}

/** The entry's credits less debits on the accounts that pass the test. */
export function netCreditWhere(
  { chart }: Books,
  entry: NewEntry,
  test: (account: Account) => boolean,
): Money {
  return -net(
    entry.lines.filter((line) => {
      const account = chart.get(line.account);
      return account !== undefined && test(account);
    }),
  );
}

/** What the entry paid (positive) or received (negative). A credit to an `owed` account pays nobody. */
export function moneyMoved(books: Books, entry: NewEntry, owed: readonly string[] = []): Money {
  // An overdraft that is owed to this party is a debt to them, however the chart marks it.
  const isCash = ({ code, flow }: Account): boolean => flow === "cash" && !owed.includes(code);
  const debts = new Map<string, Money>();
  for (const { account: code, debit, credit } of entry.lines) {
    const account = books.chart.get(code);
    if (!account || isCash(account)) continue;
    if (!account.card && account.flow !== "cash" && !isFinancing(account)) continue;
    debts.set(code, (debts.get(code) ?? 0n) + credit - debit);
  }
  const rises = [...debts].filter(([, change]) => change > 0n);
  const risesOn = (isOwed: boolean): Money =>
    sum(rises.filter(([code]) => owed.includes(code) === isOwed).map(([, change]) => change));
  const repaid = -sum([...debts.values()].filter((change) => change < 0n));
  const cash = netCreditWhere(books, entry, isCash);
  // A debt that the same creditor only moves to another account is not repaid.
  return moneyPaid(cash, risesOn(false), repaid - upTo(risesOn(true), repaid));
}

/** A member and the party of that name are one person. */
export function ownerOf(books: Books, party: Party): Owner | undefined {
  return books.rulebook.owners.list(books).find(({ name }) => findParty(books, name)?.id === party.id);
}

/** What the parties share: the equity moved when all are members, else the money, else the entry's total. */
export function sharedAmount(books: Books, entry: NewEntry, parties: readonly Party[]): Money {
  const owners = parties.flatMap((party) => ownerOf(books, party) ?? []);
  const equity = owners.flatMap((owner) => owner.equity);
  const ofMembers = netCreditWhere(books, entry, ({ code }) => equity.includes(code));
  const moved = (owners.length === parties.length && ofMembers) || moneyMoved(books, entry);
  if (moved === 0n) return totalDebits(entry.lines);
  return magnitude(moved);
}
