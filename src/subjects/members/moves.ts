import { positivePart, upTo } from "../../kernel/amounts";
import { apportion } from "../../kernel/apportion";
import { sum } from "../../kernel/balance";
import { net } from "../../kernel/entry";
import type { Money } from "../../values/money";
import type { Books } from "../../books/books";
import { ancestorsOf } from "../../books/chart/model";
import { roleAccount } from "../../books/chart/roles";
import { narrowedEntry } from "../../books/dimensions/passing";
import type { Entry } from "../../books/entries/model";
import { sourceOf, staysWithinEquity } from "../../books/entries/lookup";
import { equityAccountsOf, holdersOf, type Holder } from "./rules/model";

/** How one entry moves one member's equity. A reversal's figures are its original's, negated. */
export interface EquityMove {
  readonly member: string;
  /** Money, expenses paid for the company, and debt turned into capital. */
  readonly contributedCash: Money;
  readonly contributedProperty: Money;
  /** As declared, whether or not it was paid. */
  readonly distributions: Money;
  /** An opening balance, which is never a contribution. */
  readonly broughtForward: Money;
  /** From or to other equity accounts, with nothing entering or leaving the company. */
  readonly transfers: Money;
}

const STILL = {
  contributedCash: 0n,
  contributedProperty: 0n,
  distributions: 0n,
  broughtForward: 0n,
  transfers: 0n,
};

function netCreditTo(entry: Entry, codes: readonly string[]): Money {
  return -net(entry.lines.filter(({ account }) => codes.includes(account)));
}

/** An asset other than cash and receivables. */
export function isProperty(books: Books, code: string): boolean {
  const account = books.chart.get(code);
  if (account?.type !== "asset" || account.flow === "cash") return false;
  const receivables = roleAccount(books, "receivables");
  return ![account, ...ancestorsOf(books.chart, account)].some((each) => each.code === receivables);
}

function contributionsAndDistributions(books: Books, entry: Entry, holders: readonly Holder[]): EquityMove[] {
  const passing = narrowedEntry(books, entry);
  const credits = holders.map(({ capital }) => netCreditTo(passing, capital));
  const contributions = credits.map(positivePart);
  const addedToProperty = net(entry.lines.filter(({ account }) => isProperty(books, account)));
  const properties = apportion(upTo(addedToProperty, sum(contributions)), contributions);
  return holders.map(({ name, capital, distributions }, index) => {
    const [contribution, property] = [contributions[index] ?? 0n, properties[index] ?? 0n];
    return {
      ...STILL,
      member: name,
      contributedCash: contribution - property,
      contributedProperty: property,
      distributions: contribution - netCreditTo(passing, [...capital, ...distributions]),
    };
  });
}

function negated(move: EquityMove): EquityMove {
  return {
    member: move.member,
    contributedCash: -move.contributedCash,
    contributedProperty: -move.contributedProperty,
    distributions: -move.distributions,
    broughtForward: -move.broughtForward,
    transfers: -move.transfers,
  };
}

/** One for each member whose accounts the entry posts to, in `setMembers` order. A closing entry has none. */
export function equityMovesOf(books: Books, entry: Entry): EquityMove[] {
  const passing = narrowedEntry(books, entry);
  const holders = holdersOf(books.members).filter((holder) =>
    equityAccountsOf(holder).some((code) => passing.lines.some(({ account }) => account === code)),
  );
  if (entry.closing || holders.length === 0) return [];
  const { original, isUndoing } = sourceOf(books, entry);
  const allAs = (kind: "broughtForward" | "transfers"): EquityMove[] =>
    holders.map((holder) => ({
      ...STILL,
      member: holder.name,
      [kind]: netCreditTo(passing, equityAccountsOf(holder)),
    }));
  if (entry.opening) return allAs("broughtForward");
  if (staysWithinEquity(books, entry)) return allAs("transfers");
  const moves = contributionsAndDistributions(books, original, holders);
  return isUndoing ? moves.map(negated) : moves;
}
