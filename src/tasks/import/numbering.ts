import { groupsByKey } from "../../values/lists";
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

/** Judges one kind of number, such as ids or check numbers, for each earlier import. */
export function trustIn(
  numberOf: (traits: Traits) => string,
  incoming: readonly Incoming[],
  held: readonly Held[],
  repeats: readonly Pair[],
): (held: Held) => Trust {
  const importOf = ({ imports }: Held): number | undefined => imports.at(-1);
  const inFile = groupsByKey(incoming, numberOf);
  inFile.delete("");
  const proven = new Set(
    repeats
      .filter(
        (pair) =>
          numberOf(pair.held) !== "" && pair.incoming.some((each) => numberOf(each) === numberOf(pair.held)),
      )
      .map((pair) => importOf(pair.held)),
  );
  const recurs = [...inFile.values()].filter(({ length }) => length > 1).length * 2 > inFile.size;
  const verdicts = new Map<number | undefined, Trust>();
  const recurring = new Set<Held>();
  for (const [number, entries] of groupsByKey(held, importOf)) {
    const earlier = groupsByKey(entries, numberOf);
    earlier.delete("");
    for (const same of earlier.values()) if (same.length > 1) same.forEach((each) => recurring.add(each));
    const shared = [...earlier.keys()].filter((each) => inFile.has(each));
    const startsAgain =
      shared.length * 2 >= Math.min(earlier.size, inFile.size) &&
      (shared.length > 1 || shared.some((each) => FIRST_NUMBER.test(each)));
    if (proven.has(number) && !recurs) verdicts.set(number, "proven");
    else verdicts.set(number, recurs || startsAgain ? "restarted" : "likely");
  }
  return (each) => {
    if (recurring.has(each) || (inFile.get(numberOf(each))?.length ?? 0) > 1) return "restarted";
    return UNIQUE_KEY.test(numberOf(each)) ? "proven" : (verdicts.get(importOf(each)) ?? "likely");
  };
}
