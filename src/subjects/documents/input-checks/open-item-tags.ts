import { moneyOf, type Books } from "../../../books/books";
import { caution, cautionOn } from "../../../books/caution";
import { narrowedTo } from "../../../books/dimensions/filter";
import { linesAsTagged } from "../rules/tags";
import { listOpenItems } from "../rules/open-items";
import { unappliedOn } from "../rules/unapplied";

/** Listing posts nothing, so an item's tags don't move its balance. Its payment takes them all the same. */
export const openItemTaggedOtherwise = cautionOn(listOpenItems, ({ before, after }, { role, items }) => {
  const lines = items
    .flatMap(({ id }) => after.documents.byId.get(id) ?? [])
    .flatMap((item) => linesAsTagged(after, item));
  for (const name of after.dimensions.keys()) {
    for (const value of new Set(lines.map(({ dimensions }) => dimensions?.[name] ?? ""))) {
      const unlistedIn = (books: Books): bigint =>
        unappliedOn(narrowedTo(books, [{ name, values: [value] }]), role);
      const left = unlistedIn(after);
      if (left >= 0n || left >= unlistedIn(before)) continue;
      const tag = value === "" ? `no ${name}` : `${name} ${value}`;
      const message = `The open items with ${tag} come to ${moneyOf(after, -left)} more than the ${role} that are tagged so, and paying them would leave that balance below zero. Give the items the tags that their balance has, or retag the entry that brought it in.`;
      return [caution("tagged-otherwise", message)];
    }
  }
  return [];
});
