import { groupsByKey } from "../../../values/lists";
import { haveSameWords } from "./likeness";
import type { Pair } from "./pairing";
import type { Held, Incoming, Traits } from "./traits";

/**
 * How far a number that the file shares with an earlier import shows that two transactions are one. It is
 * "proven" when unchanged transactions have kept theirs, and "restarted" when the file counts afresh.
 */
export type Trust = "proven" | "likely" | "restarted";

const FIRST_NUMBER = /^\D*0*1$/;
/** A key that a program made up, which no other source has. */
const UNIQUE_KEY = /^(?=.*\d)[\da-f-]{16,}$/i;

type Numbered<Each> = ReadonlyMap<string, readonly Each[]>;

function byNumber<Each extends Traits>(
  all: readonly Each[],
  numberOf: (traits: Traits) => string,
): Numbered<Each> {
  return groupsByKey(
    all.filter((each) => numberOf(each) !== ""),
    numberOf,
  );
}

/** The share of the numbers that more than one transaction has. */
function reuseIn(numbered: Numbered<Traits>): number {
  return [...numbered.values()].filter(({ length }) => length > 1).length / Math.max(numbered.size, 1);
}

/** Whether the file counts afresh: it goes back to 1, or the numbers that it shares now go with other words. */
function startsAgain(earlier: Numbered<Held>, inFile: Numbered<Incoming>): boolean {
  const shared = [...earlier.keys()].filter((number) => inFile.has(number));
  if (shared.length * 2 < Math.min(earlier.size, inFile.size)) return false;
  if (shared.some((number) => FIRST_NUMBER.test(number))) return true;
  const keptItsWords = (number: string): boolean => {
    const [old, now] = [earlier.get(number)?.[0], inFile.get(number)?.[0]];
    return old !== undefined && now !== undefined && haveSameWords(old, now);
  };
  return shared.length > 1 && shared.filter(keptItsWords).length * 2 < shared.length;
}

function judge(earlier: Numbered<Held>, inFile: Numbered<Incoming>, isProven: boolean): Trust {
  if (isProven && reuseIn(inFile) <= 0.5) return "proven";
  // Some sources give a bill and its payment one number, so a shared one shows little.
  const isReused = Math.max(reuseIn(earlier), reuseIn(inFile)) > 0.1;
  return startsAgain(earlier, inFile) || isReused ? "restarted" : "likely";
}

/** Judges one kind of number, such as ids or check numbers, for each earlier import. */
export function trustIn(
  numberOf: (traits: Traits) => string,
  incoming: readonly Incoming[],
  held: readonly Held[],
  repeats: readonly Pair[],
): (held: Held) => Trust {
  const importOf = ({ imports }: Held): number | undefined => imports.at(-1);
  const keptItsNumber = (pair: Pair): boolean =>
    numberOf(pair.held) !== "" && pair.incoming.some((each) => numberOf(each) === numberOf(pair.held));
  const proven = new Set(repeats.filter(keptItsNumber).map((pair) => importOf(pair.held)));
  const inFile = byNumber(incoming, numberOf);
  const trusts = new Map<Held, Trust>();
  for (const [made, entries] of groupsByKey(held, importOf)) {
    const earlier = byNumber(entries, numberOf);
    const trust = judge(earlier, inFile, proven.has(made));
    for (const [number, [only, ...others]] of earlier) {
      const recurs = others.length > 0 || (inFile.get(number)?.length ?? 0) > 1;
      if (only && !recurs) trusts.set(only, UNIQUE_KEY.test(number) ? "proven" : trust);
    }
  }
  return (each) => trusts.get(each) ?? "restarted";
}
