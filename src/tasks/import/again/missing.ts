import type { Books } from "../../../books/books";
import { entryNumbered, stands } from "../../../books/entries/lookup";
import { entriesOfFile } from "../../../subjects/imports/rules/model";
import { isMove } from "../../../subjects/reclassification/rules/moves";
import { earlierOf, LAST_DAY, monthStart } from "../../../values/day";
import { groupsByKey } from "../../../values/lists";
import type { Sides } from "./repeats";
import { spanOf } from "./span";
import type { Held } from "./traits";

/** More than this beyond the file's days, and it is the export of a shorter period. */
const MOST_BEYOND = 2;
/** A later export often starts later, so a first transaction needs this many others to seem deleted. */
const KEPT_FOR_EACH_FIRST = 4;

/** A source's last or first transactions take the file's last or first day with them when they are deleted. */
function lostAtAnEdge(ofImport: readonly Held[], unpaired: ReadonlySet<Held>, { incoming }: Sides): Held[] {
  const file = spanOf(incoming);
  const firstDay = incoming.map(({ date }) => date).reduce(earlierOf, LAST_DAY);
  const beyond = ofImport.filter((each) => unpaired.has(each) && !file.has(each.date));
  const kept = ofImport.filter((each) => !unpaired.has(each)).length;
  if (beyond.length > Math.min(MOST_BEYOND, kept)) return [];
  const mayBeFirst = ({ date }: Held): boolean =>
    monthStart(date) === monthStart(firstDay) && kept >= beyond.length * KEPT_FOR_EACH_FIRST;
  return beyond.filter((each) => each.date > firstDay || mayBeFirst(each));
}

/** The entries that the file lacks, of the imports that it shares others with. */
export function missingFrom(
  sides: Sides,
  unpaired: ReadonlySet<Held>,
  isOverlapped: (held: Held) => boolean,
): Held[] {
  const file = spanOf(sides.incoming);
  const overlapped = sides.held.filter(isOverlapped);
  const byImport = groupsByKey(overlapped, ({ imports }) => imports.at(-1));
  const atEdges = new Set([...byImport.values()].flatMap((some) => lostAtAnEdge(some, unpaired, sides)));
  return overlapped.filter((each) => atEdges.has(each) || (unpaired.has(each) && file.has(each.date)));
}

/**
 * The entries that earlier imports took out, and that this file is without too, so that they stay out while it
 * stands. `paired` are the numbers of the entries that it has in some form.
 */
export function stillOut(books: Books, incoming: Sides["incoming"], paired: ReadonlySet<number>): number[] {
  const file = spanOf(incoming);
  const numbers = books.imports.toArray().flatMap((made) => {
    if (made.isUndone || made.reversed.length === 0) return [];
    const itsFile = entriesOfFile(made);
    if (!itsFile.some((number) => paired.has(number))) return [];
    const hasAll = itsFile.every((number) => paired.has(number));
    return made.reversed
      .flatMap((number) => entryNumbered(books, number) ?? [])
      .filter((entry) => !isMove(entry) && !stands(books, entry) && (hasAll || file.has(entry.date)))
      .map(({ number }) => number);
  });
  return [...new Set(numbers)];
}
