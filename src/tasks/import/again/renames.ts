import { groupsOf } from "../../../values/lists";
import type { Setting } from "../setting";
import type { Pair } from "./pairing";
import { figuresOf, inOrder } from "./traits";

/** A new account that the file has wherever the books have an old one, as after it is renamed in the source. */
export interface Rename {
  /** The source's name for the new account. */
  readonly source: string;
  /** The old account's code. */
  readonly code: string;
  readonly transactions: number;
}

/** Fewer may well have been moved to a new account one by one. */
const FEWEST_TELLING = 3;

/** The one new account and the one old account that are all the difference between two versions. */
function swapIn(
  { held, incoming: [now] }: Pair,
  { accounts }: Setting,
): Omit<Rename, "transactions"> | undefined {
  if (!now) return undefined;
  const added = accounts.find(
    ({ isNew, code }) => isNew && now.lines.some(({ account }) => account === code),
  );
  const gone = held.lines.find((old) => now.lines.every(({ account }) => account !== old.account));
  if (!added || !gone) return undefined;
  const lines = now.lines.map((line) =>
    line.account === added.code ? { ...line, account: gone.account } : line,
  );
  const isAll = figuresOf({ ...now, lines: inOrder(lines) }) === figuresOf(held);
  return isAll ? { source: added.source, code: gone.account } : undefined;
}

export function renamesIn(changes: readonly Pair[], setting: Setting): Rename[] {
  const swaps = changes.flatMap((pair) => swapIn(pair, setting) ?? []);
  return groupsOf(swaps, ({ source, code }) => `${source}\n${code}`)
    .filter(({ length }) => length >= FEWEST_TELLING)
    .map((group) => ({ ...group[0], transactions: group.length }));
}
