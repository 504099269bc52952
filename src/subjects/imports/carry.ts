import type { Books } from "../../books/books";
import type { Day } from "../../values/day";
import { BY_ENTRY, type Carry, type Item, type Treatment } from "../carry";
import { recordImport } from "./rules/commands";

/** An import is recorded again with those of its entries that are carried. */
const RECORDING: Treatment = {
  carry(past, carrier) {
    const { old, numbers, books } = carrier;
    const made = old.imports.get(carrier.pastOf(recordImport.name).length - 1);
    if (!made || made.isUndone) return;
    const carried = old.entries.slice(made.first - 1, made.last).flatMap(({ number }) => {
      const now = numbers.get(number);
      return now === undefined ? [] : [now];
    });
    // If the year was closed before the import was recorded, the balances brought forward follow its entries.
    if (carried.last() === books.entries.size) carrier.giveWhole(past, { entries: carried.size });
  },
};

/** An import keeps its first closed entry, which carries its account matches and shows that it can't be undone. */
function inPlay(books: Books, through: Day): Item[] {
  return books.imports.toArray().flatMap(({ first, last, isUndone }) => {
    const closed = books.entries.slice(first - 1, last).find(({ date }) => date <= through);
    return closed && !isUndone ? [closed.number] : [];
  });
}

export const carry: Carry = { commands: { recordImport: RECORDING, undoImport: BY_ENTRY }, inPlay };
