import { groupsByKey } from "../../../values/lists";
import { earlierOf, laterOf, monthStart, type Day } from "../../../values/day";
import { trustIn, type Trust } from "./numbering";
import { Pairing, type Pair } from "./pairing";
import {
  accountOf,
  accountsOf,
  amountsOf,
  contentOf,
  figuresOf,
  type Held,
  type Incoming,
  type Traits,
} from "./traits";

/** How a file stands to the books. A transaction of the file that is in no pair is new. */
export interface Recognised {
  readonly repeats: readonly Pair[];
  readonly changes: readonly Pair[];
  /** New ones that have the date and amounts of an entry, but aren't known to be that entry. */
  readonly twins: readonly Pair[];
  /** Entries that came from the same source and are dated within the file, which lacks them. */
  readonly missing: readonly Held[];
}

type Trait = (traits: Traits) => string;

const dateOf: Trait = ({ date }) => date;
const memoOf: Trait = ({ memo }) => memo;
const idOf: Trait = ({ id }) => id;
/** "EFT" or "To print" is no number. */
const refOf: Trait = ({ ref }) => (/\d/.test(ref) ? ref : "");
const typedRefOf: Trait = (traits) => refOf(traits) && `${traits.type}\n${traits.name}\n${traits.ref}`;

/** A key that is empty when any of its parts is. */
function allOf(...traits: Trait[]): Trait {
  return (each) => {
    const parts = traits.map((trait) => trait(each));
    return parts.includes("") ? "" : parts.join("\n\n");
  };
}

const differ = (a: string, b: string): boolean => a !== "" && b !== "" && a !== b;
const agree = (a: string, b: string): boolean => a !== "" && a === b;

/** In how many of the date, the words, the amounts and the accounts two transactions agree. */
function likeness(a: Traits, b: Traits): number {
  const words =
    agree(a.name, b.name) || agree(a.memo, b.memo) || (agree(refOf(a), refOf(b)) && agree(a.id, b.id));
  const others = [dateOf, amountsOf, accountsOf].filter((trait) => agree(trait(a), trait(b)));
  return Number(words) + others.length;
}

/** A program's own ids, or two document numbers, tell transactions apart however alike they are. */
function areDistinct(a: Traits, b: Traits): boolean {
  return differ(refOf(a), refOf(b)) || (a.type !== "" && b.type !== "" && differ(a.id, b.id));
}

function spanOf(all: readonly Traits[]): (day: Day) => boolean {
  const dates = all.map(dateOf);
  if (dates.length === 0) return () => false;
  const [first, last] = [dates.reduce(earlierOf), dates.reduce(laterOf)];
  return (day) => first <= day && day <= last;
}

const isImported = ({ imports }: Held): boolean => imports.length > 0;

/** With the same figures, these show the same transaction though its words were edited, removed or not read. */
function isReworded(held: Held, incoming: Incoming): boolean {
  if (agree(held.id, incoming.id) || agree(refOf(held), refOf(incoming))) return true;
  if (areDistinct(held, incoming)) return false;
  const isPart = held.memo.includes(incoming.memo) || incoming.memo.includes(held.memo);
  return held.isRedacted || (isImported(held) && isPart);
}

/** What is left of the lines once the part is taken out of them. Undefined if they don't hold all of it. */
function without(lines: readonly string[], part: readonly string[]): string[] | undefined {
  const rest = [...lines];
  for (const line of part) {
    const at = rest.indexOf(line);
    if (at < 0) return undefined;
    rest.splice(at, 1);
  }
  return rest;
}

/** A day's transactions that an earlier import read as one entry: whole, or with some of them edited since. */
function pairFusedDays(pairing: Pairing): { whole: Pair[]; edited: Pair[] } {
  const days = groupsByKey(pairing.incoming, dateOf);
  const [whole, edited]: [Pair[], Pair[]] = [[], []];
  for (const held of pairing.held) {
    if (!isImported(held) || held.lines.length < 4 || held.id !== "") continue;
    const day = (days.get(held.date) ?? []).filter(
      (each) => pairing.incoming.has(each) && each.lines.length > 0,
    );
    let rest = held.lines;
    const parts: Incoming[] = [];
    for (const each of day) {
      const less = without(rest, each.lines);
      if (less) parts.push(each);
      rest = less ?? rest;
    }
    // One transaction with all of its lines was never fused, and may be another with the same amounts.
    if (parts.length < (rest.length === 0 ? 2 : 1)) continue;
    const accounts = new Set(rest.map(accountOf));
    const isLeft = (line: string): boolean => accounts.has(accountOf(line));
    const touching = day.filter((each) => !parts.includes(each) && each.lines.some(isLeft));
    const within = touching.filter((each) => each.lines.every(isLeft));
    const others = within.length > 0 ? within : touching;
    (rest.length === 0 ? whole : edited).push(pairing.take({ held, incoming: [...parts, ...others] }));
  }
  return { whole, edited };
}

/** How alike two transactions with one number must be, by how far the number is trusted. */
const LIKENESS_NEEDED: Record<Trust, number> = { proven: 1, likely: 2, restarted: 3 };

function fitsNumber(trust: Trust, held: Held, incoming: Incoming): boolean {
  // A document of the books' own, such as an invoice, has numbers of its own.
  if (held.entry.origin !== undefined) return false;
  if (held.date === incoming.date) return likeness(held, incoming) >= Math.min(2, LIKENESS_NEEDED[trust]);
  const isSameCount = trust !== "restarted" || monthStart(held.date) === monthStart(incoming.date);
  return isSameCount && likeness(held, incoming) >= LIKENESS_NEEDED[trust];
}

/** Any three of date, memo, amounts and accounts. */
const CLOSE_KEYS = [
  allOf(dateOf, memoOf, accountsOf),
  allOf(dateOf, memoOf, amountsOf),
  allOf(dateOf, amountsOf, accountsOf),
  allOf(memoOf, amountsOf, accountsOf),
];

/** Enough for an entry that has gone from a file which repeats others of its import. */
const LOOSE_KEYS = [
  allOf(dateOf, memoOf),
  allOf(dateOf, amountsOf),
  allOf(dateOf, accountsOf),
  allOf(amountsOf, accountsOf),
];

/** Knows a transaction by the source's id, else by its type, number and name, else by its content. */
export function recognise(incoming: readonly Incoming[], held: readonly Held[]): Recognised {
  const pairing = new Pairing(incoming, held);
  const same = [
    pairing.by(allOf(idOf, contentOf)),
    pairing.by(contentOf),
    pairing.by(figuresOf, isReworded),
  ].flat();
  const fused = pairFusedDays(pairing);
  const repeats = [...same, ...fused.whole];
  if (pairing.held.size === 0) return { repeats, changes: fused.edited, twins: [], missing: [] };

  const byNumber = (numberOf: Trait, areOthers: (a: Traits, b: Traits) => boolean): Pair[] => {
    const trust = trustIn(numberOf, incoming, held, repeats);
    return pairing.by(numberOf, (old, now) => !areOthers(old, now) && fitsNumber(trust(old), old, now));
  };
  const numbered = [
    byNumber(idOf, (a, b) => differ(a.type, b.type) && a.date !== b.date),
    byNumber(typedRefOf, areDistinct),
    byNumber(
      refOf,
      (a, b) => areDistinct(a, b) || differ(a.type, b.type) || (differ(a.name, b.name) && a.date !== b.date),
    ),
  ].flat();

  const overlapped = new Set([...repeats, ...fused.edited, ...numbered].flatMap((pair) => pair.held.imports));
  const isOverlapped = ({ imports }: Held): boolean => imports.some((number) => overlapped.has(number));
  const [isInFile, wasCovered] = [spanOf(incoming), spanOf(held.filter(isOverlapped))];
  const mayBeEdited = (old: Held, now: Incoming): boolean =>
    isImported(old) &&
    !areDistinct(old, now) &&
    (isInFile(old.date) || (isOverlapped(old) && wasCovered(now.date)));
  const isLooselyEdited = (old: Held, now: Incoming): boolean =>
    isOverlapped(old) && isInFile(old.date) && wasCovered(now.date) && !areDistinct(old, now);
  const alike = [
    ...CLOSE_KEYS.flatMap((key) => pairing.by(key, mayBeEdited)),
    ...LOOSE_KEYS.flatMap((key) => pairing.by(key, isLooselyEdited)),
  ];
  const missing = [...pairing.held].filter((each) => isOverlapped(each) && isInFile(each.date));
  return {
    repeats,
    changes: [...fused.edited, ...numbered, ...alike],
    twins: pairing.by(figuresOf),
    missing,
  };
}
