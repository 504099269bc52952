// What a file says of transactions that the books already hold, beyond their figures: their tags and their names.
import { findDimension, isRetired } from "../../../books/dimensions/lookup";
import type { Entry, Line } from "../../../books/entries/model";
import { frozenThrough } from "../../../books/periods/model";
import { makeCommand } from "../../../subjects/make-command";
import { dealingOf, sharesOf } from "../../../subjects/parties/rules/lookup";
import { longDay } from "../../../values/day";
import { countOf } from "../../../values/text";
import type { PlannedEntry, PlannedLine } from "../entries";
import { digestOf } from "../marks";
import type { Dealings } from "../parties/dealings";
import type { Step } from "../rehearsal";
import type { Setting } from "../setting";
import { pairLines, type Retag } from "./lines";
import type { Pair } from "./pairing";
import { askAboutTags } from "./questions";
import { digestOfVersions } from "./traits";

export interface Details {
  readonly retags: readonly Retag[];
  /** They name the parties of entries that have none. */
  readonly namings: readonly (Step & { readonly entry: Entry })[];
  /** How many entries those change. */
  readonly updates: number;
  /** Digests of the changes of tags that the user turns down now. */
  readonly declined: readonly string[];
}

type TagTest = (held: Line, name: string, value: string) => boolean;

/** The file's tags that pass the test, line by line. A line that was split here is left as it is. */
function retagsOf({ held: { entry }, incoming }: Pair, setting: Setting, passes: TagTest): Retag[] {
  const lines: PlannedLine[] = incoming.flatMap((each) => each.entry.lines);
  if (lines.every(({ dimensions }) => !dimensions)) return [];
  return pairLines(setting.books, entry, lines).flatMap(({ index, held, line }) => {
    const tags = Object.entries(line.dimensions ?? {}).filter(([name, value]) => passes(held, name, value));
    if (held.split || tags.length === 0) return [];
    return { entry, index, dimensions: Object.fromEntries(tags), place: line.place };
  });
}

function isOpen({ date }: Entry, { books }: Setting): boolean {
  return date > (frozenThrough(books.periods) ?? "");
}

/** Where the file has another value than the books, either may be the later word, so the user says. */
function settleChanged(pairs: readonly Pair[], setting: Setting): Pick<Details, "retags" | "declined"> {
  const differs: TagTest = ({ dimensions }, name, value) => (dimensions?.[name] ?? value) !== value;
  const [retags, declined]: [Retag[], string[]] = [[], []];
  for (const pair of pairs) {
    const changes = retagsOf(pair, setting, differs);
    if (changes.length === 0) continue;
    const tags = JSON.stringify(changes.map(({ index, dimensions }) => [index, dimensions]));
    const digest = digestOf(digestOfVersions([pair.held]) + tags, 16);
    if (setting.wasDeclined(digest)) continue;
    const answer = askAboutTags(pair, changes, setting);
    if (answer === "retag") retags.push(...changes);
    else if (answer === "keep" && isOpen(pair.held.entry, setting)) declined.push(digest);
  }
  return { retags, declined };
}

/** The file's transaction, if it has names and its entry was never given a party, nor had one taken away. */
function unnamed(
  { held: { entry }, incoming: [only, second] }: Pair,
  { books }: Setting,
): PlannedEntry | undefined {
  const isUnnamed =
    !books.parties.dealings.has(entry.number) && sharesOf(dealingOf(books, entry)).length === 0;
  const hasNames = only?.entry.lines.some(({ name }) => name !== undefined);
  return isUnnamed && hasNames && !second && !entry.opening ? only?.entry : undefined;
}

/** An earlier version dropped classes and put names in the memo, and a source may tag a transaction later on. */
function fillIn(
  pairs: readonly Pair[],
  dealings: Dealings,
  setting: Setting,
): Pick<Details, "retags" | "namings"> {
  const { books, remarks } = setting;
  const isLacking: TagTest = ({ dimensions }, name, value) => {
    const known = findDimension(books, name);
    return dimensions?.[name] === undefined && !(known && isRetired(known, value));
  };
  const gaps = pairs
    .map((pair) => ({
      entry: pair.held.entry,
      retags: retagsOf(pair, setting, isLacking),
      named: unnamed(pair, setting),
    }))
    .filter(({ retags, named }) => retags.length > 0 || (named && dealings.isClear(named)));
  const open = gaps.filter(({ entry }) => isOpen(entry, setting));
  const lack = (count: number): string =>
    `${countOf(count, "entry in the books lacks", "entries in the books lack")} a tag or a party that the file has`;
  if (open.length < gaps.length) {
    const message = `${lack(gaps.length - open.length)}, and can't be given it, since the books are locked or closed through ${longDay(frozenThrough(books.periods) ?? "")}. Reports by dimension or party, and the 1099s, don't count what is missing. If the period is only locked, unlock it and import again.`;
    remarks.note("warning", message);
  }
  const message = `${lack(open.length)}. Adding them changes no amount, and undoing the import doesn't take them off.`;
  const wanted = open.length > 0 && remarks.ask({ kind: "fill", message }, "yes") === "yes" ? open : [];
  return {
    retags: wanted.flatMap(({ retags }) => retags),
    namings: wanted.flatMap(({ entry, named }) => {
      const dealing = named && dealings.isClear(named) && dealings.settle(named).dealing;
      return dealing
        ? {
            entry,
            command: makeCommand({ do: "setParties", entry: entry.number, ...dealing }),
            place: named.place,
          }
        : [];
    }),
  };
}

export function settleDetails(repeats: readonly Pair[], dealings: Dealings, setting: Setting): Details {
  const pairs = repeats.filter(
    ({ held: { entry }, incoming }) =>
      entry.origin === undefined &&
      !setting.books.reversals.has(entry.number) &&
      !incoming.some((each) => setting.isLeftOut(each.entry)),
  );
  const changed = settleChanged(pairs, setting);
  const filled = fillIn(pairs, dealings, setting);
  const [retags, { namings }] = [[...filled.retags, ...changed.retags], filled];
  const updates = new Set([...retags, ...namings].map(({ entry }) => entry)).size;
  return { retags, namings, updates, declined: changed.declined };
}
