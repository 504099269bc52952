import { groupsByKey } from "../../../values/lists";
import { dateOf, isImported } from "./likeness";
import type { Pair, Pairing } from "./pairing";
import type { Held, Incoming, TraitLine } from "./traits";

/** What is left of the lines once the part is taken out of them. Undefined if they don't hold all of it. */
function without(lines: readonly TraitLine[], part: readonly TraitLine[]): TraitLine[] | undefined {
  const rest = [...lines];
  for (const { account, amount } of part) {
    const at = rest.findIndex((line) => line.account === account && line.amount === amount);
    if (at < 0) return undefined;
    rest.splice(at, 1);
  }
  return rest;
}

/** The day's transactions whose lines the entry holds, and the lines of it that are left. */
function partsOf(held: Held, day: readonly Incoming[]): { parts: Incoming[]; rest: readonly TraitLine[] } {
  let rest = held.lines;
  const parts: Incoming[] = [];
  for (const each of day) {
    const less = without(rest, each.lines);
    if (less) parts.push(each);
    rest = less ?? rest;
  }
  return { parts, rest };
}

/** The transactions that the lines may have been edited into. */
function editsOf(lines: readonly TraitLine[], candidates: readonly Incoming[]): Incoming[] {
  const accounts = new Set(lines.map(({ account }) => account));
  const isShared = ({ account }: TraitLine): boolean => accounts.has(account);
  const touching = candidates.filter((each) => each.lines.some(isShared));
  const within = touching.filter((each) => each.lines.every(isShared));
  return within.length > 0 ? within : touching;
}

/** A day's transactions that an earlier import read as one entry: whole, or with some of them edited since. */
export function pairFusedDays(pairing: Pairing): { whole: Pair[]; edited: Pair[] } {
  const days = groupsByKey(pairing.incoming, dateOf);
  const whole: Pair[] = [];
  const edited: Pair[] = [];
  for (const held of pairing.held) {
    if (!isImported(held) || held.lines.length < 4 || held.id !== "") continue;
    const day = (days.get(held.date) ?? []).filter(
      (each) => pairing.incoming.has(each) && each.lines.length > 0,
    );
    const { parts, rest } = partsOf(held, day);
    if (rest.length > 0 && parts.length > 0) {
      const others = day.filter((each) => !parts.includes(each));
      edited.push(pairing.take({ held, incoming: [...parts, ...editsOf(rest, others)] }));
    } else if (parts.length > 1) {
      // One transaction with all of its lines was never fused, and may be another with the same amounts.
      whole.push(pairing.take({ held, incoming: parts }));
    }
  }
  return { whole, edited };
}
