import type { Books } from "../../../books/books";
import { ancestorsOf, isDebitNormal } from "../../../books/chart/model";
import { valueOf } from "../../../books/dimensions/filter";
import type { Tags } from "../../../books/dimensions/model";
import { partsOfLine } from "../../../books/dimensions/parts";
import type { Entry, Line } from "../../../books/entries/model";
import { normalBalance } from "../../../kernel/balance";
import { roomGained, roomHeld } from "../../../kernel/limits";
import { laterOf, type Day } from "../../../values/day";
import { gather } from "../../../values/lists";
import type { Money } from "../../../values/money";
import { boundsOf, NO_VALUE, type Bound, type Hold, type KeptLimit, type Limit } from "./model";

/** Some of what counts against limits. */
export interface Items {
  readonly entries?: readonly Entry[];
  readonly holds?: readonly Hold[];
}

/** What some lines come to under one limit, for one value, on the normal side. */
export interface Share {
  readonly limit: KeptLimit;
  readonly value: string;
  readonly amount: Money;
}

/** A change in the room under one bound, from a day on. */
export interface Use {
  readonly account: string;
  readonly bound: Bound;
  readonly value: string;
  readonly day: Day;
  readonly gained: Money;
}

/** The account's own limit, and those of the accounts above it. */
export function limitsOver({ chart, limits }: Books, code: string): KeptLimit[] {
  const account = chart.get(code);
  const family = account ? [account, ...ancestorsOf(chart, account)] : [];
  return gather(family, (each) => {
    const limit = limits.get(each.code);
    return limit ? [limit] : [];
  });
}

/** All the holds, and the entries that post under any limit. Replay asks at each new limit, so the rest must be cheap. */
export function everythingLimited(books: Books): Items {
  const codes = new Set([...books.chart.keys()].filter((code) => limitsOver(books, code).length > 0));
  const entries = books.entries
    .toArray()
    .filter(({ lines }) => lines.some(({ account }) => codes.has(account)));
  return { entries, holds: [...books.holds.values()] };
}

export function valueUnder({ per }: Limit, tags: Tags): string {
  return per === undefined ? NO_VALUE : valueOf(tags, per);
}

/** An entry or a hold counts by what it comes to, so its lines on one account are netted. */
export function sharesOf(books: Books, lines: readonly Line[]): Share[] {
  const shares = new Map<string, Share>();
  for (const line of gather(lines, partsOfLine)) {
    const isDebit = isDebitNormal(books.chart.get(line.account)?.type ?? "asset");
    for (const limit of limitsOver(books, line.account)) {
      const value = valueUnder(limit, line);
      const key = JSON.stringify([limit.account, value]);
      const amount = (shares.get(key)?.amount ?? 0n) + normalBalance(line.debit - line.credit, isDebit);
      shares.set(key, { limit, value, amount });
    }
  }
  return [...shares.values()];
}

/** Whether the lines bring a balance nearer to its floor, or to its ceiling if it has no floor. */
export function takesRoom(books: Books, lines: readonly Line[]): boolean {
  return sharesOf(books, lines).some(
    ({ limit, amount }) => roomGained(amount, limit.floor !== undefined) < 0n,
  );
}

function usesOn(
  day: Day,
  shares: readonly Share[],
  gainOf: (amount: Money, isFloor: boolean) => Money,
): Use[] {
  return gather(shares, ({ limit, value, amount }) =>
    boundsOf(limit).map((bound) => {
      return { account: limit.account, bound, value, day, gained: gainOf(amount, bound === "floor") };
    }),
  );
}

function usesOfHold(books: Books, { date, lines, released }: Hold): Use[] {
  const shares = sharesOf(books, lines);
  const taken = usesOn(date, shares, (amount, isFloor) => -roomHeld(amount, isFloor));
  return released ? [...taken, ...usesOn(laterOf(date, released), shares, roomHeld)] : taken;
}

export function usesOf(books: Books, { entries = [], holds = [] }: Items): Use[] {
  return [
    ...gather(entries, ({ date, lines }) => usesOn(date, sharesOf(books, lines), roomGained)),
    ...gather(holds, (hold) => usesOfHold(books, hold)),
  ];
}

/** What takes those uses back. */
export function undoing(uses: readonly Use[]): Use[] {
  return uses.map((use) => ({ ...use, gained: -use.gained }));
}
