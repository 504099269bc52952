import { magnitude } from "../../kernel/amounts";
import { gapInFooting, isFairRounding, nearestWhole } from "../../kernel/whole-units";
import type { Money } from "../../values/money";

/** How firmly an amount keeps to its nearest whole unit: the cost of moving it, for each cent by which that errs. */
export const FIRMNESS = { line: 1n, subtotal: 10n ** 2n, headline: 10n ** 5n, fixed: 10n ** 15n } as const;
/** Only a fixed amount is worth putting another a whole unit or more from the truth. */
const UNFAIRNESS = 10n ** 10n;

/** An amount that is being rounded. */
export interface Term {
  readonly exact: Money;
  readonly firmness: bigint;
  shown: Money;
}

/** `total` must come to `add` less `subtract`. */
export interface Footing {
  readonly total: Term;
  readonly add: readonly Term[];
  readonly subtract: readonly Term[];
}

/** A term of a footing, and whether raising the term widens that footing's gap or narrows it. */
interface Link {
  readonly node: Node;
  readonly term: Term;
  readonly sign: bigint;
  /** The same term in the other footing that has it, if one does. */
  twin?: Link;
}

interface Node {
  readonly links: Link[];
  gap: Money;
}

/** The last of a chain of terms that each move by a unit, every one making up for the one before. */
interface Move {
  readonly link: Link;
  readonly by: Money;
  readonly cost: bigint;
  readonly after?: Move;
}

export function gapIn({ total, add, subtract }: Footing, amountOf: (term: Term) => Money): Money {
  return gapInFooting(amountOf(total), add.map(amountOf), subtract.map(amountOf));
}

/** A term joins two footings at most, so they form a network. A footing that would be a term's third is left out. */
function networkOf(footings: readonly Footing[]): Node[] {
  const linked = new Map<Term, Link>();
  return footings.flatMap((footing) => {
    const { total, add, subtract } = footing;
    const terms = [total, ...add, ...subtract];
    if (terms.some((term) => linked.get(term)?.twin)) return [];
    const node: Node = { links: [], gap: gapIn(footing, ({ shown }) => shown) };
    terms.forEach((term, index) => {
      const twin = linked.get(term);
      const link = { node, term, sign: index >= 1 && index <= add.length ? -1n : 1n, twin };
      if (twin) twin.twin = link;
      linked.set(term, link);
      node.links.push(link);
    });
    return [node];
  });
}

function costOfShowing({ exact, firmness }: Term, shown: Money, unit: Money): bigint {
  const nearest = nearestWhole(exact, unit);
  if (shown === nearest) return 0n;
  const worse = magnitude(shown - exact) - magnitude(nearest - exact) + 1n;
  return worse * (firmness + (isFairRounding(exact, shown, unit) ? 0n : UNFAIRNESS));
}

/** Each way to change the footing's gap by `change`. Undoing an earlier move is free. */
function movesAt({ links }: Node, change: Money, unit: Money, after?: Move): Move[] {
  return links.map((link) => {
    const { term } = link;
    const by = change * link.sign;
    const added = costOfShowing(term, term.shown + by, unit) - costOfShowing(term, term.shown, unit);
    return { link, by, after, cost: (after?.cost ?? 0n) + (added > 0n ? added : 0n) + 1n };
  });
}

/** The cheapest chain that narrows the footing's gap by a unit and widens no other's, by Dijkstra's search. */
function cheapestChain(start: Node, unit: Money): Move | undefined {
  const passed = new Set<Node | undefined>([start]);
  // The cheapest move so far into each footing, and under undefined, the cheapest that affects no other.
  const frontier = new Map<Node | undefined, Move>();
  let moves = movesAt(start, start.gap > 0n ? -unit : unit, unit);
  for (;;) {
    for (const move of moves) {
      const next = move.link.twin?.node;
      const known = frontier.get(next);
      if (!passed.has(next) && (!known || move.cost < known.cost)) frontier.set(next, move);
    }
    if (frontier.size === 0) return undefined;
    const best = [...frontier.values()].reduce((least, move) => (move.cost < least.cost ? move : least));
    const { twin } = best.link;
    if (!twin || twin.node.gap * best.by * twin.sign < 0n) return best;
    frontier.delete(twin.node);
    passed.add(twin.node);
    moves = movesAt(twin.node, -best.by * twin.sign, unit, best);
  }
}

/**
 * Moves terms off their nearest whole unit, as few and as little as it can, until the footings hold. This is
 * controlled rounding. Each term ends less than a unit from the truth, unless the fixed ones rule that out.
 */
export function roundTogether(footings: readonly Footing[], unit: Money): void {
  for (const node of networkOf(footings)) {
    while (node.gap !== 0n) {
      const chain = cheapestChain(node, unit);
      if (!chain) break;
      for (let move: Move | undefined = chain; move; move = move.after) {
        const { link, by } = move;
        link.term.shown += by;
        for (const end of link.twin ? [link, link.twin] : [link]) end.node.gap += by * end.sign;
      }
    }
  }
}
