import type { Carrier } from "../../subjects/carry";
import type { CommandNamed } from "../../subjects/registry";

/**
 * The keys of commands that stayed behind while entries of theirs were carried. A key names its command's first
 * entry, or now the first of them that was carried.
 */
export function keysLeftOver({ old, books, numbers }: Carrier): CommandNamed<"carryKeys">["keys"] {
  return [...old.keys]
    .filter(([name]) => !books.keys.has(name))
    .flatMap(([name, { content, entry: first = 0, count }]) => {
      const carried = Array.from({ length: count }, (_, index) => numbers.get(first + index) ?? []).flat();
      const [entry] = carried;
      return entry === undefined ? [] : [{ name, content, entry, count: carried.length }];
    })
    .sort((a, b) => a.entry - b.entry);
}
