import type { Books } from "../../books/books";
import type { Day } from "../../values/day";
import { BY_ENTRY, type Carry, type Item, type Treatment } from "../carry";
import { numbersIn, runsOf } from "./rules/model";
import { recordImport } from "./rules/record";

/** An import is recorded again with those of its entries that are carried. */
const RECORDING: Treatment = {
  carry(past, carrier) {
    const { old, numbers, books } = carrier;
    const made = old.imports.get(carrier.pastOf(recordImport.name).length - 1);
    if (!made || made.isUndone) return;
    const renumbered = (all: readonly number[]): number[] => all.flatMap((each) => numbers.get(each) ?? []);
    const carried = renumbered(numbersIn([[made.first, made.last]]));
    const reversed = made.reversed.filter((number) => books.reversals.has(numbers.get(number) ?? 0));
    // If the year was closed before the import was recorded, the balances brought forward follow its entries.
    const isInPlace =
      carried.length > 0 ? carried.at(-1) === books.entries.size : reversed.length + made.declined.length > 0;
    if (!isInPlace) return;
    const lists = {
      sources: made.sources.filter((_, at) => numbers.has(made.first + at)),
      repeats: runsOf(renumbered(numbersIn(made.repeats))),
      reversed,
    };
    const recorded = Object.entries(lists).filter(([name]) => name in past.command);
    carrier.giveWhole(past, { entries: carried.length, ...Object.fromEntries(recorded) });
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
