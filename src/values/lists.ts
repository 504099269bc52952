/** What `items.flatMap(make)` gives. V8's own is several times slower, which shows when every entry is replayed. */
export function gather<Item, Made>(
  items: readonly Item[],
  make: (item: Item, index: number) => readonly Made[],
): Made[] {
  const gathered: Made[] = [];
  items.forEach((item, index) => {
    for (const made of make(item, index)) gathered.push(made);
  });
  return gathered;
}

/** The items by their key, each group in its order. It stands in for `Map.groupBy`, which older hosts lack. */
export function groupsByKey<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The groups alone, in the order in which their keys first occur. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  // No group is made without an item.
  return [...groupsByKey(items, keyOf).values()] as [Item, ...Item[]][];
}

/** Each unbroken run of items with one key. */
export function runsBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const runs: Item[][] = [];
  let lastKey: string | undefined;
  for (const item of items) {
    const key = keyOf(item);
    if (key === lastKey) runs.at(-1)?.push(item);
    else runs.push([item]);
    lastKey = key;
  }
  return runs;
}
