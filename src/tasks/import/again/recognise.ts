import { daysBetween, monthStart } from "../../../values/day";
import { pairFusedDays } from "./fused-days";
import {
  allOf,
  areDistinct,
  dateOf,
  differ,
  idOf,
  isImported,
  likeness,
  memoOf,
  refOf,
  type Trait,
  typedRefOf,
} from "./likeness";
import { missingFrom } from "./missing";
import { trustIn, type Trust } from "./numbering";
import { Pairing, type Pair } from "./pairing";
import { pairRenumbered, pairRepeats, pairReread, type Sides } from "./repeats";
import { spanOf } from "./span";
import { accountsOf, amountsOf, contentOf, figuresOf, type Held, type Incoming, type Traits } from "./traits";

/** Why a transaction is taken to be in the books, though no entry is quite the same. */
export type Presumption = "renumbered" | "reread" | "fused";

/** How a file stands to the books. A transaction of the file that is in no pair is new. */
export interface Recognised {
  readonly repeats: readonly Pair[];
  /** Those of the repeats that nothing proves, and so the user is told of. */
  readonly presumed: ReadonlyMap<Presumption, readonly Pair[]>;
  readonly changes: readonly Pair[];
  /** New ones that have the date and amounts of an entry, but aren't known to be that entry. */
  readonly twins: readonly Pair[];
  /** Entries that came from the same source and that the file should have, but lacks. */
  readonly missing: readonly Held[];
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

/** The edited transactions that have kept their id, or else their document's number. */
function pairByNumbers(pairing: Pairing, { incoming, held }: Sides, repeats: readonly Pair[]): Pair[] {
  const byNumber = (numberOf: Trait, areOthers: (a: Traits, b: Traits) => boolean): Pair[] => {
    const trust = trustIn(numberOf, incoming, held, repeats);
    return pairing.by(numberOf, (old, now) => !areOthers(old, now) && fitsNumber(trust(old), old, now));
  };
  const areOtherDocuments = (a: Traits, b: Traits): boolean =>
    areDistinct(a, b) || differ(a.type, b.type) || (differ(a.name, b.name) && a.date !== b.date);
  return [
    byNumber(idOf, (a, b) => differ(a.type, b.type) && a.date !== b.date),
    byNumber(typedRefOf, areDistinct),
    byNumber(refOf, areOtherDocuments),
  ].flat();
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
  allOf(memoOf, accountsOf),
  allOf(memoOf, amountsOf),
];

/** Further than this, a transaction on a day that only one of the files covers is the next of its kind. */
const MOST_DAYS_MOVED = 14;

/** The edited transactions that no number shows. `isOverlapped` is whether the file shares others with its import. */
function pairByContent(pairing: Pairing, sides: Sides, isOverlapped: (held: Held) => boolean): Pair[] {
  const file = spanOf(sides.incoming);
  const earlier = spanOf(sides.held.filter(isOverlapped));
  const mayBeEdited = (old: Held, now: Incoming): boolean =>
    isImported(old) &&
    !areDistinct(old, now) &&
    (file.has(old.date) || (isOverlapped(old) && earlier.has(now.date)));
  const isInBoth = (old: Held, now: Incoming): boolean =>
    isOverlapped(old) && !areDistinct(old, now) && file.has(old.date) && earlier.has(now.date);
  // Moving a file's first or last transaction changes the days that the file seems to cover.
  const isMovedNearby = (old: Held, now: Incoming): boolean =>
    isOverlapped(old) &&
    !areDistinct(old, now) &&
    !differ(old.memo, now.memo) &&
    Math.abs(daysBetween(old.date, now.date)) <= MOST_DAYS_MOVED &&
    (file.has(old.date) || earlier.hasWhole(now.date));
  return [
    ...CLOSE_KEYS.flatMap((key) => pairing.by(key, mayBeEdited)),
    ...LOOSE_KEYS.flatMap((key) => pairing.by(key, isInBoth)),
    ...[memoOf, accountsOf].flatMap((key) => pairing.by(key, isMovedNearby)),
  ];
}

/** Knows a transaction by the source's id, else by its type, number and name, else by its content. */
export function recognise(sides: Sides): Recognised {
  const pairing = new Pairing(sides.incoming, sides.held);
  const sure = pairRepeats(pairing);
  const renumbered = pairRenumbered(pairing, sides);
  const reread = pairReread(pairing, sides);
  const fused = pairFusedDays(pairing);
  const presumed = new Map<Presumption, Pair[]>([
    ["renumbered", renumbered],
    ["reread", reread],
    ["fused", fused.whole],
  ]);
  const repeats = [sure, ...presumed.values()].flat();
  if (pairing.held.size === 0) return { repeats, presumed, changes: fused.edited, twins: [], missing: [] };

  const numbered = [...fused.edited, ...pairByNumbers(pairing, sides, repeats)];
  const overlapped = new Set([...repeats, ...numbered].flatMap((pair) => pair.held.imports));
  const isOverlapped = ({ imports }: Held): boolean => imports.some((number) => overlapped.has(number));
  const alike = pairByContent(pairing, sides, isOverlapped);

  // One transaction may well be just like another but for its id. Several suggest an export with other ids.
  const lookalikes = new Pairing([...pairing.incoming], [...pairing.held]).by(contentOf);
  const underOtherIds = lookalikes.length > 1 ? lookalikes.map((pair) => pairing.take(pair)) : [];

  const missing = missingFrom(sides, pairing.held, isOverlapped);
  const changes = [...numbered, ...alike, ...underOtherIds];
  return { repeats, presumed, changes, twins: pairing.by(figuresOf), missing };
}
