import type { Books } from "../../books/books";
import { familyOf, flatten, isDebitNormal, outline } from "../../books/chart/model";
import type { Filter } from "../../books/dimensions/filter";
import { balancesByTags } from "../../books/ledger/by-tags";
import { normalBalance, sum } from "../../kernel/balance";
import { roomHeld, roomLeft } from "../../kernel/limits";
import type { Day } from "../../values/day";
import { groupsByKey } from "../../values/lists";
import type { Money } from "../../values/money";
import { compareNaturally } from "../../values/text";
import { boundsOf, holdsOpenOn, NO_VALUE, type Bound, type Limit } from "./rules/model";
import { sharesOf, valueUnder } from "./rules/uses";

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

/** In the order of the chart. */
export function limitsInOrder({ chart, limits }: Books): Limit[] {
  return flatten(outline(chart)).flatMap(({ code }) => limits.get(code) ?? []);
}

/** The postings that one value of a limit counts. */
export function scopeOf(
  { chart }: Books,
  { account: code, per }: Limit,
  value: string,
): { accounts: string[]; filter?: Filter } {
  const account = chart.get(code);
  const accounts = account ? familyOf(chart, account).map((each) => each.code) : [];
  return { accounts, filter: per === undefined ? undefined : [{ name: per, values: [value] }] };
}

/**
 * For each value that has a balance or an open hold, with the untagged last. A filter on the books must be on the
 * limit's own dimension. Throws Refused for a day before a cut-over.
 */
export function standingsOn(books: Books, limit: Limit, day: Day): Standing[] {
  const isDebit = isDebitNormal(books.chart.get(limit.account)?.type ?? "asset");
  const posted = scopeOf(books, limit, NO_VALUE).accounts.flatMap((code) => balancesByTags(books, code, day));
  const balances = groupsByKey(posted, (tags) => valueUnder(limit, tags));
  const shares = holdsOpenOn(books, day).flatMap(({ lines }) => sharesOf(books, lines));
  const holds = groupsByKey(
    shares.filter((share) => share.limit.account === limit.account),
    ({ value }) => value,
  );

  const standingOf = (value: string): Standing => {
    const balance = normalBalance(sum((balances.get(value) ?? []).map(({ netDebit }) => netDebit)), isDebit);
    const rooms = boundsOf(limit).map((bound) => {
      const isFloor = bound === "floor";
      const held = sum((holds.get(value) ?? []).map(({ amount }) => roomHeld(amount, isFloor)));
      return { bound, held, room: roomLeft(balance, held, limit[bound] ?? 0n, isFloor) };
    });
    return { value, balance, rooms };
  };
  if (limit.per === undefined) return [standingOf(NO_VALUE)];
  return [...new Set([...balances.keys(), ...holds.keys()])]
    .filter((value) => (books.filter ?? []).every(({ values }) => values.includes(value)))
    .sort((a, b) => Number(a === NO_VALUE) - Number(b === NO_VALUE) || compareNaturally(a, b))
    .map(standingOf)
    .filter(({ balance, rooms }) => balance !== 0n || rooms.some(({ held }) => held !== 0n));
}
