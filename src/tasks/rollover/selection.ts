import type { Books } from "../../books/books";
import { entryNumbered } from "../../books/entries/lookup";
import type { Item, PastCommand } from "../../subjects/carry";
import type { Day } from "../../values/day";
import { gather } from "../../values/lists";
import { carriesOf, treatmentsOf } from "./declarations";

/** Everything that is still in play after the year end, with all that it is tied to. */
export function select(books: Books, history: Iterable<PastCommand>, through: Day): ReadonlySet<Item> {
  const [carries, treatments] = [carriesOf(books), treatmentsOf(books)];
  const neighbours = new Map<Item, Item[]>();
  const link = (from: Item, to: Item): void => {
    const known = neighbours.get(from) ?? [];
    known.push(to);
    neighbours.set(from, known);
  };
  const tie = ([first = "", ...others]: readonly Item[]): void => {
    for (const other of others) {
      link(first, other);
      link(other, first);
    }
  };
  for (const past of history) tie(treatments.get(past.name)?.concerns?.(past) ?? []);
  for (const entry of books.entries) {
    tie([entry.number, ...gather(carries, ({ tiesOf }) => tiesOf?.(books, entry) ?? [])]);
  }

  const selected = new Set<Item>();
  const add = (item: Item): void => {
    // Only a close can post a closing entry, and those through the year end are in the balances brought forward.
    const entry = typeof item === "number" ? entryNumbered(books, item) : undefined;
    if (!(entry?.closing && entry.date <= through)) selected.add(item);
  };
  for (const { inPlay } of carries) inPlay?.(books, through).forEach(add);
  // A Set's iterator also visits what is added on the way.
  for (const item of selected) neighbours.get(item)?.forEach(add);
  return selected;
}
