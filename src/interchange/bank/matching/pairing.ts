import { toSerial, type Day } from "../../../values/day";
import { groupsByKey } from "../../../values/lists";
import type { Money } from "../../../values/money";

export interface Movement {
  readonly date: Day;
  readonly amount: Money;
}

/** How many days before and after a bank's line its counterpart may be dated. */
export interface Reach {
  readonly before: number;
  readonly after: number;
}

export const SAME_DAY: Reach = { before: 0, after: 0 };

/** The nearest first. */
function offsetsWithin({ before, after }: Reach): number[] {
  const offsets = Array.from({ length: before + after + 1 }, (_, at) => at - before);
  return offsets.sort((a, b) => Math.abs(a) - Math.abs(b));
}

/** More than a deposit is made of. It keeps a file of thousands of lines a day quick. */
const MOST_NEAR = 60;

/** Movements of any amount, by their day. */
export class Calendar<Item extends Movement> {
  private readonly days: ReadonlyMap<number, readonly Item[]>;

  constructor(items: readonly Item[]) {
    this.days = groupsByKey(items, ({ date }) => toSerial(date, 1900));
  }

  /** Those that are wanted, the nearest day's first. */
  near(date: Day, reach: Reach, isWanted: (item: Item) => boolean): Item[] {
    const day = toSerial(date, 1900);
    const near: Item[] = [];
    for (const offset of offsetsWithin(reach)) {
      for (const item of this.days.get(day + offset) ?? []) {
        if (isWanted(item) && near.push(item) === MOST_NEAR) return near;
      }
    }
    return near;
  }
}

/** The others of each amount, by the serial number of their day. */
type Index<Other> = Map<Money, Map<number, Other[]>>;

/** Pairs lines with others of the same amount, one to one. Each call takes from what the earlier calls left. */
export class Pairing<Other extends Movement> {
  private readonly index: Index<Other> = new Map();

  constructor(others: readonly Other[]) {
    for (const other of others) {
      const days = this.index.get(other.amount) ?? new Map<number, Other[]>();
      const day = toSerial(other.date, 1900);
      const sameDay = days.get(day) ?? [];
      sameDay.push(other);
      this.index.set(other.amount, days.set(day, sameDay));
    }
  }

  /** The closest dates pair first, whatever the order of the lines. */
  pair<Line extends Movement>(
    lines: Iterable<Line>,
    reach: Reach,
    fits: (line: Line, other: Other) => boolean,
  ): Map<Line, Other> {
    const pairs = new Map<Line, Other>();
    const hopeful = [...lines]
      .filter(({ amount }) => this.index.has(amount))
      .map((line) => ({ line, day: toSerial(line.date, 1900) }));
    for (const offset of offsetsWithin(reach)) {
      for (const { line, day } of hopeful) {
        const others = pairs.has(line) ? undefined : this.index.get(line.amount)?.get(day + offset);
        const at = others?.findIndex((other) => fits(line, other)) ?? -1;
        const [other] = at < 0 ? [] : (others?.splice(at, 1) ?? []);
        if (other) pairs.set(line, other);
      }
    }
    return pairs;
  }
}
