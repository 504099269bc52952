import { groupsByKey } from "../../../values/lists";
import type { Held, Incoming, Traits } from "./traits";

/** An entry of the books with what the file has for it: one transaction, or several that it holds as one. */
export interface Pair {
  readonly held: Held;
  readonly incoming: readonly Incoming[];
}

/** Among thousands of entries that look alike, trying each against each would take minutes. */
const MOST_TRIED = 100;

/** The file's transactions and the books' entries. Each pairs once: two in a file and one in the books leave one. */
export class Pairing {
  readonly incoming: Set<Incoming>;
  readonly held: Set<Held>;

  constructor(incoming: readonly Incoming[], held: readonly Held[]) {
    this.incoming = new Set(incoming);
    this.held = new Set(held);
  }

  take(pair: Pair): Pair {
    this.held.delete(pair.held);
    for (const each of pair.incoming) this.incoming.delete(each);
    return pair;
  }

  /** Pairs what is left by a key, in the order of the file and of the books. An empty key pairs nothing. */
  by(
    keyOf: (traits: Traits) => string,
    fits: (held: Held, incoming: Incoming) => boolean = () => true,
  ): Pair[] {
    if (this.held.size === 0 || this.incoming.size === 0) return [];
    const groups = groupsByKey([...this.held].reverse(), keyOf);
    groups.delete("");
    const pairs: Pair[] = [];
    for (const incoming of this.incoming) {
      const group = groups.get(keyOf(incoming)) ?? [];
      const held = group.slice(-MOST_TRIED).findLast((each) => fits(each, incoming));
      if (!held) continue;
      group.splice(group.lastIndexOf(held), 1);
      pairs.push(this.take({ held, incoming: [incoming] }));
    }
    return pairs;
  }
}
