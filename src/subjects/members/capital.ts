import { sum } from "../../kernel/balance";
import { net } from "../../kernel/entry";
import { addDays, type Day } from "../../values/day";
import type { Money } from "../../values/money";
import type { Books } from "../../books/books";
import type { Entry } from "../../books/entries/model";
import { netDebitOf, postingsOf, turnoverOf, type Scope } from "../../books/ledger/queries";
import { sweepsDistributions } from "../../books/periods/earnings";
import { unclosedPortions } from "./queries";
import { equityAccountsOf, holdersOf, type Holder } from "./rules/model";
import { equityMovesOf, type EquityMove } from "./moves";

/** A member's capital over a period. `beginning` is as of the day before it. */
export interface RollForward extends EquityMove {
  readonly beginning: Money;
  readonly netIncome: Money;
  readonly ending: Money;
}

/** Each member's part of the earnings not yet closed, by name. */
function unclosedOn(books: Books, day: Day): (holder: Holder) => Money {
  const portions = unclosedPortions(books, day);
  return ({ capital }) =>
    sum(portions.filter(({ account }) => capital.includes(account)).map(({ amount }) => amount));
}

/** Capital, less distributions, with what the next close would give them (law 22). */
export function capitalOn(books: Books, day: Day): (holder: Holder) => Money {
  const unclosed = unclosedOn(books, day);
  return (holder) =>
    unclosed(holder) - sum(equityAccountsOf(holder).map((code) => netDebitOf(books, code, { to: day })));
}

/** The entries that post to any member's equity, by date. */
export function memberEntries(books: Books, scope: Scope): Entry[] {
  const codes = holdersOf(books.members).flatMap(equityAccountsOf);
  return [...new Set(postingsOf(books, codes, scope).map(({ entry }) => entry))];
}

/**
 * What closes credited to the accounts in sweeping distributions. A close into members keeps that within each member's
 * accounts. One into retained earnings charges it there, which is a transfer and no income.
 */
export function distributionsSwept(books: Books, codes: readonly string[], scope: Scope): Money {
  const swept = postingsOf(books, codes, scope).filter(({ entry, line }) => sweepsDistributions(entry, line));
  return -net(swept.map(({ line }) => line));
}

/** The ending is read from the ledger and the rest from the entries, so that one can check the other. */
export function rollForwards(books: Books, from: Day, to: Day): RollForward[] {
  const dayBefore = addDays(from, -1);
  const [beginning, ending] = [capitalOn(books, dayBefore), capitalOn(books, to)];
  const [unclosedBefore, unclosedAfter] = [unclosedOn(books, dayBefore), unclosedOn(books, to)];
  const allMoves = memberEntries(books, { from, to }).flatMap((entry) => equityMovesOf(books, entry));
  return holdersOf(books.members).map((holder) => {
    const moves = allMoves.filter(({ member }) => member === holder.name);
    const total = (kind: Exclude<keyof EquityMove, "member">): Money => sum(moves.map((move) => move[kind]));
    const closed = -sum(
      equityAccountsOf(holder).map((code) => turnoverOf(books, code, { from, to }).closing),
    );
    const swept = distributionsSwept(books, equityAccountsOf(holder), { from, to });
    return {
      member: holder.name,
      beginning: beginning(holder),
      broughtForward: total("broughtForward"),
      contributedCash: total("contributedCash"),
      contributedProperty: total("contributedProperty"),
      netIncome: closed - swept + unclosedAfter(holder) - unclosedBefore(holder),
      distributions: total("distributions"),
      transfers: total("transfers") + swept,
      ending: ending(holder),
    };
  });
}
