import { magnitude } from "../../../kernel/amounts";
import type { Money } from "../../../values/money";

// Among more, or in larger handfuls, some sum fits nearly any amount by chance, and the search is slow.
const MOST_SEARCHED = 14;
const MOST_PICKED = 4;

interface Part {
  readonly amount: Money;
}

/** Whether the amount goes the same way as the total, and is less. */
export function isPartOf(amount: Money, total: Money): boolean {
  return total > 0n ? amount > 0n && amount < total : amount < 0n && amount > total;
}

function picked<Item extends Part>(
  items: readonly Item[],
  total: Money,
  count: number,
  from = 0,
): Item[] | undefined {
  if (count === 0) return total === 0n ? [] : undefined;
  for (let at = from; at <= items.length - count; at++) {
    const item = items[at];
    if (!item || magnitude(item.amount) > magnitude(total)) continue;
    const others = picked(items, total - item.amount, count - 1, at + 1);
    if (others) return [item, ...others];
  }
  return undefined;
}

/** Neighbours of any number, as when a day's receipts are banked together. */
function run<Item extends Part>(items: readonly Item[], total: Money): Item[] | undefined {
  let [start, reached] = [0, 0n];
  for (const [end, { amount }] of items.entries()) {
    reached += amount;
    while (magnitude(reached) > magnitude(total)) reached -= items[start++]?.amount ?? 0n;
    if (reached === total) return items.slice(start, end + 1);
  }
  return undefined;
}

/** Two or more of the items that come to the total, and go the same way. Give the likeliest first. */
export function partsOf<Item extends Part>(items: readonly Item[], total: Money): Item[] | undefined {
  const smaller = items.filter(({ amount }) => isPartOf(amount, total));
  if (smaller.length < 2) return undefined;
  const searched = smaller.slice(0, MOST_SEARCHED);
  for (let count = 2; count <= MOST_PICKED; count++) {
    const parts = picked(searched, total, count);
    if (parts) return parts;
  }
  return run(smaller, total);
}
