import type { Books } from "../../../books/books";
import type { Dimensions } from "../../../books/dimensions/model";
import type { Entry, Line } from "../../../books/entries/model";
import type { Place } from "../../../interchange/source";
import { survivorOf } from "../../../subjects/reclassification/rules/merges";
import { groupsByKey } from "../../../values/lists";
import type { PlannedEntry, PlannedLine } from "../entries";
import { traitLineOf } from "./traits";

/** A line of an entry in the books, with the file's line for it. */
export interface LinePair {
  readonly index: number;
  readonly held: Line;
  readonly line: PlannedLine;
}

/** The tags to give one posted line. */
export interface Retag {
  readonly entry: Entry;
  readonly index: number;
  readonly dimensions: Dimensions;
  readonly place: Place;
}

const accountNow = (books: Books, { account }: Line): string => survivorOf(books, account)?.code ?? account;

/** Pairs lines by account and amount. Like lines may have changed places, so those whose tags agree go first. */
export function pairLines(books: Books, entry: Entry, lines: readonly PlannedLine[]): LinePair[] {
  const free = groupsByKey(
    entry.lines.entries(),
    ([, held]) => `${accountNow(books, held)}\n${traitLineOf(books, held).amount}`,
  );
  const pairs = new Map<PlannedLine, LinePair>();
  const pairWhere = (fits: (held: Line, line: PlannedLine) => boolean): void => {
    for (const line of lines.filter((each) => !pairs.has(each))) {
      const alike = free.get(`${line.account}\n${line.amount}`) ?? [];
      const at = alike.findIndex(([, held]) => fits(held, line));
      const [taken] = at < 0 ? [] : alike.splice(at, 1);
      if (taken) pairs.set(line, { index: taken[0], held: taken[1], line });
    }
  };
  pairWhere(
    (held, { dimensions }) =>
      dimensions !== undefined &&
      Object.entries(dimensions).every(([name, value]) => held.dimensions?.[name] === value),
  );
  pairWhere(() => true);
  return [...pairs.values()].sort((a, b) => a.index - b.index);
}

/** The tags that all of the lines have. */
function sharedTags([first, ...others]: readonly Line[]): Dimensions {
  const isShared = ([name, value]: [string, string]): boolean =>
    others.every(({ dimensions }) => dimensions?.[name] === value);
  return Object.fromEntries(Object.entries(first?.dimensions ?? {}).filter(isShared));
}

/** A replacement keeps the tags that its accounts' lines were given here, where the file has none of its own. */
export function withTagsOf(books: Books, replaced: readonly Entry[], entry: PlannedEntry): PlannedEntry {
  const old = groupsByKey(
    replaced.flatMap(({ lines }) => lines),
    (line) => accountNow(books, line),
  );
  const lines = entry.lines.map((line) => {
    const dimensions = { ...sharedTags(old.get(line.account) ?? []), ...line.dimensions };
    return Object.keys(dimensions).length > 0 ? { ...line, dimensions } : line;
  });
  return { ...entry, lines };
}
