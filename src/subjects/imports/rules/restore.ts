import type { Books } from "../../../books/books";
import { updateAccount } from "../../../books/chart/update";
import { correctionsOf, entryNumbered, sourceOf, stands } from "../../../books/entries/lookup";
import type { Entry } from "../../../books/entries/model";
import type { Effect } from "../../../books/rule";
import { reclassify } from "../../reclassification/rules/commands";
import { survivorOf } from "../../reclassification/rules/merges";
import { isMove, originOf } from "../../reclassification/rules/moves";
import type { Import } from "./model";
import { latestOf } from "./standing";

export const entriesNumbered = (books: Books, numbers: readonly number[]): Entry[] =>
  numbers.flatMap((number) => entryNumbered(books, number) ?? []);

const takenOutBy = (imports: Books["imports"]): number[] =>
  imports.toArray().flatMap(({ reversed }) => reversed);

/** The entry, and then each earlier version that it corrects. */
function versionsOf(books: Books, entry: Entry): Entry[] {
  const { original } = sourceOf(books, entry);
  const corrected = entryNumbered(books, original.corrects ?? 0);
  return corrected ? [original, ...versionsOf(books, corrected)] : [original];
}

/**
 * The reversals to undo, so that the versions which imports took out come back where a standing import still has
 * them. One stays out while another standing import is without it, or while a later version takes its place.
 */
export function reversalsToUndo(
  books: Books,
  made: Import,
  held: ReadonlySet<number>,
  going: readonly Entry[],
): Entry[] {
  if (books.format < 2) return [];
  const everOut = new Set(takenOutBy(books.imports));
  const keptOut = new Set(takenOutBy(books.imports.filter((other) => other !== made && !other.isUndone)));
  const goingOriginals = new Set(going.map((entry) => sourceOf(books, entry).original));
  const back = new Set<Entry>();

  const isImported = ({ number }: Entry): boolean =>
    books.imports.some(({ first, last }) => first <= number && number <= last);
  const isWanted = (entry: Entry): boolean => {
    const imported = versionsOf(books, entry).find(isImported);
    return !imported || held.has(imported.number);
  };
  const hasSuccessor = (entry: Entry): boolean =>
    correctionsOf(books, entry).some((next) => {
      if (stands(books, next) && !goingOriginals.has(next)) return true;
      return back.has(next) || keptOut.has(next.number) || hasSuccessor(next);
    });

  const touched = [...going, ...entriesNumbered(books, made.reversed)].filter((entry) => !isMove(entry));
  const versions = new Set(touched.flatMap((entry) => versionsOf(books, entry)));
  for (const entry of [...versions].sort((a, b) => b.number - a.number)) {
    const isOut = everOut.has(entry.number) && !stands(books, entry);
    if (isOut && !keptOut.has(entry.number) && isWanted(entry) && !hasSuccessor(entry)) back.add(entry);
  }
  return [...back].reverse().map((entry) => latestOf(books, entry));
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
 * An entry comes back as it was first posted, so its lines are moved again: to where they were when an import
 * took it out, and on through any merge. `restored` are the reversals undone, which post entries from `first` on.
 */
export function movesToRedo(books: Books, restored: readonly Entry[], first: number): Effect[] {
  const reversed = entriesNumbered(books, takenOutBy(books.imports));
  const moves = new Map(reversed.map((entry) => [entry.origin, entry]));
  const lastAccountOf = (entry: Entry, index: number): string => {
    const move = moves.get(originOf({ entry, index }));
    return move ? lastAccountOf(move, 0) : (entry.lines[index]?.account ?? "");
  };
  return restored.flatMap((reversal, at) => {
    const takenOut = entryNumbered(books, reversal.reverses ?? 0);
    if (!takenOut) return [];
    return takenOut.lines.flatMap(({ account: from }, index) => {
      const to = survivorOf(books, lastAccountOf(takenOut, index))?.code ?? from;
      return to === from ? [] : moveEffects(books, { entry: first + at, line: index + 1 }, from, to);
    });
  });
}
