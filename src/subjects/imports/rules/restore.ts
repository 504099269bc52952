import type { Books } from "../../../books/books";
import { updateAccount } from "../../../books/chart/update";
import { correctionsOf, entryNumbered, sourceOf, stands } from "../../../books/entries/lookup";
import type { Entry } from "../../../books/entries/model";
import type { Effect } from "../../../books/rule";
import { reclassify } from "../../reclassification/rules/commands";
import { afterMerges } from "../../reclassification/rules/merges";
import { isMove, originOf } from "../../reclassification/rules/moves";
import type { Import } from "./model";
import { latestOf } from "./standing";

const reversedBy = (books: Books, made: Import): Entry[] =>
  made.reversed.flatMap((number) => entryNumbered(books, number) ?? []);

/** The reversals by which the import took out earlier versions, where those are still wanted. */
export function reversalsToUndo(
  books: Books,
  made: Import,
  held: ReadonlySet<number>,
  going: readonly Entry[],
): Entry[] {
  const goingOriginals = new Set(going.map((entry) => sourceOf(books, entry).original));
  const isWanted = (entry: Entry): boolean => {
    const { number } = entry;
    if (books.imports.some(({ first, last }) => first <= number && number <= last)) return held.has(number);
    const corrected = entryNumbered(books, entry.corrects ?? 0);
    return !corrected || isWanted(corrected);
  };
  const hasSuccessor = (entry: Entry): boolean =>
    correctionsOf(books, entry).some((next) =>
      stands(books, next) ? !goingOriginals.has(next) : hasSuccessor(next),
    );
  return reversedBy(books, made)
    .filter((entry) => !isMove(entry))
    .map((entry) => sourceOf(books, entry).original)
    .filter((entry) => !stands(books, entry) && isWanted(entry) && !hasSuccessor(entry))
    .map((entry) => latestOf(books, entry));
}

/** Moves a line, through accounts that may have been made inactive since. The one that it leaves stays so. */
function moveEffects(
  books: Books,
  line: { entry: number; line: number },
  from: string,
  to: string,
): Effect[] {
  const setActive = (code: string, active: boolean): Effect[] =>
    books.chart.get(code)?.active ? [] : [{ command: updateAccount.command({ code, active }) }];
  return [
    ...setActive(from, true),
    ...setActive(to, true),
    { command: reclassify.command({ lines: [line], to }) },
    ...setActive(from, false),
  ];
}

/**
 * An entry comes back as it was first posted, so its lines are moved again: to where they were when the import
 * took it out, and on through any merge. `restored` are the reversals undone, which post entries from `first` on.
 */
export function movesToRedo(books: Books, made: Import, restored: readonly Entry[], first: number): Effect[] {
  const moves = new Map(reversedBy(books, made).map((entry) => [entry.origin, entry]));
  const lastAccountOf = (entry: Entry, index: number): string => {
    const move = moves.get(originOf({ entry, index }));
    return move ? lastAccountOf(move, 0) : (entry.lines[index]?.account ?? "");
  };
  return restored.flatMap((reversal, at) => {
    const takenOut = entryNumbered(books, reversal.reverses ?? 0);
    if (!takenOut) return [];
    return takenOut.lines.flatMap(({ account: from }, index) => {
      const last = books.chart.get(lastAccountOf(takenOut, index));
      const to = last ? afterMerges(books, last).code : from;
      return to === from ? [] : moveEffects(books, { entry: first + at, line: index + 1 }, from, to);
    });
  });
}
