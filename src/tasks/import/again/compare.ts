import { stands } from "../../../books/entries/lookup";
import type { Place } from "../../../interchange/source";
import type { AnswerTo } from "../doubts";
import type { PlannedEntry } from "../entries";
import type { Setting } from "../setting";
import { asInFile } from "./as-in-file";
import { withTagsOf } from "./lines";
import { stillOut } from "./missing";
import { carryMoves, standingOf } from "./moves";
import type { Pair } from "./pairing";
import { aboutRename, askAboutChange, askAboutMissing, warnOfPresumed, warnOfTwin } from "./questions";
import { recognise } from "./recognise";
import { type Rename, renamesIn } from "./renames";
import { digestOfVersions, type Held, incomingOf } from "./traits";

/** What becomes of a file's entries, given what the books hold. */
export interface Comparison {
  /** The file's entries, each marked if the books hold it. */
  readonly entries: readonly PlannedEntry[];
  /** The transactions that are in the books with the same figures. */
  readonly repeats: readonly Pair[];
  /** The numbers of the earlier imports' entries that the file has too. */
  readonly shared: readonly number[];
  /** The entries of the books to take out, each with the row that replaces it, if one does. */
  readonly removals: readonly { readonly number: number; readonly place?: Place }[];
  /** The numbers of those that earlier imports took out, and that the file is without too. */
  readonly stillOut: readonly number[];
  /** Digests of the changes and deletions that the user turns down now. */
  readonly declined: readonly string[];
  /** Digests of the deletions that were shown and left as they are. Alone, they are nothing to record. */
  readonly passedOver: readonly string[];
  /** Those that would explain changes which have no answer yet. */
  readonly renames: readonly Rename[];
}

/** A change with the user's answer. One that is open, or was settled before, has none. */
interface Change extends Pair {
  readonly answer?: AnswerTo<"changed">;
}

const placeOf = ({ incoming }: Pair): Place | undefined => incoming[0]?.entry.place;

const digestOfPair = ({ held, incoming }: Pair): string => digestOfVersions([held, ...incoming]);

function isSettled(pair: Pair, { wasDeclined, isLeftOut }: Setting): boolean {
  return wasDeclined(digestOfPair(pair)) || pair.incoming.every(({ entry }) => isLeftOut(entry));
}

function settleChange(pair: Pair, setting: Setting): Change {
  if (setting.wasDeclined(digestOfPair(pair))) {
    const message = `This differs from entry ${pair.held.entry.number}, which you chose to keep.`;
    setting.remarks.note("notice", message, placeOf(pair));
  }
  return isSettled(pair, setting) ? pair : { ...pair, answer: askAboutChange(pair, setting) };
}

/** Asks about each entry that the file lacks, except those that the user has kept before. */
function settleMissing(
  missing: readonly Held[],
  setting: Setting,
): Pick<Comparison, "removals" | "declined" | "passedOver"> {
  const { books, remarks, wasDeclined } = setting;
  const removals: { number: number }[] = [];
  const declined: string[] = [];
  const passedOver: string[] = [];
  for (const held of missing.filter(({ entry }) => stands(books, entry))) {
    const { number } = held.entry;
    const digest = digestOfVersions([held]);
    const given = remarks.answerTo("missing", number);
    if (wasDeclined(digest) && given !== "remove") {
      remarks.note("notice", `Entry ${number} is no longer in the source, and stays as before.`);
    } else if (askAboutMissing(held, setting) === "remove") removals.push({ number });
    else (given ? declined : passedOver).push(digest);
  }
  return { removals, declined, passedOver };
}

const NOTHING_FOUND = {
  repeats: [],
  shared: [],
  removals: [],
  stillOut: [],
  declined: [],
  passedOver: [],
  renames: [],
};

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
      const standing = standingOf(books, held.entry);
      const { carried } = carryMoves(books, standing, entries);
      for (const entry of entries) {
        const moves = carried.filter((move) => move.entry === entry);
        const tagged = withTagsOf(
          books,
          standing.map((each) => each.entry),
          entry,
        );
        marked.set(entry, { ...tagged, replaces: held.entry.number, moves });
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
  const { books, held, remarks } = setting;
  if (held.length === 0) return { entries, ...NOTHING_FOUND };
  const incoming = entries.map(incomingOf);
  const found = recognise({ books, fileName, incoming, held: asInFile(books, held, incoming) });
  const open = found.changes.filter(
    (pair) => !remarks.answerTo("changed", placeOf(pair)) && !isSettled(pair, setting),
  );
  const renames = renamesIn(open, setting);
  for (const rename of renames) remarks.note("problem", aboutRename(rename, setting));
  const changes = found.changes
    .toSorted((a, b) => (placeOf(a)?.row ?? 0) - (placeOf(b)?.row ?? 0))
    .map((pair) => settleChange(pair, setting));
  const deletions = settleMissing(found.missing, setting);
  for (const [why, pairs] of found.presumed) warnOfPresumed(why, pairs, setting);
  for (const twin of found.twins) warnOfTwin(twin, setting);

  const marked = markEntries(found.repeats, changes, setting);
  const kept = changes.filter(({ answer }) => answer === undefined || answer === "keep");
  const replaced = changes.filter(({ answer }) => answer === "replace");
  const paired = new Set([...found.repeats, ...changes].map((pair) => pair.held.entry.number));
  return {
    entries: entries.map((entry) => marked.get(entry) ?? entry),
    repeats: found.repeats,
    shared: [...found.repeats, ...kept]
      .filter((pair) => pair.held.imports.length > 0)
      .map((pair) => pair.held.entry.number),
    removals: [
      ...replaced.map((pair) => ({ number: pair.held.entry.number, place: placeOf(pair) })),
      ...deletions.removals,
    ],
    stillOut: stillOut(books, incoming, paired),
    declined: [...kept.filter(({ answer }) => answer === "keep").map(digestOfPair), ...deletions.declined],
    passedOver: deletions.passedOver,
    renames,
  };
}
