import type { Books } from "../../books/books";
import { familyOf, isDebitNormal } from "../../books/chart/model";
import { postingsOf } from "../../books/ledger/queries";
import { normalBalance, sum } from "../../kernel/balance";
import { roomHeld, roomLeft } from "../../kernel/limits";
import type { Day } from "../../values/day";
import type { Money } from "../../values/money";
import { compareNaturally } from "../../values/text";
import { boundsOf, holdsOpenOn, UNTAGGED, type Bound, type Limit } from "./rules/model";
import { sharesOf, valueOf } from "./rules/uses";

export interface Room {
  readonly bound: Bound;
  /** What open holds take of it. */
  readonly held: Money;
  /** Below zero past the bound. */
  readonly room: Money;
}

/** Where one value of a limit stands at the end of a day. */
export interface Standing {
  readonly value: string;
  readonly balance: Money;
  /** One for each of the limit's bounds. */
  readonly rooms: readonly Room[];
}

/** For each value that has had a posting or has a hold open, with the untagged last. Throws Refused before a cut-over. */
export function standingsOn(books: Books, limit: Limit, day: Day): Standing[] {
  const account = books.chart.get(limit.account);
  if (!account) return [];
  const balances = new Map<string, Money>(limit.per === undefined ? [[UNTAGGED, 0n]] : []);
  const codes = familyOf(books.chart, account).map(({ code }) => code);
  for (const { line } of postingsOf(books, codes, { to: day })) {
    const amount = normalBalance(line.debit - line.credit, isDebitNormal(account.type));
    balances.set(valueOf(limit, line), (balances.get(valueOf(limit, line)) ?? 0n) + amount);
  }
  const holds = new Map<string, Money[]>();
  for (const { lines } of holdsOpenOn(books, day)) {
    for (const { limit: own, value, amount } of sharesOf(books, lines)) {
      if (own.account === limit.account) holds.set(value, [...(holds.get(value) ?? []), amount]);
    }
  }
  return [...new Set([...balances.keys(), ...holds.keys()])]
    .sort((a, b) => Number(a === UNTAGGED) - Number(b === UNTAGGED) || compareNaturally(a, b))
    .map((value) => {
      const balance = balances.get(value) ?? 0n;
      const rooms = boundsOf(limit).map((bound) => {
        const isFloor = bound === "floor";
        const held = sum((holds.get(value) ?? []).map((amount) => roomHeld(amount, isFloor)));
        return { bound, held, room: roomLeft(balance, held, limit[bound] ?? 0n, isFloor) };
      });
      return { value, balance, rooms };
    });
}
