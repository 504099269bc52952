import type { Day } from "../../values/day";
import type { Money } from "../../values/money";

export interface Turnover {
  /** Closing entries are in neither the debits nor the credits. */
  readonly debits: Money;
  readonly credits: Money;
  /** Debits less credits of closing entries. */
  readonly closing: Money;
}

export const NO_TURNOVER: Turnover = { debits: 0n, credits: 0n, closing: 0n };

export function plus(a: Turnover, b: Turnover): Turnover {
  return { debits: a.debits + b.debits, credits: a.credits + b.credits, closing: a.closing + b.closing };
}

export function negate({ debits, credits, closing }: Turnover): Turnover {
  return { debits: -debits, credits: -credits, closing: -closing };
}

/** How many items come before the first that fails the test, in a list where all that pass come first. */
export function countWhile<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** One account's turnover by day, with running totals, so that any period costs two binary searches. */
export class Series {
  private readonly days: Day[] = [];
  private readonly daily: Turnover[] = [];
  /** Totals through each day. A posting drops those from its day on, and they are made again when asked for. */
  private readonly running: Turnover[] = [];

  add(day: Day, turnover: Turnover): void {
    const at = countWhile(this.days, (known) => known < day);
    if (this.days[at] !== day) {
      this.days.splice(at, 0, day);
      this.daily.splice(at, 0, NO_TURNOVER);
    }
    this.daily[at] = plus(this.daily[at] ?? NO_TURNOVER, turnover);
    this.running.length = Math.min(this.running.length, at);
  }

  between(from: Day | undefined, to: Day | undefined): Turnover {
    const end = to === undefined ? this.days.length : countWhile(this.days, (day) => day <= to);
    const start = from === undefined ? 0 : countWhile(this.days, (day) => day < from);
    return start < end ? plus(this.totalOfFirst(end), negate(this.totalOfFirst(start))) : NO_TURNOVER;
  }

  private totalOfFirst(count: number): Turnover {
    for (let at = this.running.length; at < count; at++) {
      this.running.push(plus(this.running[at - 1] ?? NO_TURNOVER, this.daily[at] ?? NO_TURNOVER));
    }
    return this.running[count - 1] ?? NO_TURNOVER;
  }
}
