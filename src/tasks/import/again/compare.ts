import { stands } from "../../../books/entries/lookup";
import type { Place } from "../../../interchange/source";
import type { AnswerTo } from "../doubts";
import type { PlannedEntry } from "../entries";
import type { Setting } from "../setting";
import { carryMoves, standingOf } from "./moves";
import type { Pair } from "./pairing";
import { askAboutChange, askAboutMissing, warnOfPresumed, warnOfTwin } from "./questions";
import { recognise } from "./recognise";
import { digestOfVersions, incomingOf } from "./traits";

/** What becomes of a file's entries, given what the books hold. */
export interface Comparison {
  /** The file's entries, each marked if the books hold it. */
  readonly entries: readonly PlannedEntry[];
  /** The numbers of the earlier imports' entries that the file has too. */
  readonly shared: readonly number[];
  /** The entries of the books to take out, each with the row that replaces it, if one does. */
  readonly removals: readonly { readonly number: number; readonly place?: Place }[];
  /** Digests of the changes that the user turns down now. */
  readonly declined: readonly string[];
}

/** A change with the user's answer. One that is open, or was settled before, has none. */
interface Change extends Pair {
  readonly answer?: AnswerTo<"changed">;
}

const placeOf = ({ incoming }: Pair): Place | undefined => incoming[0]?.entry.place;

const digestOfPair = ({ held, incoming }: Pair): string => digestOfVersions([held, ...incoming]);

function settleChange(pair: Pair, setting: Setting): Change {
  if (setting.wasDeclined(digestOfPair(pair))) {
    const message = `This differs from entry ${pair.held.entry.number}, which you chose to keep.`;
    setting.remarks.note("notice", message, placeOf(pair));
    return pair;
  }
  if (pair.incoming.every(({ entry }) => setting.isLeftOut(entry))) return pair;
  return { ...pair, answer: askAboutChange(pair, setting) };
}

/** Each of the file's entries that is paired, as it is to be treated. */
function markEntries(
  repeats: readonly Pair[],
  changes: readonly Change[],
  { books }: Setting,
): Map<PlannedEntry, PlannedEntry> {
  const marked = new Map<PlannedEntry, PlannedEntry>();
  for (const { held, incoming } of repeats) {
    for (const { entry } of incoming) marked.set(entry, { ...entry, repeats: held.entry.number });
  }
  for (const { held, incoming, answer } of changes) {
    const entries = incoming.map(({ entry }) => entry);
    if (answer === "replace") {
      const { carried } = carryMoves(books, standingOf(books, held.entry), entries);
      for (const entry of entries) {
        const moves = carried.filter((move) => move.entry === entry);
        marked.set(entry, { ...entry, replaces: held.entry.number, moves });
      }
    } else if (answer !== "add") {
      for (const entry of entries) marked.set(entry, { ...entry, differsFrom: held.entry.number });
    }
  }
  return marked;
}

/** Finds what the books already hold of the file, and asks about what the source has changed since. */
export function compareWithBooks(
  entries: readonly PlannedEntry[],
  fileName: string,
  setting: Setting,
): Comparison {
  const { books, held } = setting;
  if (held.length === 0) return { entries, shared: [], removals: [], declined: [] };
  const found = recognise({ books, fileName, incoming: entries.map(incomingOf), held });
  const changes = found.changes
    .toSorted((a, b) => (placeOf(a)?.row ?? 0) - (placeOf(b)?.row ?? 0))
    .map((pair) => settleChange(pair, setting));
  const deleted = found.missing.filter(
    (each) => stands(books, each.entry) && askAboutMissing(each, setting) === "remove",
  );
  for (const [why, pairs] of found.presumed) warnOfPresumed(why, pairs, setting);
  for (const twin of found.twins) warnOfTwin(twin, setting);

  const marked = markEntries(found.repeats, changes, setting);
  const kept = changes.filter(({ answer }) => answer === undefined || answer === "keep");
  const replaced = changes.filter(({ answer }) => answer === "replace");
  return {
    entries: entries.map((entry) => marked.get(entry) ?? entry),
    shared: [...found.repeats, ...kept]
      .filter((pair) => pair.held.imports.length > 0)
      .map((pair) => pair.held.entry.number),
    removals: [
      ...replaced.map((pair) => ({ number: pair.held.entry.number, place: placeOf(pair) })),
      ...deleted.map(({ entry }) => ({ number: entry.number })),
    ],
    declined: kept.filter(({ answer }) => answer === "keep").map(digestOfPair),
  };
}
