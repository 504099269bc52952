import { sum } from "../../kernel/balance";
import { totalDebits } from "../../kernel/entry";
import { longDay, monthEnd, type Day } from "../../values/day";
import type { Money } from "../../values/money";
import type { Books } from "../books";
import { accountsOf, type Account } from "../chart/model";
import { findEntry, stands, unknownEntry } from "../entries/lookup";
import type { NewEntry } from "../entries/model";
import { balanceOf } from "../ledger/queries";
import { checkOpenDay } from "../periods/checks";
import { openDayFrom } from "../periods/open-day";
import { refusal, type Refusal } from "../refusal";
import type { CheckedCommand } from "../rule";

/** What a run would post. Nothing is due when the count is zero. */
export interface Due {
  /** Of entries. */
  readonly count: number;
  readonly amount: Money;
  readonly command: CheckedCommand;
}

export function amountOfEntries(entries: readonly NewEntry[]): Money {
  return sum(entries.map(({ lines }) => totalDebits(lines)));
}

export function dueOf(entries: readonly NewEntry[], command: CheckedCommand): Due {
  return { count: entries.length, amount: amountOfEntries(entries), command };
}

/** Whether a run that has something to post can end on the day. */
export function checkRunDay({ periods }: Books, day: Day, field: string): Refusal[] {
  const later = longDay(monthEnd(openDayFrom(periods, day)));
  const message = `${longDay(day)} is in a locked or closed period. Run through ${later}, which catches up whatever was missed.`;
  return checkOpenDay(periods, day, field).map((reason) => ({ ...reason, message }));
}

/** A register's total beside the balance of the account that should hold it, on the account's normal side. */
export interface TieOut {
  readonly account: Account;
  readonly register: Money;
  readonly ledger: Money;
}

/** Takes what each item of a register holds in an account on the day. */
export function tieOut(books: Books, day: Day, holdings: readonly (readonly [string, Money])[]): TieOut[] {
  const totals = new Map<string, Money>();
  for (const [code, amount] of holdings) totals.set(code, (totals.get(code) ?? 0n) + amount);
  return accountsOf(books.chart).flatMap((account) => {
    const register = totals.get(account.code);
    return register === undefined
      ? []
      : [{ account, register, ledger: balanceOf(books, account, { to: day }) }];
  });
}

/** Whether the entry is one that put an amount in the account, such as an asset's purchase. */
export function checkSourceEntry(
  books: Books,
  reference: number | string | undefined,
  { account, side, field: name }: { account: string; side: "debit" | "credit"; field: string },
): Refusal[] {
  if (reference === undefined) return [];
  const entry = findEntry(books, reference);
  if (!entry) return [unknownEntry(reference, name)];
  if (!stands(books, entry)) {
    const message = `Entry ${entry.number} was reversed. Choose the entry that replaced it.`;
    return [refusal("already-reversed", message, name)];
  }
  if (entry.lines.some((line) => line.account === account && line[side] > 0n)) return [];
  const message = `Entry ${entry.number} has no ${side} to account ${account}. Choose another entry, or another account.`;
  return [refusal("wrong-entry", message, name)];
}
