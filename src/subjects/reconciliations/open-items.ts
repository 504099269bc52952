import type { Books } from "../../books/books";
import { accountLedger, type PostedLine } from "../../books/ledger/ledger";
import { postingsOf } from "../../books/ledger/queries";
import { idOf, inflowOf, linesOn } from "../bank/rules/lookup";
import { moveOf } from "../reclassification/rules/moves";
import type { Reconciliation } from "./rules/model";
import { reconciledOf } from "./rules/items";

/** The lines that no statement has cleared, by date. */
export function openItems(books: Books, code: string): PostedLine[] {
  const { clearedOn } = reconciledOf(books, code);
  return postingsOf(books, [code]).filter((item) => !clearedOn.has(idOf(item)));
}

/** Each line that was moved to another account, with the line of the move that takes it out of this one. */
function movedAway(books: Books, items: readonly PostedLine[]): PostedLine[] {
  const byId = new Map(items.map((item) => [idOf(item), item]));
  return items.flatMap((item) => {
    const move = moveOf(books, item);
    const takenOut = move && linesOn(move, item.line.account).map((line) => byId.get(idOf(line)))[0];
    return takenOut ? [item, takenOut] : [];
  });
}

/**
 * The lines that no bank ever sees: those moved away, and a reversal with the line that it undoes, or else with
 * the one that replaces it.
 */
export function cancellingItems(books: Books, items: readonly PostedLine[]): Set<PostedLine> {
  const byEntry = new Map<number, PostedLine[]>();
  for (const item of items) {
    for (const number of [item.entry.number, item.entry.corrects]) {
      if (number !== undefined) byEntry.set(number, [...(byEntry.get(number) ?? []), item]);
    }
  }
  const cancelling = new Set(movedAway(books, items));
  for (const reversal of items) {
    if (reversal.entry.reverses === undefined || cancelling.has(reversal)) continue;
    const isOpposite = (item: PostedLine): boolean =>
      !cancelling.has(item) && inflowOf(item) === -inflowOf(reversal);
    const opposites = byEntry.get(reversal.entry.reverses)?.filter(isOpposite) ?? [];
    const other = opposites.find(({ entry }) => entry.corrects === undefined) ?? opposites[0];
    if (other) cancelling.add(reversal).add(other);
  }
  return cancelling;
}

/** The lines posted after a reconciliation was finished, and dated on or before its statement. */
export function postedSince(books: Books, code: string, { date, lastEntry }: Reconciliation): PostedLine[] {
  const lines = accountLedger(books, code)?.lines ?? [];
  const later = lines.slice(lines.findLastIndex(({ entry }) => entry.number <= lastEntry) + 1);
  return later.filter(({ entry }) => entry.date <= date);
}
