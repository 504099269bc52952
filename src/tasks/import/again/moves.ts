import type { Books } from "../../../books/books";
import type { Entry } from "../../../books/entries/model";
import { standingFor } from "../../../subjects/imports/rules/standing";
import { afterMoves } from "../../../subjects/reclassification/queries";
import { survivorOf } from "../../../subjects/reclassification/rules/merges";
import { isMove } from "../../../subjects/reclassification/rules/moves";
import { groupsByKey } from "../../../values/lists";
import type { PlannedEntry } from "../entries";
import { type TraitLine, traitLineOf } from "./traits";

/** A line in the account where it is today. */
export interface StandingLine extends TraitLine {
  /** The account that it was posted to, or the one that this was merged into. */
  readonly postedTo: string;
}

/** An entry as it counts today. */
export interface Standing {
  /** Itself, or what corrected it here. */
  readonly entry: Entry;
  readonly lines: readonly StandingLine[];
}

/** A reclassification to make again, on a line of the entry that replaces the one reclassified. */
export interface CarriedMove {
  readonly entry: PlannedEntry;
  /** The line's place, from 0. */
  readonly index: number;
  readonly to: string;
}

/** Empty for an entry that was reversed, with nothing in its place. */
export function standingOf(books: Books, held: Entry): Standing[] {
  const codeNow = (code: string): string => survivorOf(books, code)?.code ?? code;
  // Looking for corrections goes through the whole Journal, and only a reversed entry has any.
  const entries = books.reversals.has(held.number) ? standingFor(books, [held.number]) : [held];
  return entries
    .filter((entry) => !isMove(entry))
    .map((entry) => ({
      entry,
      lines: entry.lines.map((line, index) => ({
        ...traitLineOf(books, line),
        account: codeNow(afterMoves(books, { entry, line, index }).line.account),
        postedTo: codeNow(line.account),
      })),
    }));
}

export const wasMoved = ({ account, postedTo }: StandingLine): boolean => account !== postedTo;

/**
 * Which reclassifications the replacing entries take over, and which are lost. Where an account's lines all went
 * to one place, its new lines follow. Otherwise only a line with the same amount does.
 */
export function carryMoves(
  books: Books,
  standing: readonly Standing[],
  replacing: readonly PlannedEntry[],
): { carried: CarriedMove[]; lost: StandingLine[] } {
  const carried: CarriedMove[] = [];
  const lost: StandingLine[] = [];
  const oldLines = standing.flatMap(({ lines }) => lines);
  const newLines = replacing.flatMap((entry) => entry.lines.map((line, index) => ({ entry, index, line })));
  for (const [code, lines] of groupsByKey(oldLines, ({ postedTo }) => postedTo)) {
    const free = new Set(newLines.filter(({ line }) => line.account === code));
    const wentTogether = new Set(lines.map(({ account }) => account)).size === 1;
    for (const moved of wentTogether ? lines.slice(0, 1).filter(wasMoved) : lines.filter(wasMoved)) {
      const sameAmount = [...free].filter(({ line }) => line.amount === moved.amount).slice(0, 1);
      const followers = wentTogether ? [...free] : sameAmount;
      if (followers.length === 0 || !books.chart.get(moved.account)?.active) {
        lost.push(...(wentTogether ? lines : [moved]));
        continue;
      }
      for (const follower of followers) {
        free.delete(follower);
        carried.push({ entry: follower.entry, index: follower.index, to: moved.account });
      }
    }
  }
  return { carried, lost };
}
